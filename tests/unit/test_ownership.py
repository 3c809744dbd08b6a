"""Nothing of an owner's is lost, with no option set."""

import pytest
import yaml

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.planning import defaults
from tests.builders import rules
from tests.memory.resource_manager import DENIED
from tests.memory.world import ASLEEP, CLUSTER, EXPANDER, EXTENSION, NAMESPACE, World

BARE = {"criticalPriorityClasses": False, "handEdits": "Allow"}
MINE = {"priorityClasses": [{"name": "mine", "value": 7}]}
SECTION = BARE | MINE | rules(spot=5)
RULE = {"workloads": [{"namespaces": ["apps"], "priorityClassName": "mine"}]}
EXTERNAL = BARE | RULE | {"priorityClasses": [{"name": "mine", "external": True}]}
RANKED, HANDMADE = {"spot": 5, "cpu": 0}, {"spot": 1, "cpu": 9}
DATA = {"data": {"priorities": "9: [cpu]\n1: [spot]  # mine\n", "notes": "ask ops"}, "binaryData": {"blob": "AAE="}}
MARKED = {"annotations": {defaults.MARK: "true"}}
MARKED_BY_ADMISSION = {"annotations": {defaults.MARK: "true", defaults.MARKED_BY_ADMISSION: "true"}}


def put_class(world, name="mine", value=3):
    obj = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name}}
    world.manager.put(obj | {"value": value, "preemptionPolicy": "PreemptLowerPriority"})


def put_config_map(world, content=DATA):
    metadata = {"name": EXPANDER, "namespace": "kube-system"}
    world.manager.put({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata} | content)


def content(world):
    return {key: world.config_map[key] for key in DATA if key in world.config_map}


def copies(world):
    listed = world.manager.of_kind("ConfigMap").items()
    return {name: list(yaml.safe_load_all(obj["data"]["objects.yaml"])) for name, obj in listed if "-original-" in name}


def existing(*, handmade=True, default=None):
    """A shoot that was created without the extension."""
    world = World(Landscape(default_config=default))
    world.begin_flow(False)
    if handmade:
        put_class(world)
        put_config_map(world)
    world.clock.seconds += 10
    return world


async def as_an_earlier_release_left_it(world, section):
    await world.roll_out(section, operation="Create")
    world.store.patch(EXTENSION, {"status": {"state": {"features": {"ownership": None}}}})


async def test_a_shoot_that_is_being_created_is_not_checked():
    world = World()
    world.manager.watch = lambda: world.manager.of_kind("ServiceAccount") and pytest.fail("it got rights")
    await world.roll_out(SECTION)
    await world.roll_out(False)
    assert (world.shoot, world.leftovers) == ({}, [])


async def test_the_check_has_the_least_rights_and_leaves_none():
    world, seen = existing(handmade=False), []
    world.manager.watch = lambda: seen.extend(rule for obj in world.shoot.values() for rule in obj.get("rules", ()))
    await world.roll_out(SECTION)
    assert {(*rule["verbs"], *rule["resourceNames"]) for rule in seen} == {("get", EXPANDER), ("get", "mine")}
    assert (world.resources, world.messages("Adopted")) == (["classes", "ranking", "status"], [])
    await world.roll_out(False)
    assert (world.shoot, world.leftovers) == ({}, [])


@pytest.mark.parametrize("killed_after", [None, 1, 2, 3])
async def test_what_exists_is_copied_before_it_is_adopted(killed_after):
    world = existing()
    untouched = dict(world.shoot)
    world.manager.watch = lambda: untouched.items() <= world.shoot.items() or copies(world) or pytest.fail("no copy")
    world.request(SECTION)
    for _ in range(16):
        await world.reconcile(killed_after=killed_after)
        world.attempt_all()
    await world.settle()

    ((name, (priority_class, config_map)),) = copies(world).items()
    assert (priority_class["value"], config_map["data"]) == (3, DATA["data"])
    assert (world.ready, world.ranking, world.classes) == (True, RANKED, {"mine": 7})
    assert (world.config_map["data"]["notes"], world.config_map["binaryData"]) == ("ask ops", DATA["binaryData"])
    (message,) = world.messages("Adopted")
    assert f"kube-system/{name}" in message


