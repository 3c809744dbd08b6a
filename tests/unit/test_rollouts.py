"""The steps of each rollout, with the real controller in memory."""

import pytest

from autoscaler_priority.controller import migrations
from autoscaler_priority.rollout.observed import RolloutRecord
from tests.builders import pool, rules
from tests.memory.resource_manager import DENIED, KEEP_OBJECT, RECREATE, annotation
from tests.memory.world import ASLEEP, EXTENSION, GARDENERS, World, resource_path

BARE = {"criticalPriorityClasses": False, "handEdits": "Allow"}
RANKED, DEMOTED = {"spot": 5, "cpu": 0}, {"spot": 0, "cpu": 1}
NATIVE = [pool("spot", priority=1), pool("cpu")]


def section(*classes, **more):
    """Each class, with a rule that names it."""
    workloads = [{"namespaces": [entry["name"]], "priorityClassName": entry["name"]} for entry in classes]
    return BARE | {"priorityClasses": list(classes), "workloads": workloads} | more


def entry(name, value=1, **more):
    return {"name": name, "value": value} | more


async def with_section(*args, **fields):
    world = World()
    await world.roll_out(*args, **fields)
    assert world.ready
    return world


async def demoted(*args):
    world = await with_section(*args)
    world.fail_machine()
    await world.settle()
    assert world.ranking == DEMOTED
    return world


async def write(world, *args, **fields):
    """A request whose ManagedResources are written, and not yet applied."""
    world.request(*args, **fields)
    await world.reconcile()


async def begun(*classes):
    """A new shoot in which someone else has made `classes`, so that nothing is looked at first."""
    world = World()
    for name, value in classes:
        obj = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name}}
        world.manager.put(obj | {"value": value, "globalDefault": False})
    return world


def test_a_record_survives_as_annotations():
    record = RolloutRecord(
        objects=("v1/ConfigMap/kube-system/x",),
        released=("v1/ConfigMap/kube-system/y",),
        base="0123abcd",
        reached=True,
        lingers=True,
        advisory=True,
        notes={"undemoted": "1:\n- a\n"},
    )
    assert RolloutRecord.from_annotations(migrations.record_annotations(record.annotations())) == record


@pytest.mark.parametrize("cause", ["connection refused", DENIED])
async def test_a_failed_attempt_over_unchanged_classes_changes_nothing_and_holds_up_nothing(cause):
    world = await with_section(section(entry("a")))
    world.attempt("classes", fail_at=0, cause=cause)
    await write(world, section(entry("a")))
    assert (world.ready, world.classes, world.named) == (True, {"a": 1}, {"a"})
    assert cause in world.messages("ApplyFailed")[0]


async def test_going_back_from_a_half_failed_edit_waits_for_an_attempt():
    first = section(entry("a"), entry("b"))
    world = await with_section(first)
    await write(world, section(entry("a", description="new"), entry("b")))
    world.attempt("classes", fail_at=1)
    await write(world, first)
    assert not world.ready


async def test_unchanged_content_with_an_object_missing_is_waited_for():
    both = section(entry("a"), entry("b"))
    world, missing = await with_section(both), 'Required PriorityClass "a" in namespace "" is missing'
    world.manager.report(resource_path("classes"), "True", "ApplySucceeded", unhealthy=missing)
    await write(world, both)
    assert not world.ready
    # If it cannot be put back, its rule must go.
    world.manager.report(resource_path("classes"), "False", "ApplyFailed", DENIED, unhealthy=missing)
    await world.reconcile()
    world.attempt("workloads")
    assert world.named == {"b"}


async def test_only_a_class_that_is_being_recreated_may_be_deleted_by_a_refusal():
    world, marked = await with_section(section(entry("a"), entry("b"))), set()

    def recreatable():
        return {name for name, obj in world.manager.of_kind("PriorityClass").items() if annotation(obj, RECREATE)}

    world.manager.watch = lambda: marked.update(recreatable())
    await world.roll_out(section(entry("a", 2), entry("b")))
    assert (marked, recreatable(), world.classes) == ({"a"}, set(), {"a": 2, "b": 1})


async def test_a_class_of_another_value_is_taken_over_once_the_api_server_says_so():
    world = await begun(("a", 500))
    await world.roll_out(section(entry("a")), operation="Create")
    assert (world.classes, world.named) == ({"a": 1}, {"a"})


@pytest.mark.parametrize("migrates", [False, True])
async def test_an_owners_class_that_no_attempt_reached_is_not_deleted(migrates):
    world = await begun(("b", 1), ("c", 1))
    await write(world, section(entry("a"), entry("b"), entry("c")), operation="Create")
    world.attempt("classes", fail_at=1, cause=DENIED)
    await world.reconcile()
    if migrates:
        await world.migrate()
        await world.reconcile(killed_after=1)
    await world.roll_out(False)
    assert world.classes == {"b": 1, "c": 1}


