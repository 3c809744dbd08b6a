"""Each rollout, state in and state out."""

from dataclasses import replace

import pytest

from autoscaler_priority.planning import expander, rollout
from autoscaler_priority.planning.managed_resource import CLASSES, RANKING, WORKLOADS
from autoscaler_priority.planning.steps import Apply, Remove, RolloutState, Wait, Wanted, blocks
from tests.builders import rules
from tests.world import KEEP_OBJECT, RECREATE, World, annotation, wanting

DENIED = "ValidatingAdmissionPolicy 'theirs' denied request"
DEMOTED = expander.config_map({0: [".*"], 1: ["cpu"]})
GONE = Wanted(leaving=True)
BARE = {"criticalPriorityClasses": False, "handEdits": "Allow"}


def section(*classes, **more):
    """Each class, with a rule that names it."""
    workloads = [{"namespaces": [entry["name"]], "priorityClassName": entry["name"]} for entry in classes]
    return BARE | {"priorityClasses": list(classes), "workloads": workloads} | more


def entry(name, value=1, **more):
    return {"name": name, "value": value} | more


def settled(wanted):
    world = World()
    world.settle(wanted)
    return world


def theirs(name, value):
    metadata = {"name": name}
    return {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": metadata, "value": value} | {
        "globalDefault": False
    }


def guarded(world):
    (config_map,) = world.of_kind("ConfigMap").values()
    return annotation(config_map, KEEP_OBJECT) == "true"


def test_every_field_of_the_state_survives_as_annotations():
    state = RolloutState(
        objects=("v1/ConfigMap/kube-system/x",),
        base="0123abcd",
        reached=True,
        follows_rules=True,
        advisory=True,
        guard="lifting",
        undemoted="1:\n- a\n",
        classes=("a=1/Never", "b=2/Never"),
        settled_classes=("a=1/Never",),
        global_default="a",
        recreated_classes=("b",),
        released_classes=("c",),
        external_classes=("d",),
    )
    assert RolloutState.from_annotations(state.annotations()) == state
    assert {"guard", "classes", "settled-classes", "global-default"} <= state.annotations().keys()


@pytest.mark.parametrize("cause", ["connection refused", DENIED])
def test_a_failed_pass_over_unchanged_classes_changes_nothing_and_holds_up_nothing(cause):
    wanted = wanting(section(entry("a")))
    world = settled(wanted)
    world.manage(CLASSES, fail_at=0, cause=cause)
    (wait,) = world.steps(wanted)
    assert (type(wait), wait.gates_ready, cause in wait.failure) == (Wait, False, True)
    assert (world.classes, world.named) == ({"a": 1}, {"a"})


def test_going_back_from_a_half_failed_edit_waits_for_a_pass():
    first = wanting(section(entry("a"), entry("b")))
    world = settled(first)
    second = wanting(section(entry("a", description="new"), entry("b")))
    world.control(second)
    world.manage(CLASSES, fail_at=1)
    assert [wait.gates_ready for wait in world.control(first)] == [True]


def test_unchanged_content_with_an_object_missing_is_waited_for():
    wanted = wanting(section(entry("a"), entry("b")))
    world = settled(wanted)
    world.change(CLASSES, unhealthy='Required PriorityClass "a" in namespace "" is missing')
    assert world.steps(wanted) == [Wait(CLASSES)]
    # If it cannot be put back, its rule must go.
    world.change(CLASSES, applied=False, failure=DENIED)
    world.control(wanted)
    world.manage(WORKLOADS)
    assert world.named == {"b"}


def test_only_a_class_that_is_being_recreated_may_be_deleted_by_a_refusal():
    world = settled(wanting(section(entry("a"), entry("b"))))
    marked, wanted = [], wanting(section(entry("a", 2), entry("b")))
    world.watch = lambda: marked.extend(
        name for name, obj in world.of_kind("PriorityClass").items() if annotation(obj, RECREATE)
    )
    world.settle(wanted)
    assert (set(marked), world.classes) == ({"a"}, {"a": 2, "b": 1})
    assert not any(annotation(obj, RECREATE) for obj in world.of_kind("PriorityClass").values())


def test_a_class_of_another_value_is_taken_over_once_the_api_server_says_so():
    world = World()
    world.put(theirs("a", 500))
    world.settle(wanting(section(entry("a"))))
    assert (world.classes, world.named) == ({"a": 1}, {"a"})


