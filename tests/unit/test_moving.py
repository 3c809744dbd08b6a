"""Moves, by the real controller in memory. busy_world.py fails a test whose eviction or removal breaks a rule."""

import json
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.cli.status import lower_nodes
from autoscaler_priority.features.hooks import Switches
from autoscaler_priority.gardener.resources import EXTENSIONS, MACHINES
from autoscaler_priority.kube.objects import timestamp
from tests.builders import SPOT, pool, rules
from tests.memory.busy_world import NO_SCALE_DOWN, REQUIRED, BusyWorld, Workload, node_of, section, workers
from tests.memory.world import ASLEEP, EXTENSION, NAMESPACE

PHASES = ["Checking", "Proving", "Tainting", "Draining", "Evicting", "Removing", "Cleaning"]
TO_LOOK = {"get nodes", "list nodes", "list pods", "list persistentvolumes", "list poddisruptionbudgets"}


def priced(spot, cpu, **move_back):
    return section(**move_back) | {"cheapestFirst": {"poolPrices": {"spot": spot, "cpu": cpu}}}


async def due(config=None, *workloads, pools=None, **options):
    world = BusyWorld(**options)
    await world.start(config or section(), *(workloads or [Workload(name="web")]), pools=pools)
    world.become_due()
    return world


def assert_nothing_is_left(world):
    assert (world.phase, world.marks, world.stand_ins) == (None, [], {})


