"""The rollouts' invariants, under any order of edits, passes, faults, hibernation, migration and restarts."""

import random
from dataclasses import replace

import pytest

from autoscaler_priority.planning import expander
from autoscaler_priority.planning.managed_resource import WORKLOADS
from autoscaler_priority.planning.steps import Wanted, blocks, ref
from tests.builders import rules
from tests.world import World, wanting

DENIED = "ValidatingAdmissionPolicy 'theirs' denied request"
DEMOTED = expander.config_map({0: [".*"], 1: ["cpu"]})


def random_section(rng):
    names = rng.sample("abc", rng.randint(0, 3))
    default = rng.choice([None, None, *names])
    classes = [{"name": name, "value": rng.choice([1, 1, 2]), "globalDefault": name == default} for name in names]
    for entry in classes:
        entry |= {"allowedNamespaces": ["team"]} if entry["name"] != default and rng.random() < 0.2 else {}
    workloads = [{"namespaces": [name], "priorityClassName": name} for name in names if rng.random() < 0.7]
    ranking = rules(spot=rng.randint(1, 2)) if rng.random() < 0.7 else {}
    return ranking | {"criticalPriorityClasses": False, "priorityClasses": classes, "workloads": workloads}


class Run:
    """One shoot's life. Each method is something that can happen to it."""

    def __init__(self, seed, sections):
        self.rng, self.sections = random.Random(seed), sections
        self.world = World(watch=self.check)
        self.wanted, self.asleep, self.demoted, self.gone = Wanted(leaving=True), False, False, True
        # The uid of each class, and the rules, that were in force and that no edit has touched since.
        self.steady, self.steady_rules = {}, set()
        self.hurried = None

    @property
    def now(self):
        demoted = DEMOTED if self.demoted and self.wanted.config_map else None
        return replace(self.wanted, asleep=self.asleep, demoted=demoted)

    def check(self):
        world = self.world
        # After a removal in its sleep, the waking shoot loses webhook and classes in one go, before it has nodes.
        if self.hurried is None or self.hurried is not world.resources.get(WORKLOADS):
            assert world.named <= world.classes.keys(), "a rule names an absent class"
        assert self.steady_rules <= world.named, "a rule was withdrawn although its class never left"
        uids = {name: obj["uid"] for name, obj in world.of_kind("PriorityClass").items()}
        assert self.steady.items() <= uids.items(), "a class was deleted although no edit touched it"

    def edit(self, wanted=None):
        # gardenlet cannot change an Extension that is being deleted.
        if self.wanted.leaving and not self.gone:
            return
        before, self.wanted, self.gone = self.wanted, wanted or self.rng.choice(self.sections), False
        same = {(entry.name, entry.value) for entry in before.classes} & {
            (e.name, e.value) for e in self.wanted.classes
        }
        self.steady = {name: uid for name, uid in self.steady.items() if name in dict(same)}
        self.steady_rules &= self.steady.keys() & {rule.priority_class_name for rule in self.wanted.rules.values()}

    def remove(self):
        if not self.gone:
            self.edit(Wanted(leaving=True))

    def control(self, writes=100):
        if self.gone:
            return
        waits = self.world.control(self.now, writes)
        if self.now.hurried:
            self.hurried = self.world.resources.get(WORKLOADS)
        if waits is None:
            return
        if self.wanted.leaving:
            self.gone = not waits or self.asleep
            assert not self.gone or all(entry.deleting for entry in self.world.delivered().values())
        elif not any(map(blocks, waits)):
            self.succeeded()

    def succeeded(self):
        world, wanted = self.world, self.wanted
        assert world.classes == {entry.name: entry.value for entry in wanted.classes}
        assert world.default == next((entry.name for entry in wanted.classes if entry.global_default), None)
        assert world.named == {rule.priority_class_name for rule in wanted.rules.values()}
        assert world.ranking in [
            config_map and config_map["data"]["priorities"]
            for config_map in (wanted.config_map, wanted.config_map and DEMOTED)
        ]
        gating = [obj for bundle in wanted.bundles if bundle.gates_ready for obj in bundle.objects]
        assert [world.shoot.get(ref(obj), {}).get("spec") for obj in gating] == [obj["spec"] for obj in gating]
        self.steady = {name: obj["uid"] for name, obj in world.of_kind("PriorityClass").items()}
        self.steady_rules = set(world.named)

    def restart(self):
        self.control(self.rng.randint(1, 3))

    def manage(self, **fault):
        if self.world.resources and not self.asleep:
            self.world.manage(self.rng.choice(sorted(self.world.resources)), **fault)

    def fail(self):
        self.control()
        self.manage(fail_at=self.rng.randint(0, 2), cause=self.rng.choice([DENIED, "connection refused"]))
        # Only the latest failure is on record, so the controller must see each.
        self.control()

    def die(self):
        if not any(entry.failure for entry in self.world.delivered().values()):
            self.manage(fail_at=self.rng.randint(0, 2), dies=True)

    def calm(self):
        """Nothing goes wrong for a while."""
        if not self.asleep and not self.gone:
            self.world.settle(self.now)
            self.control()
            config_map = self.now.demoted or self.now.config_map
            assert self.world.ranking == (config_map and config_map["data"]["priorities"])

    def hibernate(self):
        self.asleep = not self.asleep and self.rng.random() < 0.5

    def demote(self):
        self.demoted = not self.demoted

    def migrate(self):
        if not self.wanted.leaving:
            self.world.migrate()


@pytest.fixture(scope="module")
def sections():
    rng = random.Random(0)
    return [wanting(random_section(rng)) for _ in range(60)]


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 50, 100)], ids=str)
def test_invariants_hold_and_it_converges(sections, seeds):
    for seed in seeds:
        run = Run(seed, sections)
        weights = {run.edit: 3, run.remove: 1, run.control: 10, run.restart: 3, run.manage: 20, run.fail: 3}
        weights |= {run.die: 1, run.hibernate: 2, run.demote: 1, run.migrate: 1, run.calm: 2}
        for happen in run.rng.choices(list(weights), list(weights.values()), k=120):
            happen()

        run.asleep = False
        for last in (run.now, Wanted(leaving=True)):
            run.gone = True
            run.edit(last)
            run.world.settle(run.now)
            run.succeeded()
            assert (
                run.world.shoot.keys() - {ref(obj) for entry in run.world.resources.values() for obj in entry.objects}
                == set()
            )
        assert (run.world.shoot, run.world.resources, run.world.inherited) == ({}, {}, {}), f"orphans with seed {seed}"