async def test_a_second_edit_before_the_first_is_applied_keeps_the_default():
    default = entry("a", globalDefault=True)
    world = await with_section(section(default))
    world.manager.watch = lambda: world.default == "a" or pytest.fail("the default was cleared")
    await write(world, section(default, entry("b")), operation="Create")
    await world.roll_out(section(default, entry("c")), operation="Create")
    assert world.classes == {"a": 1, "c": 1}


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("others", [[], [entry("b")]], ids=["alone", "beside-another"])
async def test_a_class_that_turns_external_outlives_the_section(others, asleep):
    world, external = (
        await with_section(section(entry("a"), *others)),
        section({"name": "a", "external": True}, *others),
    )
    if asleep:
        await write(world, external, **ASLEEP)
        await write(world, False, **ASLEEP)
        assert world.extension is None
        world.attempt_all()
    else:
        world.manager.watch = lambda: world.named >= {"a"} or pytest.fail("the rule was withdrawn")
        await world.roll_out(external)
        world.manager.watch = lambda: None
        await world.roll_out(False)
    assert (world.classes, world.named) == ({"a": 1}, set())


async def test_taking_an_external_class_back_withdraws_no_rule():
    world = await with_section(section(entry("a")))
    world.manager.watch = lambda: world.named == {"a"} or pytest.fail("the rule was withdrawn")
    await world.roll_out(section({"name": "a", "external": True}))
    await world.roll_out(section(entry("a")))
    assert [it["name"] for it in world.store.objects[resource_path("classes")]["status"]["resources"]] == ["a"]


async def test_keep_leaves_the_undemoted_ranking_and_the_classes_and_nothing_else():
    full = section(entry("a"), entry("b", allowedNamespaces=["x"]), deletionPolicy="Keep", handEdits="Deny")
    world = await demoted(full | rules(spot=5) | {"headroom": [{"name": "web", "requests": {"cpu": 1}}]})
    await world.roll_out(section(entry("a"), deletionPolicy="Keep"))
    await world.roll_out(False)
    assert (world.classes, world.ranking, len(world.shoot), world.leftovers) == ({"a": 1, "b": 1}, RANKED, 3, [])


@pytest.mark.parametrize("before", [{}, {"deletionPolicy": "Keep"}])
async def test_a_miswritten_policy_on_a_disabled_entry_deletes_nothing(before):
    world = await with_section(section(entry("a")) | rules(spot=5) | before)
    disabled = {"type": "autoscaler-priority", "disabled": True, "providerConfig": {"deletionPolicy": "keep"}}
    await world.roll_out(False, extensions=[disabled])
    assert (world.extension, world.classes, world.ranking) == (None, {"a": 1}, RANKED)


async def test_keep_holds_after_a_migration_in_its_sleep():
    kept = section(entry("a"), deletionPolicy="Keep") | rules(spot=5)
    world = await with_section(kept)
    await world.roll_out(kept, **ASLEEP)
    await world.migrate()
    await world.settle()
    await world.roll_out(False, **ASLEEP)
    world.attempt_all()
    assert (world.classes, world.named, world.ranking, world.resources) == ({"a": 1}, set(), RANKED, [])


async def test_what_an_unknown_seed_left_is_presumed_and_its_webhook_is_not_cut_down():
    world = await with_section(section(entry("a", globalDefault=True)) | rules(spot=5))
    await world.migrate()
    world.store.patch(EXTENSION, {"status": {"state": None}})
    world.manager.watch = lambda: (world.named, world.default) == ({"a"}, "a") or pytest.fail("something was withdrawn")
    await world.reconcile()
    assert "workloads" not in world.resources
    await world.settle()
    assert (world.ready, "workloads" in world.resources) == (True, True)


async def test_a_demotion_never_holds_up_ready_and_an_edit_beside_it_does():
    world = await with_section(BARE | rules(spot=5))
    world.fail_machine()
    await write(world, BARE | rules(spot=5))
    assert world.ready
    await write(world, BARE | rules(spot=6))
    assert not world.ready


async def test_a_reservation_is_out_of_force_while_the_rules_change():
    reserved = section(entry("a", allowedNamespaces=["x"]))
    world, seen = await with_section(reserved), []

    def note():
        (webhook,) = world.manager.of_kind("MutatingWebhookConfiguration").values()
        namespaces = webhook["webhooks"][0]["namespaceSelector"]["matchExpressions"][0]["values"]
        seen.append((*namespaces, bool(world.manager.of_kind("ValidatingAdmissionPolicy")), world.clock.seconds))

    world.manager.watch = note
    await world.roll_out(reserved | {"workloads": [{"namespaces": ["y"], "priorityClassName": "a"}]})
    first = {}
    for namespace, has_policy, second in seen:
        first.setdefault((namespace, has_policy), second)
    assert [state for state in first if state != ("a", True)] == [("a", False), ("y", False), ("y", True)]
    # An API server enforces a deleted policy for a moment.
    assert first["y", False] - first["a", False] >= 2


async def test_a_reservation_stays_in_force_through_a_migration():
    world = await with_section(section(entry("a", allowedNamespaces=["x"])))
    await world.migrate()
    world.ca_bundle = "of the new seed"
    world.manager.watch = lambda: world.manager.of_kind("ValidatingAdmissionPolicy") or pytest.fail("it was lifted")
    await world.settle()
    assert (world.ready, "reservations" in world.resources) == (True, True)