@pytest.mark.parametrize("how", ["part", "section", "demoted", "migrated", "asleep", "to-the-default"])
async def test_what_was_adopted_is_given_back_and_what_we_made_goes(how):
    world = existing(default=BARE | rules(spot=2))
    await world.roll_out(SECTION | {"priorityClasses": [*MINE["priorityClasses"], {"name": "new", "value": 1}]})
    if how == "demoted":
        world.fail_machine()
    elif how == "migrated":
        await world.migrate()
    await world.settle()
    if how == "asleep":
        await world.roll_out(False, **ASLEEP)
        world.begin_flow(False)
        world.clock.seconds += 300
        await world.settle()
    else:
        await world.roll_out({"part": BARE, "to-the-default": None}.get(how, False))
    assert (content(world), world.classes, len(copies(world))) == (DATA, {"mine": 7}, 1)
    assert not {"ranking", "classes"} & set(world.resources)


async def test_a_config_map_without_the_key_is_given_back_without_it():
    world = existing()
    put_config_map(world, {})
    await world.roll_out(SECTION)
    await world.roll_out(False)
    assert content(world) == {}


async def test_keep_keeps_what_is_in_force_and_a_second_adoption_keeps_the_first_copy():
    world = existing()
    await world.roll_out(SECTION | {"deletionPolicy": "Keep"})
    world.fail_machine()
    await world.settle()
    await world.roll_out(False)
    assert (world.ranking, world.config_map["data"]["notes"]) == (RANKED, "ask ops")
    await world.roll_out(SECTION)
    assert len(copies(world)) == 2


async def test_what_is_too_large_to_copy_is_not_overwritten():
    world = existing()
    put_config_map(world, {"data": DATA["data"] | {"large": "x" * 300_000}})
    await world.roll_out(SECTION)
    assert (world.ready, world.ranking, world.classes) == (True, HANDMADE, {"mine": 3})
    assert "too large to copy" in world.constraint.message


async def test_an_edit_in_its_sleep_is_checked_when_the_shoot_wakes():
    world = existing()
    await world.roll_out(SECTION, **ASLEEP)
    assert (world.ready, world.status.applied, world.resources) == (True, False, ["status"])
    await world.roll_out(SECTION)
    assert (world.ranking, len(copies(world))) == (RANKED, 1)


async def test_what_is_about_to_be_deleted_is_not_taken_for_the_owners():
    world = World()
    await world.roll_out(SECTION)
    await world.roll_out(False, **ASLEEP)
    world.request(SECTION)
    await world.reconcile()
    assert not world.controller.visitor.visits
    await world.settle()
    assert (world.ready, copies(world)) == (True, {})


@pytest.mark.parametrize("metadata", [None, MARKED_BY_ADMISSION], ids=["unmarked", "marked-by-admission"])
async def test_the_default_leaves_the_owners_objects_alone_and_the_rest_applies(metadata):
    reserved = [{"name": name, "value": 7, "allowedNamespaces": ["x"]} for name in ("mine", "other")]
    world = existing(default=SECTION | RULE | {"priorityClasses": reserved})
    untouched = dict(world.shoot)
    await world.roll_out(None, expander="priority" if metadata else None, metadata=metadata)
    assert untouched.items() <= world.shoot.items()
    assert (world.ready, world.classes, world.named) == (True, {"mine": 3, "other": 7}, {"mine"})
    (policy,) = world.manager.of_kind("ValidatingAdmissionPolicy").values()
    assert ('"other"' in str(policy), '"mine"' in str(policy)) == (True, False)
    assert (world.constraint.status, "already has its own" in world.constraint.message) == ("False", True)

    await world.roll_out(None, metadata=MARKED)
    assert (world.ranking, world.classes["mine"], world.constraint.reason) == (RANKED, 3, "PartlyApplied")
    await world.roll_out(False)
    assert (content(world), world.classes) == (DATA, {"mine": 3, "other": 7})


async def test_the_defaults_class_comes_once_the_owner_has_deleted_theirs():
    world = existing(default=BARE | MINE)
    await world.roll_out(None)
    world.shoot.clear()
    await world.roll_out(None)
    assert (world.classes, world.constraint.status) == ({"mine": 7}, "True")


