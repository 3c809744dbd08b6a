"""A running shoot is planned from the inputs that were accepted for it, whatever has changed since."""

import json

import pytest

from hack.sandbox.processes import until
from tests.builders import pool

RECONCILES = "autoscaler_priority_reconciles_total"


@pytest.mark.parametrize("upgrade", [False, True], ids=["restart", "upgrade"])
async def test_new_prices_wait_for_the_next_reconcile_and_are_named(scene, controllers, tmp_path, upgrade):
    await scene.roll_out({"cheapestFirst": {}}, [pool("small", "m6i.large"), pool("big", "c6i.xlarge")])
    await controllers.stop()
    if upgrade:
        await scene.seed.merge(f"{scene.extension.path}/status", {"status": {"state": None}})
    (tmp_path / "prices").write_text(json.dumps({"aws": {"eu-west-1": {"m6i.large": 2, "c6i.xlarge": 0.9}}}))
    controllers.forget_calls()
    replica = await controllers.restart(f"--default-prices={tmp_path / 'prices'}")
    await until(lambda: replica.metric(RECONCILES))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []

    async def told():
        return any("Cause: new prices from the operator" in event["message"] for event in await scene.events("Applied"))

    await scene.gardenlet.reconcile()
    assert await scene.ranking() == {"big": 2, "small": 1}
    await until(told)


async def test_odd_values_come_back_from_the_stored_inputs_as_they_were(scene, controllers):
    section = {"cheapestFirst": {"poolPrices": {"spot": 1e-07, "cpu": 1.0}}, "fallback": {}, "handEdits": None}
    await scene.roll_out(section, [pool("spot", providerConfig={"x": [None, {}], "y": {}}), pool("cpu")])
    await until(scene.published)
    assert "handEdits" in str((await scene.status())["providerStatus"]["findings"])
    await controllers.stop()
    controllers.forget_calls()
    replica = await controllers.restart()
    await until(lambda: replica.metric(RECONCILES))
    assert [call.path for call in controllers.seed.calls if call.is_write] == []