async def test_keep_object_is_on_only_while_gardener_has_the_config_map_of_an_awake_shoot():
    world, states = await with_section(BARE | rules(spot=5)), []
    for gardeners, sleep in ((True, ASLEEP), (True, {}), (True, ASLEEP), (False, {})):
        world.let_gardener_have_config_map(gardeners)
        await world.roll_out(BARE | rules(spot=5), **sleep)
        world.attempt_all()
        states.append(annotation(world.config_map, KEEP_OBJECT))
    assert states == ["false", "true", "true", "false"]


async def test_a_config_map_loses_keep_object_before_it_goes():
    world = World()
    world.let_gardener_have_config_map()
    await world.roll_out(BARE | rules(spot=5))
    assert annotation(world.config_map, KEEP_OBJECT) == "true"
    await world.roll_out(False)
    assert world.shoot == {}


async def test_the_config_map_is_held_until_gardener_has_it_and_gardener_has_the_last_word():
    world = await with_section(BARE | rules(spot=5))
    await world.roll_out(BARE, NATIVE)
    assert (world.ready, "ranking" in world.resources) == (True, True)
    world.let_gardener_have_config_map()
    await world.reconcile()
    assert ("PATCH", GARDENERS) not in world.seed.requests
    await world.settle()
    assert world.seed.requests.count(("PATCH", GARDENERS)) == 1
    assert ("ranking" in world.resources, world.ranking) == (False, RANKED)


@pytest.mark.parametrize("edit", [BARE, False], ids=["section-stays", "section-goes"])
async def test_a_handover_that_is_called_off_in_its_sleep_orphans_nothing(edit):
    world = await with_section(BARE | rules(spot=5))
    await world.roll_out(edit, NATIVE, **ASLEEP)
    if world.extension:
        await world.roll_out(False)
    world.attempt_all()
    assert world.shoot == {}


async def test_a_removal_in_its_sleep_needs_no_second_step():
    world = await with_section(section(entry("a")) | rules(spot=5))
    await write(world, False, **ASLEEP)
    assert world.extension is None
    world.attempt_all()
    assert (world.shoot, world.leftovers) == ({}, [])


async def test_a_recreated_class_is_named_again_only_once_no_refusal_can_delete_it():
    world = await with_section(section(entry("a")))
    world.manager.watch = lambda: world.named and pytest.fail("the class is named while it can be deleted")
    world.request(section(entry("a", 2)))
    for name in ("workloads", "classes", "classes"):
        await world.reconcile()
        world.attempt(name)
    assert world.classes == {"a": 2}
    await world.reconcile()
    assert "workloads" not in world.resources


async def test_what_one_failed_attempt_made_is_not_forgotten_when_the_next_fails_sooner():
    world = World()
    world.request(section(entry("a"), entry("b"), entry("c")), operation="Create")
    for number in (2, 0):
        await world.reconcile()
        world.attempt("classes", fail_at=number)
    assert world.classes == {"a": 1, "b": 1}
    await world.roll_out(False)
    assert world.shoot == {}


async def test_an_edit_that_a_demotion_hides_is_what_keep_leaves():
    world = await demoted(BARE | rules(spot=5))
    await world.roll_out(BARE | rules(spot=6) | {"deletionPolicy": "Keep"})
    await world.roll_out(False)
    assert world.ranking == {"spot": 6, "cpu": 0}


async def test_a_migration_hands_on_what_is_present_and_what_an_attempt_may_yet_make():
    world = await with_section(section(entry("a")))
    await write(world, section(entry("a"), entry("b")), operation="Create")
    record = RolloutRecord.from_annotations(world.extension.state["inventory"]["classes"])
    assert ([ref[-1] for ref in record.objects], record.note("settled-classes")) == (
        ["a", "b"],
        "a=1/PreemptLowerPriority",
    )


async def test_a_ranking_that_is_kept_on_the_way_to_sleep_holds_no_demotion():
    world = await demoted(BARE | rules(spot=5) | {"deletionPolicy": "Keep"})
    await world.roll_out(False, **ASLEEP)
    world.begin_flow(False)
    await world.settle()
    assert (world.extension, world.ranking) == (None, RANKED)


@pytest.mark.parametrize("method", ["DELETE", "PATCH"])
async def test_a_write_that_meets_the_first_apply_attempt_orphans_nothing(method):
    def room(name):
        return BARE | {"headroom": [{"name": name, "requests": {"cpu": 1}}]}

    def attempt_meanwhile(*request):
        if request == (method, resource_path("headroom")) and not world.placeholders:
            # It makes the placeholders, and its report is lost to our write.
            world.attempt("headroom", fail_at=1, dies=True)

    world = World()
    await write(world, room("first"))
    world.seed.before_write = attempt_meanwhile
    await write(world, BARE if method == "DELETE" else room("second"))
    assert world.placeholders == {"first": 1}
    await world.settle()
    assert "first" not in world.placeholders