@pytest.mark.parametrize("how", ["dropped", "new-value", "gone", "own-section", "opt-out", "opt-out-asleep"])
async def test_no_class_of_the_default_is_ever_deleted(how):
    world = World(Landscape(default_config=SECTION))
    await world.roll_out(None, metadata=MARKED)
    world.manager.watch = lambda: "mine" in world.classes or pytest.fail("the class was deleted")
    changed = {"dropped": BARE, "new-value": BARE | {"priorityClasses": [{"name": "mine", "value": 8}]}, "gone": None}
    world.landscape = Landscape(default_config=changed.get(how, SECTION))
    section = {"own-section": BARE, "opt-out": False, "opt-out-asleep": False}.get(how)
    await world.roll_out(section, metadata=MARKED, **(ASLEEP if how.endswith("asleep") else {}))
    world.attempt_all()
    assert (world.classes["mine"], world.config_map) == (7, None)

    world.landscape = Landscape(default_config=SECTION)
    await world.roll_out(None, metadata=MARKED)
    assert (world.constraint.status, copies(world)) == ("True", {})


async def test_the_critical_classes_stay_when_auto_enable_ends():
    world = World()
    await world.roll_out(None, extensions=[])
    await world.roll_out(False)
    assert (len(world.classes), world.leftovers) == (2, [])


@pytest.mark.parametrize(
    "kind", ["PriorityClass", "ConfigMap", "MutatingWebhookConfiguration", "ValidatingAdmissionPolicy"]
)
@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_default_that_the_shoot_refuses_leaves_nothing_failing(kind, from_the_start):
    reserved = {"priorityClasses": [{"name": "mine", "value": 7, "allowedNamespaces": ["x"]}]}
    world = World(Landscape(default_config=SECTION | RULE | reserved))
    if not from_the_start:
        await world.roll_out(None, metadata=MARKED)
    world.manager.policy = lambda obj: DENIED if obj["kind"] == kind else None
    world.attempt_all()
    await world.roll_out(None, metadata=MARKED)
    assert (world.ready, world.failing, world.constraint.status) == (True, [], "False")
    assert world.named <= world.classes.keys()
    assert from_the_start or (world.classes, world.ranking) == ({"mine": 7}, RANKED)

    world.manager.policy = lambda obj: None
    await world.roll_out(None, metadata=MARKED)
    assert (world.ranking, world.named, world.constraint.status) == (RANKED, {"mine"}, "True")


@pytest.mark.parametrize("fault", ["dead-webhook", "no-resource-manager"])
async def test_the_default_fails_no_shoot(fault):
    world = World(Landscape(default_config=SECTION))
    world.manager.policy = lambda obj: 'failed calling webhook "theirs": connection refused'
    world.request(None, metadata=MARKED)
    for _ in range(30):
        await world.reconcile()
        assert world.extension.last_error is None
        if fault == "dead-webhook":
            world.attempt_all()
        world.clock.seconds += 5
    assert (world.ready, world.constraint.reason) == (True, "NotApplied")


@pytest.mark.parametrize("new", [True, False], ids=["new-shoot", "existing-shoot"])
async def test_a_rule_runs_only_while_its_external_class_exists(new):
    world = World() if new else existing(handmade=False)
    await world.roll_out(EXTERNAL)
    assert (world.ready, world.named, world.constraint.reason) == (True, set(), "WaitingForClass")
    put_class(world)
    await world.settle()
    assert (world.named, world.constraint.status) == ({"mine"}, "True")

    world.unreachable = "timed out"
    world.restart()
    await world.settle()
    assert world.named == {"mine"}

    world.unreachable = None
    del world.shoot["scheduling.k8s.io/v1/PriorityClass//mine"]
    await world.settle()
    assert (world.named, world.constraint.reason) == (set(), "WaitingForClass")
    await world.roll_out(False)
    assert (world.shoot, world.leftovers) == ({}, [])


async def test_a_shoot_that_cannot_be_read_keeps_what_is_in_force():
    world = World()
    await world.roll_out(SECTION | RULE)
    put_class(world, "theirs")
    world.unreachable, world.ca_bundle = "timed out", "new"
    world.fail_machine()
    await world.roll_out(SECTION | {"priorityClasses": [{"name": "theirs", "value": 9}]})
    assert (world.ready, world.classes, world.named) == (True, {"mine": 7, "theirs": 3}, {"mine"})
    assert world.constraint.reason == "NotApplied"
    assert "cannot read from the shoot (timed out)" in world.constraint.message
    # What needs no check goes on.
    assert world.ranking == {"spot": 0, "cpu": 1}
    assert "'caBundle': 'new'" in str(world.manager.of_kind("MutatingWebhookConfiguration"))

    world.unreachable = None
    await world.settle()
    assert (world.classes, world.named, world.status.applied) == ({"theirs": 9}, set(), True)


