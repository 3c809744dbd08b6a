"""The command that `import` names, run against the garden."""

import json
import shlex

from autoscaler_priority.gardener.resources import SHOOTS
from hack.sandbox import gardener_programs
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import output_of, run
from hack.sandbox.removal import remove
from tests.builders import pool, rules, shoot


async def test_it_removes_native_priorities_that_no_apply_set(landscape):
    garden, path = landscape.garden.admin, SHOOTS.path("garden-dev", "imported")
    written = shoot(False, [pool("spot", priority=20), pool("cpu", priority=10)], name="imported", expander=None)
    programs = {"kubectl": await landscape.garden.kubectl_command(), "autoscaler-priority": [COMMAND]}

    async def priorities():
        return [worker.get("priority") for worker in (await garden.get(path))["spec"]["provider"]["workers"]]

    await garden.create(SHOOTS.path("garden-dev"), written)
    try:
        result = await run(COMMAND, "import", "-", stdin=json.dumps(written))
        if gardener_programs.API_SERVER:
            # Only Gardener's own API server merges pools by name.
            applied = await output_of(
                *programs["kubectl"], "apply", "--dry-run=server", "-ojson", "-f-", stdin=result.stdout
            )
            assert [worker.get("priority") for worker in json.loads(applied)["spec"]["provider"]["workers"]] == [20, 10]
        text = ""
        for program, *arguments in map(shlex.split, result.stderr.splitlines()[-1].split("|")):
            text = await output_of(*programs[program], *arguments, stdin=text)
        assert await priorities() == [None, None]
        section = (await garden.get(path))["spec"]["extensions"][0]["providerConfig"]
        assert section["priorities"] == rules(spot=20, cpu=10)["priorities"]
    finally:
        await remove(garden, path)
