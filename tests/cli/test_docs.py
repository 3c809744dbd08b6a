"""The reference pages stay in step with the code."""

import functools
import json
import re

import jsonschema
import pytest
import typer
import yaml

from autoscaler_priority.cli.main import app
from autoscaler_priority.planning.findings import Code
from hack.sandbox.charts import ROOT
from tests.builders import example, plan

SOURCE = "\n".join(file.read_text() for file in (ROOT / "extension").rglob("*.py"))


def first_cells(page):
    return set(re.findall(r"^\| `([^`]+)` \|", (ROOT / "docs" / page).read_text(), re.MULTILINE))


@pytest.fixture
def schema(cli):
    return json.loads(cli("schema").stdout)


def fields(schema, node, prefix=""):
    for name, field in node["properties"].items():
        yield prefix + name, field
        if reference := re.search(r'"#/\$defs/(\w+)"', json.dumps(field)):
            yield from fields(
                schema, schema["$defs"][reference[1]], f"{prefix}{name}{'[]' if 'items' in field else ''}."
            )


def test_the_field_reference_lists_exactly_the_fields(schema):
    assert first_cells("configuration.md") == dict(fields(schema, schema)).keys()


def test_every_field_has_a_description(schema):
    assert [name for name, field in fields(schema, schema) if not field.get("description")] == []


def test_the_schema_accepts_the_examples_and_no_typo(schema):
    validator = jsonschema.Draft202012Validator(schema)
    for file in (ROOT / "examples" / "shoots").iterdir():
        validator.validate(example(file.stem)[0])
    assert not validator.is_valid({"priorities": [{"priority": 1, "pool": ["a"]}]})


def test_the_schema_for_a_shoot_checks_our_section_and_nothing_else(cli):
    schema = json.loads(cli("schema", "--shoot").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for file in (ROOT / "examples" / "shoots").iterdir():
        validator.validate(yaml.safe_load(file.read_text()))

    typo = {"priorities": [{"priority": 1, "pool": ["a"]}]}
    entries = [{"type": kind, "providerConfig": typo} for kind in ("other", "autoscaler-priority")]
    entries.append({"type": "autoscaler-priority", "providerConfig": None})
    (error,) = validator.iter_errors({"spec": {"extensions": entries, "anything": 1}})
    assert error.json_path == "$.spec.extensions[1].providerConfig.priorities[0]"


def test_every_finding_is_documented():
    assert first_cells("findings.md") == set(Code)


def test_every_metric_and_event_reason_is_documented():
    metrics = set(re.findall(r'"(autoscaler_priority_\w+)"', SOURCE))
    reasons = set(re.findall(r'(?:Event\(\s*|reason(?:: str = |=))"([A-Z]\w+)"', SOURCE))
    assert min(len(metrics), len(reasons)) > 5
    assert (metrics | reasons) - first_cells("operations.md") == set()


@functools.cache
def flags():
    """Returns the long spellings of each flag, such as --leader-election and --no-leader-election."""
    commands = typer.main.get_command(app).commands.values()
    spellings = ([*option.opts, *option.secondary_opts] for command in commands for option in command.params)
    return {tuple(name for name in names if name.startswith("--")) for names in spellings} - {()}


def undocumented_flags(text):
    """Only a whole word counts, so that neither --output-dir nor some-output stands in for --output."""
    mentioned = set(re.findall(r"(?<![\w-])--[\w-]+", text))
    return {names for names in flags() if mentioned.isdisjoint(names)}


def all_pages():
    return "\n".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))


def test_every_flag_is_documented():
    assert undocumented_flags(all_pages()) == set()


def test_a_flag_counts_as_undocumented_once_its_mentions_are_gone():
    pages = all_pages()
    assert len(flags()) > 30
    for names in flags():
        without = re.sub(rf"({'|'.join(names)})(?![\w-])", "", pages)
        assert undocumented_flags(without) == {names}


def test_help_shows_every_flag_whole_in_a_narrow_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    commands = typer.main.get_command(app).commands
    assert undocumented_flags("".join(cli(name, "--help").stdout for name in commands)) == set()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_index_has_every_page():
    pages, dead = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")], []
    for page in pages:
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.name}: {file}#{anchor}")
    assert dead == []
    index = (ROOT / "docs" / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"({page.name})" not in index] == ["README.md"]


def test_the_readme_shows_what_plan_prints(cli):
    shown = (ROOT / "README.md").read_text().partition("$ autoscaler-priority plan examples/shoot.yaml\n")[2]
    assert cli("plan", ROOT / "examples" / "shoot.yaml").stdout == shown.partition("```")[0]


@pytest.mark.parametrize("page", ["README.md", "docs/fallback.md"])
def test_the_first_section_of_a_page_suits_the_example(page):
    shown = yaml.safe_load((ROOT / page).read_text().partition("```yaml\n")[2].partition("```")[0])
    section = (shown["spec"]["extensions"][0] if "spec" in shown else shown)["providerConfig"]
    workers = yaml.safe_load((ROOT / "examples" / "shoot.yaml").read_text())["spec"]["provider"]["workers"]
    result = plan(section, workers)
    assert (result.findings, result.fallback_seconds["cpu-spot"]) == ((), 1080)