@pytest.mark.parametrize("migrated", [False, True])
@pytest.mark.parametrize("edit", [BARE, False], ids=["part", "section"])
async def test_what_an_earlier_release_took_over_stays_if_it_is_older_than_our_first_delivery(edit, migrated):
    world, both = existing(), [{"name": name, "value": 3} for name in ("mine", "new")]
    await as_an_earlier_release_left_it(world, SECTION | {"priorityClasses": both})
    await world.settle()
    if migrated:
        await world.migrate()
        await world.settle()
    await world.roll_out(edit)
    assert (world.ranking, world.classes) == (RANKED, {"mine": 3})


@pytest.mark.parametrize("cause", ["unreachable", "asleep"])
async def test_a_removal_that_cannot_check_deletes_nothing_of_unknown_origin(cause):
    world = World()
    await as_an_earlier_release_left_it(world, SECTION)
    world.unreachable = "timed out"
    await world.roll_out(False, **(ASLEEP if cause == "asleep" else {}))
    world.attempt_all()
    assert (world.extension, world.leftovers, world.ranking, world.classes) == (None, [], RANKED, {"mine": 7})
    assert len(world.shoot) == 2


@pytest.mark.parametrize("machines_are_listed", [True, False])
async def test_a_shoot_whose_creation_is_stuck_is_checked_once_it_has_a_node(machines_are_listed):
    world = existing()
    if machines_are_listed:
        world.machine("node", "cpu-z1", "Running", "Successful")
    else:
        world.machine_deployment("cpu-z1", 1, ready=1)
    await world.roll_out(SECTION, operation="Create")
    assert (world.ranking, len(copies(world))) == (RANKED, 1)
    await world.roll_out(False)
    assert (content(world), world.classes) == (DATA, {"mine": 7})


async def test_the_default_does_not_take_over_what_a_section_has_adopted():
    reserved = {"priorityClasses": [{"name": "mine", "value": 8, "allowedNamespaces": ["x"]}]}
    world = existing(default=BARE | reserved | rules(spot=2))
    await world.roll_out(SECTION, metadata=MARKED_BY_ADMISSION)
    await world.roll_out(None, metadata=MARKED_BY_ADMISSION)
    assert (content(world), world.classes, world.resources) == (DATA, {"mine": 7}, ["status"])
    assert (world.ready, world.constraint.status) == (True, "False")


async def test_an_edit_that_the_owner_makes_while_the_copy_is_stuck_is_in_the_copy():
    world = existing()
    world.manager.policy = lambda obj: DENIED if "-original-" in obj["metadata"]["name"] else None
    await world.roll_out(SECTION)
    assert content(world) == DATA
    edited = {"data": DATA["data"] | {"notes": "ask the new ops"}}
    put_config_map(world, edited)
    world.manager.policy = lambda obj: None
    await world.roll_out(SECTION)
    assert (world.ranking, world.config_map["data"]["notes"]) == (RANKED, "ask the new ops")
    await world.roll_out(False)
    assert content(world) == edited


async def test_what_was_too_large_to_copy_is_adopted_once_the_owner_has_made_it_smaller():
    world = existing()
    put_config_map(world, {"data": DATA["data"] | {"large": "x" * 300_000}})
    await world.roll_out(SECTION)
    put_config_map(world)
    await world.settle()
    assert (world.ranking, world.constraint.status) == (RANKED, "True")


@pytest.mark.parametrize("orphans_removed", [False, True])
async def test_a_section_that_goes_and_returns_in_one_sleep_still_gives_the_original_back(orphans_removed):
    world = existing()
    await world.roll_out(SECTION)
    await world.roll_out(False, **ASLEEP)
    # The Extension must go, with its state, before gardenlet can make the next one.
    world.begin_flow(SECTION, **ASLEEP)
    await world.settle()
    assert world.extension is None
    if orphans_removed:
        await world.controller.actuator.remove_orphans(NAMESPACE, Cluster.from_json(world.store.objects[CLUSTER]))
    await world.roll_out(SECTION, **ASLEEP)
    await world.roll_out(SECTION)
    assert (world.ranking, world.config_map["data"].get("notes")) == (RANKED, "ask ops")
    await world.roll_out(False)
    assert content(world) == DATA
