"""Follows docs/getting-started.md in `make sandbox`. In the page's output, `...` stands for any text."""

import re
import shlex
import signal
import sys
import time

from hack.sandbox.charts import ROOT
from hack.sandbox.processes import Process, run

PAGE = (ROOT / "docs" / "getting-started.md").read_text()
# Stands for the owner at the editor.
EDITOR = """
import sys, yaml
addition, file = sys.argv[1:]
shoot = yaml.safe_load(open(file))
shoot["spec"] |= yaml.safe_load(open(addition))["spec"]
open(file, "w").write(yaml.safe_dump(shoot))
"""


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def words(text):
    return " ".join(text.split())


async def follow(prelude, command, shown):
    """What only reads is repeated for a while, as no owner types as fast as this."""
    pattern = ".*".join(re.escape(words(part)) for part in shown.split("..."))
    deadline = time.monotonic() + (30 if re.search(r" (status|get) ", command) else 0)
    while True:
        result = await run("sh", "-ec", "\n".join([*prelude, command]))
        if result.returncode == 0 and re.fullmatch(pattern, words(result.stdout)):
            return
        assert time.monotonic() < deadline, f"$ {command}\n{result.stdout}{result.stderr}"


async def test_an_owner_can_follow_the_page_in_the_sandbox(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (addition,) = blocks("yaml")
    (tmp_path / "addition.yaml").write_text(addition)
    (tmp_path / "editor.py").write_text(EDITOR)
    editor = shlex.join(map(str, [sys.executable, tmp_path / "editor.py", tmp_path / "addition.yaml"]))
    steps = [step.split("\n", 1) for step in re.split(r"^\$ ", "".join(blocks("console")), flags=re.MULTILINE)[1:]]
    assert len(steps) > 8

    sandbox = Process([sys.executable, "-m", "hack.demo", "--stay"], tmp_path / "sandbox.log")
    try:
        await sandbox.until(lambda: "rolls it out" in sandbox.output, 300)
        (paste,) = re.findall(r"^ +(\. .*)$", sandbox.output, re.MULTILINE)
        prelude = [paste, f"export SHELL=/bin/sh KUBE_EDITOR={shlex.quote(editor)}"]
        for command, shown in steps:
            if re.match(r"\w+=", command):
                prelude.append(command)
            else:
                await follow(prelude, command, shown)
    finally:
        stopped = await sandbox.stop(signal.SIGINT)
    assert stopped == 0, sandbox.output
