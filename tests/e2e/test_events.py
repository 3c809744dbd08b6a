"""Events on the Shoot, and the watch that gives early feedback."""

import asyncio

import pytest

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import EVENTS
from hack.sandbox.processes import until
from hack.sandbox.proxy import Fault
from tests.builders import pool, rules
from tests.scene import eventually


async def test_kubectl_describe_shows_the_whole_story(scene, landscape):
    await scene.roll_out(rules(spot=100), expander="least-waste")
    await scene.request({"oops": 1})
    await scene.last_error()
    await scene.roll_out(False)
    await scene.event("Removed")
    described = await landscape.garden.kubectl("describe", "shoot", scene.key.name, "-n", scene.key.namespace)
    shown = {tuple(line.split()[:2]) for line in described.partition("Events:")[2].splitlines()[3:]}
    assert shown >= {
        ("Normal", "Applied"),
        ("Warning", "ExpanderNotEnabled"),
        ("Warning", "SectionInvalid"),
        ("Normal", "Removed"),
    }
    assert "Applied order of growth spot (100) > cpu (0); PriorityClasses shoot-platform-critical" in described


async def test_repeats_are_dropped_or_counted(scene):
    for priority in (1, 1, 2, 1, 2):
        await scene.roll_out(rules(spot=priority, fixed=9), [pool("spot"), pool("cpu"), pool("fixed", minimum=9)])

    async def counts():
        return sorted((event["message"][24:32], event["count"]) for event in await scene.events("Applied"))

    await eventually(counts, [("spot (1)", 1), ("spot (1)", 1), ("spot (2)", 2)])
    assert [event["count"] for event in await scene.events("PoolCannotScale")] == [1]


async def test_an_edit_that_is_not_rolled_out_is_announced_and_changes_nothing(scene, controllers):
    await scene.roll_out(rules(spot=1))
    await scene.event("Applied")
    await until(scene.constraint)
    assert await scene.events("RolloutPending") == []
    controllers.forget_calls()

    await scene.put(rules(spot=2), maintenance={"confineSpecUpdateRollout": True})
    assert "next reconcile" in (await scene.event("RolloutPending"))["message"]
    await scene.put(rules(sopt=2))
    assert "did you mean 'spot'?" in (await scene.event("UnknownPool"))["message"]
    assert await scene.events("SectionInvalid") == []
    await scene.put({"prioritys": []})
    assert "did you mean 'priorities'?" in (await scene.event("SectionInvalid"))["message"]
    assert [write for write in controllers.writes() if "/events" not in write] == []
    assert await scene.ranking() == {"spot": 1, "cpu": 0}


async def test_an_edit_that_gardenlet_picks_up_is_not_announced_and_one_that_it_leaves_is(scene):
    await scene.roll_out(rules(spot=1))
    await until(scene.constraint)
    await scene.put(rules(spot=2))
    await asyncio.sleep(1)
    assert await scene.events("RolloutPending") == []
    await scene.roll_out(rules(spot=2))

    await scene.put(False)
    await scene.event("RolloutPending")
    assert ["was removed" in event["message"] for event in await scene.events("RolloutPending")] == [True]


async def test_a_garden_outage_delays_nothing_and_events_follow(scene, controllers):
    controllers.garden.fault = lambda call: Fault.RESET
    await scene.roll_out(rules(spot=1))
    await until(lambda: controllers.garden.calls)
    assert await scene.events("Applied") == []
    controllers.garden.fault = lambda call: None
    assert (await scene.event("Applied"))["count"] == 1


async def test_a_garden_that_never_answers_delays_nothing(scene, controllers):
    controllers.garden.fault = lambda call: Fault.STALL
    replica = await controllers.restart()
    await scene.roll_out(rules(spot=1))
    # Not one request to the garden has ended yet, so the reconcile did not wait for any.
    assert controllers.garden.calls
    assert await replica.metric("autoscaler_priority_api_requests_total", cluster="garden") == 0
    await controllers.stop()


@pytest.mark.parametrize("kubeconfig", ["", "/nonexistent"], ids=["unset", "missing-file"])
async def test_an_absent_garden_is_no_failure(scene, controllers, kubeconfig):
    await controllers.restart(env={"GARDEN_KUBECONFIG": kubeconfig})
    await scene.roll_out(rules(spot=1))
    assert await scene.ranking() == {"spot": 1, "cpu": 0}


async def test_being_forbidden_to_watch_is_no_failure(scene, controllers):
    replica = await controllers.restart(env={"SEED_NAME": "another"})
    await scene.roll_out(rules(spot=1))
    await scene.event("Applied")
    await until(lambda: "Going on without a watch" in replica.process.output)
    assert [entry for entry in replica.logs() if entry["level"] == "error"] == []
    assert await replica.probe("/readyz") == 200


@pytest.mark.parametrize("path", [SHOOTS.path(), EVENTS.path("garden-dev")])
async def test_the_stand_in_authorizer_refuses_what_the_original_does(landscape, path):
    client = await connect(
        "garden", str(landscape.site.kubeconfig("probe", landscape.garden.url, landscape.garden_token))
    )
    with pytest.raises(ApiError, match="403"):
        await client.get(path)
    await client.close()
