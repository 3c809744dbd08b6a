"""The controller as a process: start-up, probes, metrics, logs, restarts and replicas."""

import asyncio
import json
import re
import signal

import pytest

from autoscaler_priority.kube.objects import LEASES
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import run, until
from hack.sandbox.proxy import Fault
from tests.builders import pool, rules
from tests.scene import ASLEEP, eventually

QUIET = ["--health-bind-address=0", "--metrics-bind-address=0"]


async def refusal(*arguments):
    result = await run(COMMAND, *arguments, *QUIET)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return json.loads(line)["error"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(None, "there is no such file", id="missing"),
        pytest.param("users: [{token: s3cret", "it is not valid YAML", id="broken"),
        pytest.param("", "cannot use the kubeconfig", id="empty"),
    ],
)
async def test_a_bad_kubeconfig_gives_one_line(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "config").write_text(content)
    error = await refusal("controller", f"--kubeconfig={tmp_path / 'config'}")
    assert cause in error
    assert "s3cret" not in error


async def test_no_kubeconfig_gives_one_line():
    assert await refusal("admission") == "no kubeconfig: pass --kubeconfig, set KUBECONFIG, or run in a pod"


async def test_a_missing_crd_gives_one_line(landscape):
    error = await refusal("controller", f"--kubeconfig={landscape.shoot.kubeconfig}")
    assert error.startswith("the CRD extensions.extensions.gardener.cloud is not installed")


async def test_metrics_logs_and_heartbeat(scene, controllers):
    replica = controllers.replica
    before = await replica.metric("autoscaler_priority_reconciles_total", operation="Create", result="succeeded")
    await scene.roll_out(rules(spot=1), expander="least-waste")
    await eventually(
        lambda: replica.metric("autoscaler_priority_reconciles_total", operation="Create", result="succeeded"),
        before + 1,
    )
    assert await replica.metric("autoscaler_priority_findings", code="ExpanderNotEnabled") == 1
    assert await replica.metric("autoscaler_priority_extensions", state="Succeeded") == 1
    assert await replica.metric("autoscaler_priority_reconcile_duration_seconds_count") > 0
    assert (
        await replica.metric("autoscaler_priority_api_requests_total", cluster="seed", method="POST", code="201") >= 2
    )
    assert await replica.probe("/healthz") == 200

    entry = next(entry for entry in replica.logs() if entry.get("namespace") == scene.namespace)
    assert (entry["level"], entry["logger"], entry["msg"]) == ("info", "reconciler", "Operation succeeded")
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+Z", entry["ts"])

    heartbeat = await scene.seed.get(LEASES.path(controllers.deployment.namespace, "gardener-extension-heartbeat"))
    assert heartbeat["spec"]["holderIdentity"] == "autoscaler-priority"


async def test_a_restart_over_converged_shoots_writes_only_leases(scenes, controllers):
    plain, corrected, asleep, invalid = made = [scenes() for _ in range(4)]
    await plain.roll_out(rules(spot=1, gone=2) | {"workloads": [{"namespaces": ["a"], "cpuRequest": 0}]})
    await plain.manager.stop()
    await corrected.roll_out(rules(spot=1), [pool("spot")], provider="invented")
    await corrected.event("NodeGroupsCorrected")
    await asleep.roll_out(rules(spot=1), **ASLEEP)
    await invalid.request({"oops": 1})
    await invalid.event("SectionInvalid")
    await asyncio.sleep(0.5)

    await controllers.stop()
    controllers.forget_calls()
    replica = await controllers.restart()
    await eventually(lambda: replica.metric("autoscaler_priority_reconciles_total"), len(made))
    await until(lambda: any(call.watch for call in controllers.garden.calls))
    await controllers.stop()
    assert controllers.writes() == []


async def test_a_stuck_shoot_holds_no_worker(scenes, controllers):
    await controllers.restart("--max-concurrent-reconciles=1")
    stuck, free = scenes(), scenes()
    await stuck.put(rules(spot=1))
    await stuck.gardenlet.begin()
    await stuck.extension.deploy(rules(spot=1))
    await eventually(stuck.state, ("Create", "Processing"))
    await free.roll_out(rules(spot=2))
    assert (await free.state(), await stuck.state()) == (("Create", "Succeeded"), ("Create", "Processing"))


async def test_the_standby_is_ready_and_takes_over_a_released_lease(scene, controllers):
    # With a Lease this long, only its release lets the standby in.
    leader = await controllers.restart("--lease-duration=600")
    standby = await controllers.launch("--lease-duration=4").ready()
    assert [await replica.metric("autoscaler_priority_leader") for replica in (leader, standby)] == [1, 0]
    await scene.roll_out(rules(spot=1))
    assert await standby.metric("autoscaler_priority_reconciles_total") == 0

    assert await leader.process.stop(signal.SIGTERM) == 0
    await scene.roll_out(rules(spot=2))
    assert await standby.metric("autoscaler_priority_leader") == 1


async def test_rotated_token_files_are_read_again(scene, controllers, landscape):
    site, fresh = (
        landscape.site,
        await landscape.seed.token(controllers.deployment.namespace, "gardener-extension-autoscaler-priority"),
    )
    controllers.seed.fault = lambda call: None if call.authorization == f"Bearer {fresh}" else 401
    site.write("controller-0.token", fresh + "\n")
    await scene.roll_out(rules(spot=1))
    assert await scene.ranking() == {"spot": 1, "cpu": 0}
    assert fresh not in controllers.replica.process.output


async def test_not_ready_until_the_api_server_answers(controllers):
    await controllers.stop()
    controllers.seed.fault = lambda call: Fault.RESET
    replica = controllers.launch()
    await eventually(lambda: replica.probe("/healthz"), 200)
    assert await replica.probe("/readyz") == 503
    controllers.seed.fault = lambda call: None
    await replica.ready()
