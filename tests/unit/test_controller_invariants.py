"""The real controller's invariants, under any order of edits, faults, Machines, sleep, migrations and kills."""

import random

import pytest

from autoscaler_priority.features.fallback import blockers
from autoscaler_priority.features.workloads import rollout as workloads
from autoscaler_priority.rollout import steps
from tests.builders import rules
from tests.memory.resource_manager import DENIED
from tests.memory.world import ASLEEP, NAMESPACE, World, resource_path


def random_section(rng):
    names = rng.sample("abc", rng.randint(0, 3))
    default = rng.choice([None, None, *names])
    classes = [{"name": name, "value": rng.choice([1, 1, 2]), "globalDefault": name == default} for name in names]
    for entry in classes:
        if entry["name"] != default and rng.random() < 0.2:
            entry["allowedNamespaces"] = ["team"]
    rooms = rng.sample("xy", rng.randint(0, 2))
    return (rules(spot=rng.randint(5, 6)) if rng.random() < 0.7 else {}) | {
        "criticalPriorityClasses": False,
        "priorityClasses": classes,
        "workloads": [{"namespaces": [name], "priorityClassName": name} for name in names if rng.random() < 0.7],
        "headroom": [{"name": name, "replicas": rng.randint(1, 2), "requests": {"cpu": 1}} for name in rooms],
    }


def classes_of(section):
    return {entry["name"]: entry["value"] for entry in section["priorityClasses"]} if section else {}


def named_by(section):
    return {rule["priorityClassName"] for rule in section["workloads"]} if section else set()