async def assert_undone(world, reason, *, within=60):
    await world.run(within, step=2 if within <= 60 else within // 25, until=lambda: world.messages("MoveAbandoned"))
    await world.run(10)
    (message,) = world.messages("MoveAbandoned")
    assert reason in message
    assert_nothing_is_left(world)
    assert world.removed == []


async def test_pods_come_back_and_the_dear_nodes_go():
    world = await due(priced(0.07, 0.2), Workload(name="web", replicas=2), switches=Switches(price_unit="USD/h"))
    world.budgets["web"] = 1
    dear = world.nodes_in("cpu")
    await world.run(150)
    assert (world.pools_of("web"), world.removed, world.bought) == (["spot", "spot"], dear, ["spot", "spot"])
    assert world.fewest_ready == {"web": 1}
    assert world.messages("MovedBack") == [
        f"Removed node {old} of pool cpu. The pods now run on {new} (pool spot). This saves 0.13 USD/h (65%)"
        for old, new in zip(dear, world.nodes_in("spot"), strict=True)
    ]
    assert_nothing_is_left(world)
    assert (world.lines, world.controller.visitor.visits) == ([], {})


@pytest.mark.parametrize("kind", ["ReplicaSet", "StatefulSet"])
async def test_a_workload_without_a_budget_loses_one_pod_at_a_time(kind):
    world = await due(section(), Workload(name="web", replicas=3, cpu="1", kind=kind), Workload(name="api", cpu="1"))
    await world.run(120)
    assert (world.pools_of("web"), world.pools_of("api"), world.bought) == (["spot"] * 3, ["spot"], ["spot"])
    assert (world.fewest_ready["web"], len(world.evicted), len(world.removed)) == (2, 4, 1)


async def test_several_nodes_move_together_but_leave_the_minimum():
    world = await due(section(maxNodes=3), Workload(name="web", replicas=3), pools=workers(minimum=1))
    await world.run(150)
    assert (world.pools_of("web"), len(world.messages("MovedBack"))) == (["cpu", "spot", "spot"], 1)
    assert (world.lines, world.fewest_ready) == (
        [("waiting", "the pool is at its minimum in the node's zone")],
        {"web": 2},
    )


async def test_a_replacement_avoids_the_other_dear_nodes():
    world = await due(section(), Workload(name="web", replicas=4, cpu="1"))
    on_cpu = {"nodeSelector": {"worker.gardener.cloud/pool": "cpu"}}
    world.workloads["job"] = Workload(name="job", cpu="1", kind="Job", spec=on_cpu)
    await world.run(120)
    assert (world.pools_of("web"), world.pools_of("job")) == (["spot"] * 4, ["cpu"])
    assert_nothing_is_left(world)


async def test_a_young_node_costs_no_connection_and_says_when_it_is_due():
    world = await BusyWorld().start(section(), Workload(name="web"))
    (line,) = world.status.lower_nodes
    await world.reconcile()
    assert (world.requests, line.state) == ([], "waiting")
    assert line.not_before == timestamp(world.clock.now() + timedelta(seconds=world.requeue_after))


async def test_status_prints_when_each_node_moves(capsys):
    world = await BusyWorld().start(section(), Workload(name="web"))
    (line,) = lower_nodes.as_json(world.status)
    lower_nodes.print_rows(world.status)
    row = " ".join(capsys.readouterr().out.splitlines()[-1].split())
    assert row == f"{world.nodes_in('cpu')[0]} cpu from {line['notBefore']} the node is younger than moveBack.after"


async def test_a_node_that_is_kept_is_looked_at_every_five_minutes_and_changes_no_status():
    world = await due(section(), Workload(name="web", kind=None))
    await world.run(10)
    (pod,) = world.pods
    assert world.lines == [("kept", f"pod shop/{pod} has no controller that would replace it")]
    world.seed.requests.clear()
    world.requests.clear()
    world.restart()
    await world.run(900, step=60)
    assert (world.seed.requests, world.bought) == ([], [])
    assert len([request for request in world.requests if request.method == "GET"]) == 4


async def test_the_status_in_the_shoot_changes_little_and_nothing_stored_has_a_pods_spec():
    tolerant = {"tolerations": [{"key": "hunter3", "operator": "Exists"}]}
    world = await due(section(), Workload(name="web", replicas=4, cpu="1", spec=tolerant))
    published, stored = set(), []

    def note():
        published.add(world.manager.of_kind("ConfigMap")["autoscaler-priority-status"]["data"]["status"])
        stored.append(json.dumps(world.store.objects[EXTENSION]))

    await world.run(120, until=note)
    assert len(world.removed) == 1
    assert len(published) <= 6
    assert "hunter" not in "".join([*published, *stored, *(event.message for event in world.events)])


async def test_report_buys_and_changes_nothing_and_has_no_right_to():
    world = await due(priced(0.07, 0.2, mode="Report"))
    await world.run(60)
    assert world.lines == [
        (
            "wouldMove",
            "with mode Move, the pods would move to pool spot; this node costs 0.2, and a node of pool spot costs 0.07",
        )
    ]
    assert (world.bought, world.rights) == ([], TO_LOOK)
    assert {request.method for request in world.requests} == {"GET", "LIST"}


@pytest.mark.parametrize("by", ["switch", "default"])
async def test_the_operator_can_forbid_moving_and_cannot_switch_it_on(by):
    if by == "switch":
        world = await due(switches=Switches(allow_move_back=False))
    else:
        world = BusyWorld(landscape=Landscape(default_config=section()))
        marked = {"annotations": {"autoscaler-priority.extensions.gardener.cloud/manages-expander": "true"}}
        await world.start(None, Workload(name="web"))
        await world.roll_out(None, metadata=marked)
        world.become_due()
    await world.run(60)
    assert (world.bought, world.rights, world.lines[0][0]) == ([], TO_LOOK, "wouldMove")
    assert "MoveBackForbidden" in [finding.code for finding in world.status.findings]
    assert world.messages("MoveBackForbidden")


async def test_no_move_starts_during_an_operation_a_rolling_update_or_outside_the_schedule():
    config = section(schedules=[{"start": "0 2 * * *", "end": "0 4 * * *"}])
    world = await due(config)
    await world.run(20)
    assert (world.status.lower_nodes[0].not_before, world.requests) == ("2030-01-01T02:00:00Z", [])
    world.clock.seconds += 2 * 3600
    world.set_rolling("cpu")
    await world.run(20)
    assert world.lines == [("waiting", "a rolling update is under way")]
    world.set_rolling("cpu", False)
    world.begin_flow(config)
    await world.run(20)
    assert (world.phase, world.bought) == (None, [])
    world.end_flow()
    await world.run(80)
    assert world.pools_of("web") == ["spot"]


async def test_pods_never_move_out_of_a_pool_that_is_only_demoted():
    world = await due()
    await world.run(80)
    world.clock.seconds += 600
    world.cloud_errors["spot"] = "Internal"
    world.workloads["api"] = Workload(name="api")
    await world.run(200, step=10)
    assert (world.ranking["spot"], world.lines, len(world.evicted)) == (0, [], 1)


async def test_a_full_pool_is_not_asked():
    world = await due(pools=[pool("spot", maximum=1), pool("cpu")])
    world.workloads["api"] = Workload(name="api")
    world.tick()
    await world.run(60)
    assert world.lines == [("waiting", "every better pool is failing or at its maximum")]


async def test_a_new_leader_counts_the_moves_of_other_shoots_and_their_turns_end():
    world = await due(switches=Switches(max_concurrent_moves=1))
    state = {"turnUntil": timestamp(world.clock.now() + timedelta(seconds=60))}
    other = EXTENSIONS.new({}, spec={"type": "autoscaler-priority"}, status={"state": state})
    world.store.put(EXTENSIONS.path("shoot--dev--other", "autoscaler-priority"), other)
    world.restart()
    await world.run(56)
    assert (world.phase, world.lines[0][0]) == (None, "due")
    await world.run_to("Proving")
    assert "turnUntil" in world.extension.state
    await world.run(80)
    assert "turnUntil" not in world.extension.state


async def test_a_move_that_saves_too_little_is_not_tried():
    world = await due(priced(0.19, 0.2))
    await world.run(20)
    assert (world.lines, world.requests) == ([("waiting", "no move would save 10% (moveBack.minSavingPercent)")], [])


async def test_a_move_is_undone_if_the_nodes_that_it_bought_cost_too_much():
    world = await due(priced(0.3, 0.2, maxNodes=2))
    await assert_undone(world, "would save less than 10%")
    assert world.evicted == []


async def test_the_list_price_of_a_spot_pools_machine_type_does_not_stop_a_move():
    landscape = Landscape(default_prices={"aws": {"eu-west-1": {"m6i.xlarge": Decimal("0.2")}}})
    world = await due(pools=[pool("spot", providerConfig=SPOT), pool("cpu")], landscape=landscape)
    await world.run(80)
    assert world.pools_of("web") == ["spot"]


async def test_a_budget_that_never_allows_keeps_the_node_and_buys_nothing():
    world = await due()
    world.budgets["web"] = 1
    await world.run(60)
    (pod,) = world.pods
    assert world.lines == [("kept", f"the PodDisruptionBudget web allows no eviction of pod shop/{pod}")]
    assert world.bought == []


async def test_a_budget_that_closes_in_the_middle_ends_the_move():
    world = await due()
    await world.run_to("Tainting")
    world.budgets["web"] = 1
    await assert_undone(world, "the PodDisruptionBudget web allows no eviction", within=900)
    assert world.evicted == []


@pytest.mark.parametrize(
    ("what", "reason"), [("eviction", "refused to evict pod shop/web"), ("node", "refused to taint")]
)
async def test_a_shoot_that_refuses_a_write_ends_the_move(what, reason):
    world = await due()
    world.refused.add(what)
    await assert_undone(world, reason, within=1700)
    assert world.evicted == []


async def test_a_refused_eviction_is_not_repeated_at_once():
    world = await due()
    await world.run_to("Draining")
    world.refused.add("eviction")
    await world.run(36)
    assert [request.method for request in world.requests].count("POST") == 2


@pytest.mark.parametrize(("code", "hours"), [("ResourceExhausted", [2, 4, 8, 16, 16]), ("Internal", [2])])
async def test_failing_probes_are_spaced_beyond_the_delay_of_scale_down(code, hours):
    world = await due()
    world.cloud_errors["spot"] = code
    await assert_undone(world, "pool spot delivered no node", within=150)
    waits = []
    for failures in range(2, 2 + len(hours)):
        began = world.clock.seconds
        await world.run(1500, step=500)
        due_at = datetime.fromisoformat(world.messages("MoveAbandoned")[-1].rpartition(" ")[2])
        world.clock.seconds += world.clock.until(due_at) - 4
        await world.run(4)
        assert world.phase is None
        waits.append(round((world.clock.seconds - began) / 3600))
        world.tick()
        await world.run_to("Proving")
        await world.run(200, step=20, until=lambda: world.phase is None)
        assert len(world.messages("MoveAbandoned")) == failures
    assert (waits, world.evicted) == (hours, [])


async def test_a_node_in_the_better_pool_ends_the_wait_after_a_failed_probe():
    world = await due()
    world.cloud_errors["spot"] = "ResourceExhausted"
    await assert_undone(world, "delivered no node", within=150)
    world.cloud_errors.clear()
    world.clock.seconds += 400
    await world.run(20)
    assert world.lines[0][1].endswith("because pool spot delivered no node for the pods")
    world.workloads["api"] = Workload(name="api")
    await world.run(120)
    assert world.pools_of("web") == ["spot"]


async def test_a_pool_that_grows_again_soon_makes_the_next_move_wait():
    world = await due()
    await world.run(80)
    world.cloud_errors["spot"] = "ResourceExhausted"
    world.workloads["api"] = Workload(name="api")
    await world.run(60)
    world.cloud_errors.clear()
    world.clock.seconds += 3600
    await world.run(20)
    assert (world.pools_of("api"), world.phase) == (["cpu"], None)
    assert world.lines[0][1].endswith("because pool cpu grew again within an hour")


@pytest.mark.parametrize("mishap", ["taken", "reclaimed"])
async def test_no_pod_is_evicted_once_its_room_has_gone(mishap):
    world = await due()
    await world.run_to("Draining")
    if mishap == "taken":
        world.workloads["api"] = Workload(name="api")
        world.tick()
    else:
        world.lose_node(world.nodes_in("spot")[0])
    await assert_undone(world, "no longer has room")
    assert world.evicted == []


async def test_the_taint_is_lifted_soon_when_a_replacement_finds_no_node():
    world = await due()
    await world.run_to("Evicting")
    world.cloud_errors |= dict.fromkeys(["spot", "cpu"], "ResourceExhausted")
    world.lose_node(world.nodes_in("spot")[0])
    await assert_undone(world, "could not be scheduled", within=14)
    assert world.pools_of("web") == ["cpu"]


async def test_a_replacement_that_never_gets_ready_costs_one_pod():
    world = await due(section(), Workload(name="web", replicas=3, cpu="1"))
    world.workloads["web"].starts = False
    await assert_undone(world, "did not become Ready", within=1200)
    assert (len(world.evicted), world.fewest_ready) == (1, {"web": 2})


async def test_a_job_that_comes_before_the_taint_keeps_the_node():
    world = await due()
    await world.run_to("Proving")
    world.workloads["job"] = Workload(name="job", cpu="1", kind="Job")
    await assert_undone(world, "belongs to a Job")


async def test_a_pod_that_comes_before_the_taint_gets_a_stand_in_too():
    world = await due()
    await world.run_to("Proving")
    world.workloads["api"] = Workload(name="api", cpu="1")
    await world.run(80)
    assert (world.pools_of("api"), len(world.evicted), len(world.removed)) == (["spot"], 2, 1)


async def test_the_owners_own_marks_outlast_a_move():
    world = await due()
    (old,) = world.nodes_in("cpu")
    theirs = {"key": "theirs", "effect": "PreferNoSchedule"}
    world.edit_node(old, {"spec": {"taints": [theirs]}})
    await world.run(60, until=lambda: world.nodes_in("spot"))
    (new,) = world.nodes_in("spot")
    world.edit_node(new, {"metadata": {"annotations": {NO_SCALE_DOWN: "true"}}})
    await world.run_to("Draining")
    await world.roll_out(rules(spot=100, cpu=50))
    await world.run(10)
    assert world.nodes[old]["spec"]["taints"] == [theirs]
    assert (world.marks, world.nodes[new]["metadata"]["annotations"]) == ([new], {NO_SCALE_DOWN: "true"})


@pytest.mark.parametrize("phase", PHASES)
async def test_the_next_leader_finishes_a_move(phase):
    world = await due(section(), Workload(name="web", replicas=2, cpu="2"))
    await world.run_to(phase)
    world.restart()
    await world.run(100, until=lambda: world.phase is None)
    assert (world.pools_of("web"), len(world.evicted), len(world.removed)) == (["spot", "spot"], 2, 1)
    assert (world.bought, len(world.messages("MovedBack"))) == (["spot"], 1)
    assert_nothing_is_left(world)


@pytest.mark.parametrize(
    ("phase", "edit"),
    [*((phase, "no-extension") for phase in PHASES), ("Tainting", "no-field"), ("Evicting", "report")],
)
async def test_switching_off_leaves_nothing_behind(phase, edit):
    world = await due(section(), Workload(name="web", replicas=2, cpu="2"))
    await world.run_to(phase)
    evicted = list(world.evicted)
    world.request({"no-field": rules(spot=100, cpu=50), "report": section(mode="Report"), "no-extension": False}[edit])
    await world.run(16)
    assert_nothing_is_left(world)
    assert (world.rights, world.evicted) == (TO_LOOK if edit == "report" else set(), evicted)
    if edit == "no-extension":
        assert (world.extension, world.leftovers) == (None, [])


async def test_a_removal_waits_for_the_marks_to_go_but_not_for_ever():
    world = await due()
    await world.run_to("Draining")
    world.refused.add("node")
    world.request(False)
    await world.run(500, step=50)
    assert world.extension is not None
    await world.run(350, step=50)
    assert world.extension is None
    assert "Could not clean up" in world.messages("MoveAbandoned")[-1]


@pytest.mark.parametrize("interruption", ["sleep", "migration", "rolling", "ranking", "minimum"])
async def test_an_interruption_undoes_a_move(interruption):
    world = await due()
    await world.run_to("Draining")
    if interruption == "sleep":
        await world.roll_out(section(), **ASLEEP)
        await world.roll_out(section())
    elif interruption == "migration":
        await world.migrate()
    elif interruption == "rolling":
        world.set_rolling("cpu")
    elif interruption == "ranking":
        world.request(section() | rules(spot=50, cpu=100))
    else:
        world.request(section(), workers(minimum=1))
    reasons = {"migration": "another seed", "sleep": "hibernated"}
    await assert_undone(world, reasons.get(interruption, interruption))
    assert world.evicted == []


@pytest.mark.parametrize("phase", ["Draining", "Removing"])
@pytest.mark.parametrize("first", ["worker", "extension"])
async def test_a_migration_that_takes_the_machines_away_leaves_no_taint(first, phase):
    world = await due()
    await world.run_to("Draining")
    # A group that is paused refuses the removal, so the node is still there.
    world.store.patch(world.group_path("cpu"), {"spec": {"paused": True}})
    await world.run_to(phase)
    world.begin_flow(section(), operation="Migrate")
    if first == "extension":
        await world.migrate()
    # The nodes keep running while the Machines are in neither seed.
    for machine in world.store.under(MACHINES.path(NAMESPACE)):
        world.delete_machine(machine["metadata"]["name"])
    for _ in range(10):
        await world.reconcile()
        world.attempt_all()
        world.clock.seconds += 2
    assert_nothing_is_left(world)
    assert (world.messages("MovedBack"), len(world.messages("MoveAbandoned"))) == ([], 1)


async def test_pods_that_must_not_share_a_node_get_a_node_each_before_the_first_is_evicted():
    apart = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "kubernetes.io/hostname"}
    web = Workload(name="web", replicas=2, cpu="1", spec={"affinity": {"podAntiAffinity": {REQUIRED: [apart]}}})
    world = await due(section(maxNodes=2), web)
    await world.run_to("Evicting")
    assert len(world.nodes_in("spot")) == 2
    await world.run(60, until=lambda: world.phase is None)
    assert (world.pools_of("web"), world.messages("MoveAbandoned")) == (["spot", "spot"], [])


