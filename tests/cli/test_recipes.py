"""Follows each recipe of docs/recipes.md on the example Shoot. In the page's output, `...` stands for any text."""

import json
import os
import re
import shutil
import subprocess

import jsonschema
import pytest
import yaml

from hack.sandbox.charts import ROOT
from hack.sandbox.deployment import COMMAND

PAGE = (ROOT / "docs" / "recipes.md").read_text()
RECIPES = dict(part.split("\n", 1) for part in PAGE.split("\n## ")[1:])
EXAMPLE = ROOT / "examples" / "shoot.yaml"


def blocks(recipe, language):
    return re.findall(rf"^```{language}\n(.*?)^```", recipe, re.MULTILINE | re.DOTALL)


def edited_example(recipe):
    """The example with the recipe's section and pools. A recipe without a section starts from a Shoot that has none."""
    shoot, edits = yaml.safe_load(EXAMPLE.read_text()), {}
    for block in blocks(recipe, "yaml"):
        edits |= yaml.safe_load(block) or {}
    shoot["spec"]["provider"]["workers"] += edits.get("workers", [])
    if "providerConfig" in edits:
        shoot["spec"]["extensions"][0]["providerConfig"] = edits["providerConfig"]
    else:
        del shoot["spec"]["extensions"]
    return yaml.safe_dump(shoot)


def write_files(recipe, folder):
    (folder / "examples").symlink_to(ROOT / "examples")
    (folder / "shoot.yaml").write_text(edited_example(recipe))
    for name, source in (("shoots", folder / "shoot.yaml"), ("base/shoots", EXAMPLE)):
        (folder / name).mkdir(parents=True)
        shutil.copy(source, folder / name)
    for block in blocks(recipe, "yaml"):
        if named := re.match(r"# (\w+\.yaml)\n", block):
            (folder / named[1]).write_text(block)


def steps(recipe):
    """Each command, with its continuation lines, and the output that the page shows for it."""
    prompts = re.split(r"^\$ ", "".join(blocks(recipe, "console")), flags=re.MULTILINE)[1:]
    return [re.split(r"(?<!\\)\n", prompt, maxsplit=1) for prompt in prompts]


def shell(command, folder):
    env = os.environ | {"PATH": f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(["sh", "-ec", command], cwd=folder, env=env, capture_output=True, text=True, check=False)


def words(text):
    return " ".join(text.split())


@pytest.mark.parametrize("title", RECIPES)
def test_the_commands_of_a_recipe_print_what_the_page_shows(title, tmp_path):
    recipe = RECIPES[title]
    write_files(recipe, tmp_path)
    assert steps(recipe)
    for command, shown in steps(recipe):
        result = shell(command, tmp_path)
        assert result.returncode == 0, f"$ {command}\n{result.stdout}{result.stderr}"
        pattern = ".*".join(re.escape(words(part)) for part in shown.split("..."))
        assert re.fullmatch(pattern, words(result.stdout)), f"$ {command}\n{result.stdout}"


def test_the_check_in_ci_fails_on_a_section_with_a_typo(tmp_path):
    recipe = RECIPES["A check in CI"]
    write_files(recipe.replace("pools:", "pool:"), tmp_path)
    (plan, _), (diff, _), _ = steps(recipe)
    for command in (plan, diff):
        assert shell(command, tmp_path).returncode == 1
    assert "UnknownField" in (tmp_path / "comment.md").read_text()


def test_the_editors_comment_names_a_schema_that_accepts_every_recipe(tmp_path):
    recipe = RECIPES["An editor"]
    ((command, _),) = steps(recipe)
    shell(command, tmp_path)
    (comment,) = blocks(recipe, "yaml")
    schema = json.loads((tmp_path / comment.strip().partition("$schema=")[2]).read_text())
    for other in RECIPES.values():
        jsonschema.validate(yaml.safe_load(edited_example(other)), schema)