class Life:
    """One shoot's life. Each method of HAPPENINGS is something that can happen to it."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.world = World()
        self.world.manager.watch = self.check
        # False while the Shoot has no section.
        self.section, self.sleep = False, {}
        self.machine_fails = False
        self.machines = 0
        for group in ("spot-z1", "cpu-z1"):
            self.world.machine_deployment(group, 0)
        # The uid of each class, and the rules, that were in force and that no edit has touched since.
        self.steady, self.steady_rules = {}, set()
        self.webhook_removed_in_sleep = None
        self.world.begin_flow(False)

    def check(self):
        """After every change in the shoot."""
        world = self.world
        # After a removal in its sleep, the waking shoot loses webhook and classes in one go, before it has nodes.
        if self.webhook_removed_in_sleep is None or self.webhook_removed_in_sleep != self._webhook_uid():
            assert world.named <= world.classes.keys(), "a rule names an absent class"
        assert self.steady_rules <= world.named, "a rule was withdrawn although its class never left"
        assert self.steady.items() <= self._class_uids().items(), "a class was deleted although no edit touched it"
        for job in world.manager.of_kind("Job").values():
            assert job["spec"]["parallelism"] == 1, "there are more blockers than failed Machines"

    def check_ready(self):
        """Ready means that the section is whole in the shoot."""
        world, section = self.world, self.section
        assert (world.classes, world.named) == (classes_of(section), named_by(section))
        assert world.default == next((it["name"] for it in section["priorityClasses"] if it["globalDefault"]), None)
        assert world.ranking in self._rankings()
        reserved = any("allowedNamespaces" in entry for entry in section["priorityClasses"])
        assert any("reserved" in name for name in world.manager.of_kind("ValidatingAdmissionPolicy")) == reserved
        self.steady, self.steady_rules = self._class_uids(), set(world.named)

    async def edit(self, section=None):
        # gardenlet can change no Extension that is being deleted or restored.
        extension = self.world.extension
        if extension and (extension.deleting or extension.annotation == "restore"):
            return
        before, self.section = self.section, random_section(self.rng) if section is None else section
        same = dict(classes_of(before).items() & classes_of(self.section).items())
        self.steady = {name: uid for name, uid in self.steady.items() if name in same}
        self.steady_rules &= self.steady.keys() & named_by(self.section)
        if self.section or extension:
            self.world.request(self.section, **self.sleep)

    async def remove(self):
        await self.edit(False)

    async def hibernate(self):
        extension = self.world.extension
        if extension and extension.annotation == "restore":
            return
        self.sleep = ASLEEP if not self.sleep and self.rng.random() < 0.5 else {}
        self.world.begin_flow(self.section, **self.sleep)
        if self.section:
            await self.edit(self.section)

    async def reconcile(self, killed_after=None):
        world = self.world
        was_ready = world.ready
        world.clock.seconds += 1
        had_blockers = "blockers" in world.resources
        await world.reconcile(killed_after=killed_after)
        if "blockers" in world.resources and not had_blockers and self._blockers_are_wanted():
            assert self.machine_fails, "a healthy shoot got blockers"
            assert not self.sleep, "a sleeping shoot got blockers"
        if self.sleep and not self.section:
            self.webhook_removed_in_sleep = self._webhook_uid()
        if world.ready and not was_ready and not self.sleep:
            self.check_ready()

    async def kill(self):
        await self.reconcile(killed_after=self.rng.randint(0, 5))

    async def attempt(self, **fault):
        if self.world.resources and not self.sleep:
            self.world.attempt(self.rng.choice(self.world.resources), **fault)
            self.world.controller.visitor.visit()

    async def attempt_fails(self):
        await self.reconcile()
        await self.attempt(fail_at=self.rng.randint(0, 2), cause=self.rng.choice([DENIED, "connection refused"]))
        # Only the latest failure is on record, so the controller must see each.
        await self.reconcile()

    async def attempt_dies(self):
        if not self.world.failing:
            await self.attempt(fail_at=self.rng.randint(0, 2), dies=True)

    async def machine_fails_or_joins(self):
        self.machine_fails = not self.machine_fails
        if self.machine_fails:
            self.machines += 1
            self.world.machine_deployment("spot-z1", self.machines)
            self.world.fail_machine(f"m{self.world.clock.seconds}")
        else:
            for obj in self.world.store.under("/apis/machine.sapcloud.io"):
                if obj["kind"] == "Machine":
                    self.world.machine(obj["metadata"]["name"], "spot-z1", "Running", "Successful")

    async def migrate(self):
        # gardenlet migrates no Extension with a request open.
        if self.section and self.world.ready:
            await self.world.migrate()

    async def calm(self):
        """Nothing goes wrong for a while, and gardenlet asks once more."""
        if self.sleep:
            return
        world = self.world
        await world.settle()
        if not self.section:
            assert (world.extension, world.shoot, world.leftovers) == (None, {}, []), "something was left behind"
            return
        # Long enough for any demotion to run out.
        world.clock.seconds += 5 * 3600
        await world.roll_out(self.section)
        self.check_ready()
        assert world.ready
        assert world.ranking == self._rankings()[-1 if self.machine_fails else 0]
        assert world.blockers == ({"spot-z1": 1} if world.ranking and self.machine_fails else {}), "wrong blockers"
        assert ("blockers" in world.resources) == bool(world.blockers)
        assert world.placeholders == {entry["name"]: entry["replicas"] for entry in self.section["headroom"]}
        assert world.constraint.reason == ("PoolDemoted" if world.ranking and self.machine_fails else "Applied")

    def _rankings(self):
        """As planned, and with the first pool demoted."""
        if "priorities" not in self.section:
            return [None]
        return [{"spot": self.section["priorities"][0]["priority"], "cpu": 0}, {"spot": 0, "cpu": 1}]

    def _blockers_are_wanted(self):
        """An empty ManagedResource only serves to delete those that a migration brought along."""
        return bool(self.world.controller.delivery.observed(NAMESPACE)["blockers"].record.objects)

    def _class_uids(self):
        listed = self.world.manager.of_kind("PriorityClass")
        return {name: listed[name]["metadata"]["uid"] for name in self.world.classes}

    def _webhook_uid(self):
        return self.world.store.objects.get(resource_path("workloads"), {}).get("metadata", {}).get("uid")


HAPPENINGS = {
    Life.edit: 3,
    Life.remove: 1,
    Life.hibernate: 2,
    Life.reconcile: 10,
    Life.kill: 3,
    Life.attempt: 24,
    Life.attempt_fails: 3,
    Life.attempt_dies: 1,
    Life.machine_fails_or_joins: 1,
    Life.migrate: 1,
    Life.calm: 1,
}


async def live(seed):
    life = Life(seed)
    for happen in life.rng.choices(list(HAPPENINGS), list(HAPPENINGS.values()), k=100):
        await happen(life)
    await life.world.settle()
    if life.sleep:
        await life.hibernate()
    await life.calm()
    await life.remove()
    await life.calm()


@pytest.mark.parametrize("seed", range(25))
async def test_invariants_hold_and_the_shoot_ends_clean(seed):
    await live(seed)


@pytest.mark.parametrize(
    ("module", "name", "broken", "complaint"),
    [
        (workloads, "Hold", lambda name: None, "a rule names an absent class"),
        (steps.Observed, "owned", property(lambda current: current.tracked), "left behind|=="),
        (
            blockers,
            "_counts",
            lambda context, machines, failed, limit: {f"{NAMESPACE}-spot-z1": len(machines)},
            "blockers",
        ),
    ],
    ids=["classes-do-not-wait-for-rules", "what-a-failed-attempt-made-is-forgotten", "healthy-machines-are-blocked"],
)
async def test_a_broken_invariant_is_caught(monkeypatch, module, name, broken, complaint):
    async def live_all():
        for seed in range(25):
            await live(seed)

    monkeypatch.setattr(module, name, broken)
    with pytest.raises(AssertionError, match=complaint):
        await live_all()
