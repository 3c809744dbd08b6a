"""A container may run as a user that has neither HOME nor a passwd entry."""

import sys

from tests.builders import rules

WRAPPER = f"""#!{sys.executable}
import os, pwd
os.environ.pop("HOME", None)
pwd.getpwuid = {{}}.__getitem__
from autoscaler_priority.__main__ import main
main()
"""


async def test_the_controller_works_without_a_home(scene, controllers, tmp_path):
    command = tmp_path / "autoscaler-priority"
    command.write_text(WRAPPER)
    command.chmod(0o700)
    await controllers.restart(command=command)
    await scene.roll_out(rules(spot=1))
    assert await scene.ranking() == {"spot": 1, "cpu": 0}
    await controllers.stop()
