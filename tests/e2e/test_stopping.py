"""A cancellation, which is how SIGTERM and a lost Lease arrive, always ends the work."""

import asyncio
import contextlib

import pytest

from autoscaler_priority.gardener.seed import EmergencyStop
from autoscaler_priority.kube import lease
from autoscaler_priority.kube.objects import Key
from hack.sandbox.charts import SEED_NAME


@pytest.mark.parametrize("turns", range(4))
async def test_the_watch_on_the_seed_stops_in_the_moment_in_which_it_syncs(landscape, turns):
    stop = EmergencyStop(landscape.garden.admin, SEED_NAME, lambda: None)
    task = asyncio.create_task(stop.run())
    await stop._seeds.synced.wait()
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task], timeout=10)
    assert task.cancelled()


async def test_work_that_outlives_its_term_ends_the_election_with_an_error(landscape, monkeypatch):
    monkeypatch.setattr(lease, "_STOP_SECONDS", 0.1)
    started, over = asyncio.Event(), asyncio.Event()

    async def deaf():
        started.set()
        with contextlib.suppress(asyncio.CancelledError):
            await over.wait()
        await over.wait()

    task = asyncio.create_task(lease.Election(landscape.seed.admin, Key("default", "deaf"), 60).run(deaf))
    await started.wait()
    task.cancel()
    with pytest.raises(RuntimeError, match="did not stop"):
        await task
    over.set()