def test_an_owners_class_that_a_pass_never_reached_is_not_deleted():
    world = World()
    world.put(theirs("b", 1))
    world.put(theirs("c", 1))
    world.control(wanting(section(entry("a"), entry("b"), entry("c"))))
    world.manage(CLASSES, fail_at=1, cause=DENIED)
    world.settle(GONE)
    assert world.classes == {"b": 1, "c": 1}


def test_a_second_edit_before_the_first_is_applied_keeps_the_default():
    default = entry("a", globalDefault=True)
    world = settled(wanting(section(default)))
    world.control(wanting(section(default, entry("b"))))
    world.control(wanting(section(default, entry("c"))))
    world.manage(CLASSES)
    assert world.default == "a"


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("others", [[], [entry("b")]], ids=["alone", "beside-another"])
def test_a_class_that_turns_external_outlives_the_section(others, asleep):
    world = settled(wanting(section(entry("a"), *others)))
    external = wanting(section({"name": "a", "external": True}, *others), asleep=asleep)
    if asleep:
        world.control(external)
        world.control(Wanted(leaving=True, asleep=True, external=["a"]))
    else:
        world.watch = lambda: world.named >= {"a"} or pytest.fail("the rule was withdrawn")
        world.settle(external)
        world.watch = lambda: None
    world.settle(GONE)
    assert (world.classes, world.named) == ({"a": 1}, set())


def test_taking_an_external_class_back_withdraws_no_rule():
    world = settled(wanting(section(entry("a"))))
    world.watch = lambda: world.named == {"a"} or pytest.fail("the rule was withdrawn")
    world.settle(wanting(section({"name": "a", "external": True})))
    world.settle(wanting(section(entry("a"))))
    assert world.resources[CLASSES].delivered.tracked == {"scheduling.k8s.io/v1/PriorityClass//a"}


def test_keep_leaves_the_undemoted_ranking_and_the_classes_and_nothing_else():
    full = section(entry("a"), entry("b", allowedNamespaces=["x"]), deletionPolicy="Keep", handEdits="Deny")
    wanted = wanting(full | rules(spot=5) | {"headroom": [{"name": "web", "requests": {"cpu": 1}}]})
    world = settled(replace(wanted, demoted=DEMOTED))
    assert world.ranking == DEMOTED["data"]["priorities"]
    world.settle(wanting(section(entry("a"), deletionPolicy="Keep")))
    world.settle(replace(GONE, keep=True))
    assert (world.classes, world.ranking) == ({"a": 1, "b": 1}, wanted.config_map["data"]["priorities"])
    assert (len(world.shoot), world.resources) == (3, {})


def test_keep_holds_after_a_migration_in_its_sleep():
    wanted = wanting(section(entry("a"), deletionPolicy="Keep") | rules(spot=5))
    world = settled(wanted)
    world.migrate()
    world.control(replace(GONE, keep=True, asleep=True))
    world.settle(replace(GONE, keep=True))
    assert (world.classes, world.named, world.ranking) == ({"a": 1}, set(), wanted.config_map["data"]["priorities"])


def test_what_an_unknown_seed_left_is_presumed_and_its_webhook_is_not_cut_down():
    wanted = wanting(section(entry("a", globalDefault=True)) | rules(spot=5))
    world = settled(wanted)
    world.resources.clear()
    world.inherited = rollout.presume(wanted)
    world.watch = lambda: (world.named, world.default) == ({"a"}, "a") or pytest.fail("something was withdrawn")
    world.control(replace(wanted, asleep=True))
    assert WORKLOADS not in world.resources
    world.settle(wanted)
    world.watch = lambda: None
    world.settle(GONE)
    assert world.shoot == {}


def test_a_demotion_never_holds_up_ready_and_an_edit_beside_it_does():
    wanted = wanting(BARE | rules(spot=5))
    world = settled(wanted)
    assert world.control(replace(wanted, demoted=DEMOTED)) == [Wait(RANKING, gates_ready=False)]
    edited = replace(wanting(BARE | rules(spot=6)), demoted=expander.config_map({0: [".*"], 2: ["cpu"]}))
    assert world.control(edited) == [Wait(RANKING)]


def test_a_reservation_is_out_of_force_while_the_rules_change():
    world = settled(wanting(section(entry("a", allowedNamespaces=["x"]))))
    moved = section(entry("a", allowedNamespaces=["x"])) | {
        "workloads": [{"namespaces": ["y"], "priorityClassName": "a"}]
    }
    wanted = wanting(moved)
    assert world.steps(wanted) == [Remove("reservations", keep_objects=False)]
    world.control(wanted)
    world.manage("reservations")
    assert [step.bundle.name for step in world.steps(wanted) if isinstance(step, Apply)] == [WORKLOADS]
    world.settle(wanted)
    assert world.of_kind("ValidatingAdmissionPolicy")


