"""The benchmark is not part of CI. This keeps its recording of a new shoot in step with the controller."""

import asyncio

from hack.bench import pattern


async def test_a_new_shoot_is_recorded_within_its_budget_of_requests():
    async with asyncio.timeout(120):
        recorded = await pattern.record()
    assert recorded.status["lastOperation"]["state"] == "Succeeded"
    # Reading the Cluster is one more.
    assert len(recorded.writes) + 1 <= 15
    assert not [write["path"] for write in recorded.writes if "-access" in write["path"]]