async def test_a_node_whose_move_has_failed_lets_the_others_go_first():
    world = await due(section(), Workload(name="web"), Workload(name="api"))
    await world.run_to("Proving")
    (first,) = [line.name for line in world.status.lower_nodes if line.state == "moving"]
    world.refused.add("eviction")
    await assert_undone(world, "evict", within=1700)
    world.refused.clear()
    world.clock.seconds += 2 * 3600
    await world.run(100, until=lambda: world.removed)
    assert world.nodes_in("cpu") == [first]


async def test_a_pod_that_is_evicted_at_the_last_moment_gets_time_to_be_replaced():
    world = await due()
    await world.run_to("Tainting")
    world.budgets["web"] = 1
    await world.run_to("Draining")
    await world.run(10)
    world.clock.seconds += 584
    world.budgets.clear()
    await world.run(40)
    assert (world.messages("MoveAbandoned"), len(world.evicted), len(world.removed)) == ([], 1, 1)


async def test_a_move_that_is_switched_to_report_promises_no_next_attempt():
    world = await due()
    await world.run_to("Proving")
    world.request(section(mode="Report"))
    await assert_undone(world, "off")
    assert "next" not in world.messages("MoveAbandoned")[0]


async def test_nothing_is_evicted_while_reconciles_are_paused():
    world = await due()
    await world.run_to("Draining")
    world.emergency_stop = True
    await world.run(60)
    assert world.evicted == []
    world.emergency_stop = False
    await world.run(60)
    assert [node_of(pod) for pod in world.ready_pods("web")] == world.nodes_in("spot")