def test_the_guard_is_on_only_while_gardener_claims_the_config_map_of_an_awake_shoot():
    wanted = wanting(BARE | rules(spot=5))
    world = settled(replace(wanted, claimed=True, asleep=True))
    states = [guarded(world)]
    for claimed, asleep in ((True, False), (True, True), (False, False)):
        world.settle(replace(wanted, claimed=claimed, asleep=asleep))
        states.append(guarded(world))
    assert states == [False, True, True, False]


def test_a_guarded_config_map_is_unguarded_before_it_goes():
    world = settled(wanting(BARE | rules(spot=5), claimed=True))
    world.settle(GONE)
    assert world.shoot == {}


def test_the_config_map_is_held_until_gardener_has_it_and_gardener_has_the_last_word():
    world = settled(wanting(BARE | rules(spot=5)))
    native = wanting(BARE, hand_over=True, ranked=True)
    assert (world.control(native), list(world.resources)) == ([], [RANKING])
    world.control(replace(native, claimed=True))
    assert world.yields == 0
    world.manage(RANKING)
    world.control(replace(native, claimed=True))
    assert (world.yields, world.resources, world.ranking is None) == (1, {}, False)


@pytest.mark.parametrize("leaving", [False, True])
def test_a_handover_that_is_called_off_in_its_sleep_orphans_nothing(leaving):
    world = settled(wanting(BARE | rules(spot=5)))
    world.control(Wanted(hand_over=True, asleep=True, leaving=leaving))
    world.settle(GONE)
    assert world.shoot == {}


def test_a_removal_in_its_sleep_needs_no_second_step():
    world = settled(wanting(section(entry("a")) | rules(spot=5)))
    assert all(map(blocks, world.control(replace(GONE, asleep=True))))
    for name in list(world.resources):
        world.manage(name)
    assert (world.shoot, world.resources) == ({}, {})


def test_a_recreated_class_is_named_again_only_once_no_refusal_can_delete_it():
    world, wanted = settled(wanting(section(entry("a")))), wanting(section(entry("a", 2)))
    world.watch = lambda: world.named and pytest.fail("the class is named while it can be deleted")
    for name in (WORKLOADS, CLASSES, CLASSES):
        world.control(wanted)
        world.manage(name)
    assert world.classes == {"a": 2}
    world.control(wanted)
    assert WORKLOADS not in world.resources


def test_what_one_failed_pass_made_is_not_forgotten_when_the_next_fails_sooner():
    world, wanted = World(), wanting(section(entry("a"), entry("b"), entry("c")))
    for number in (2, 0):
        world.control(wanted)
        world.manage(CLASSES, fail_at=number)
    world.settle(GONE)
    assert world.shoot == {}


def test_an_edit_that_a_demotion_hides_is_what_keep_leaves():
    world = settled(replace(wanting(BARE | rules(spot=5)), demoted=DEMOTED))
    edited = wanting(BARE | rules(spot=6))
    world.settle(replace(edited, demoted=DEMOTED))
    world.settle(replace(GONE, keep=True))
    assert world.ranking == edited.config_map["data"]["priorities"]


def test_a_migration_hands_on_what_is_settled_and_what_a_pass_may_yet_make():
    world = settled(wanting(section(entry("a"))))
    assert rollout.bequeath(CLASSES, world.delivered()[CLASSES]).settled_classes == ("a=1/PreemptLowerPriority",)
    world.control(wanting(section(entry("a"), entry("b"))))
    assert [name[-1] for name in rollout.bequeath(CLASSES, world.delivered()[CLASSES]).objects] == ["a", "b"]


def test_a_ranking_that_is_kept_on_the_way_to_sleep_holds_no_demotion():
    wanted = wanting(BARE | rules(spot=5))
    world = settled(replace(wanted, demoted=DEMOTED))
    world.settle(replace(GONE, keep=True, asleep=True))
    assert world.ranking == wanted.config_map["data"]["priorities"]


def test_an_owners_class_that_no_pass_reached_survives_a_migration():
    world = World()
    world.put(theirs("b", 1))
    world.control(wanting(section(entry("a"), entry("b"))))
    world.manage(CLASSES, fail_at=0, cause=DENIED)
    world.migrate()
    world.settle(GONE)
    assert world.classes == {"b": 1}
