"""Gardener's real programs as fixtures. One garden and one seed serve all tests."""

import contextlib

import pytest

from hack.gardenlet import programs
from hack.gardenlet.landscape import Landscape
from hack.sandbox.charts import ROOT
from hack.sandbox.site import Site

# This must come before the import.
pytest.register_assert_rewrite("tests.gardenlet.shoot")

from tests.gardenlet.shoot import Shoot  # noqa: E402


@pytest.fixture(scope="session")
async def gardener(tmp_path_factory):
    """A garden with the extension registered, and one seed. The logs stay in pytest's temporary folder."""
    if not programs.FOLDER:
        pytest.skip("GARDENER_PROGRAMS is not set")
    async with contextlib.AsyncExitStack() as stack:
        landscape = Landscape(Site(tmp_path_factory.mktemp("gardener"), stack))
        await landscape.start()
        await landscape.register("current", ROOT)
        await landscape.start_admission()
        await landscape.add_seed()
        yield landscape


@pytest.fixture(scope="module")
async def shoot(gardener, request):
    """A Shoot that has yet to be created. Afterwards it is deleted, and our controller must have logged no crash."""
    # Gardener limits the length of a Shoot's name, so it is only the first word of the test file's.
    name = request.path.stem.removeprefix("test_").partition("_")[0]
    shoot = Shoot(gardener, name)
    yield shoot
    if await gardener.garden.admin.find(shoot.path):
        await shoot.delete()
        await shoot.gone()
    for log in gardener.site.folder.glob("*_extension-autoscaler-priority-*.log"):
        assert "Traceback" not in log.read_text(), log
