"""A shoot, its resource manager and the controller's writes, in memory, for testing the pure rollouts.

The resource manager here follows the same rules as the stand-in, and can be stopped at any object.
"""

import copy
import itertools
from dataclasses import dataclass, field, replace

from autoscaler_priority.planning import rollout
from autoscaler_priority.planning.endpoint import Endpoint
from autoscaler_priority.planning.steps import Apply, Delivered, Remove, RolloutState, Track, Wait, Wanted, Yield, ref
from tests import builders

RECREATE = "resources.gardener.cloud/delete-on-invalid-update"
MODE = "resources.gardener.cloud/mode"
KEEP_OBJECT = "resources.gardener.cloud/keep-object"


def wanting(section, **circumstances):
    plan = builders.plan(section)
    assert plan.blockers == [], plan.blockers
    return Wanted(
        config_map=plan.config_map,
        classes=plan.classes,
        external=[entry.name for entry in plan.config.priority_classes if entry.external],
        rules=plan.workloads,
        endpoint=Endpoint("https://seed.example"),
        bundles=plan.managed_resources,
        keep=plan.config.deletion_policy == "Keep",
        **circumstances,
    )


def annotation(obj, name):
    return obj["metadata"].get("annotations", {}).get(name)


@dataclass
class Resource:
    objects: tuple
    delivered: Delivered
    # Without it, a deletion does not wait for the resource manager.
    finalizer: bool = False


@dataclass
class World:
    shoot: dict = field(default_factory=dict)
    resources: dict = field(default_factory=dict)
    inherited: dict = field(default_factory=dict)
    yields: int = 0
    uids: itertools.count = field(default_factory=itertools.count)
    # Called after each change in the shoot.
    watch: object = lambda: None

    def delivered(self):
        found = {name: resource.delivered for name, resource in self.resources.items()}
        for name, state in self.inherited.items():
            current = found.get(name) or Delivered(state=state, exists=False)
            found[name] = replace(current, inherited=frozenset(state.objects))
        return found

    def steps(self, wanted):
        return rollout.next_steps(wanted, self.delivered())

    def control(self, wanted, writes=100):
        """One pass of the controller, killed after so many `writes`. Returns its waits if it got to the end."""
        for _ in range(writes):
            steps = self.steps(wanted)
            if not (step := next((step for step in steps if not isinstance(step, Wait)), None)):
                return steps
            self.write(step)
            wanted = replace(wanted, ranked=False) if isinstance(step, Yield) else wanted
        assert writes < 100, f"the controller keeps writing {step}"
        return None

    def write(self, step):
        match step:
            case Apply(bundle, state):
                resource = self.resources.setdefault(bundle.name, Resource((), Delivered()))
                same = resource.delivered.digest == bundle.digest
                resource.objects = bundle.objects
                fields = {} if same else {"passed": False, "applied": False}
                stored = RolloutState.from_annotations(state.annotations())
                self.change(bundle.name, state=stored, digest=bundle.digest, intact=True, **fields)
            case Track(name, objects):
                inherited = self.inherited.pop(name, None)
                if name in self.resources:
                    self.change(name, tracked=objects)
                if name in self.resources and inherited:
                    self.resources[name].finalizer = True
                    self.change(name, applied=False)
            case Remove(name, keep_objects):
                self.change(name, deleting=True, applied=False, keeps_objects=keep_objects)
                if not self.resources[name].finalizer:
                    del self.resources[name]
            case Yield():
                self.yields += 1

    def change(self, name, **fields):
        self.resources[name].delivered = replace(self.resources[name].delivered, **fields)

    def manage(self, name, *, fail_at=None, cause="connection refused", dies=False):
        """One pass of the resource manager. At object number `fail_at` it gets an error, or `dies`."""
        resource = self.resources[name]
        before = resource.delivered
        if before.deleting:
            self._delete(() if before.keeps_objects else before.tracked)
            del self.resources[name]
            return
        resource.finalizer = True
        if not before.passed:
            self.change(name, begun=True)
        objects = sorted((obj for obj in resource.objects if annotation(obj, MODE) != "Ignore"), key=ref)
        self._delete(before.tracked - set(map(ref, resource.objects)))
        for number, obj in enumerate(objects):
            if number == fail_at and dies:
                return
            if failure := self._apply(obj, cause if number == fail_at else None):
                self.change(name, begun=True, applied=False, failure=failure)
                return
        self.change(name, begun=False, passed=True, applied=True, failure=None, tracked=frozenset(map(ref, objects)))

    def settle(self, wanted):
        for _ in range(20):
            if not self.control(wanted):
                return
            for name in list(self.resources):
                self.manage(name)
        raise AssertionError(f"no end to {self.steps(wanted)}")

    def migrate(self):
        left = {name: rollout.bequeath(name, entry.delivered) for name, entry in self.resources.items()}
        for name, resource in list(self.resources.items()):
            if resource.delivered.deleting:
                self.manage(name)
        stored = {name: RolloutState.from_annotations(state.annotations()) for name, state in left.items() if state}
        self.inherited = stored | self.inherited
        self.resources.clear()

    def of_kind(self, kind):
        return {obj["metadata"]["name"]: obj for obj in self.shoot.values() if obj["kind"] == kind}

    @property
    def classes(self):
        return {name: obj["value"] for name, obj in self.of_kind("PriorityClass").items()}

    @property
    def default(self):
        return next((name for name, obj in self.of_kind("PriorityClass").items() if obj["globalDefault"]), None)

    @property
    def named(self):
        """The classes that the webhook gives to pods."""
        hooks = [hook for obj in self.of_kind("MutatingWebhookConfiguration").values() for hook in obj["webhooks"]]
        return {hook["clientConfig"]["url"].partition("/class=")[2].partition("/")[0] for hook in hooks} - {""}

    @property
    def ranking(self):
        return next((obj["data"]["priorities"] for obj in self.of_kind("ConfigMap").values()), None)

    def put(self, obj):
        uid = self.shoot[ref(obj)]["uid"] if ref(obj) in self.shoot else next(self.uids)
        self.shoot[ref(obj)] = copy.deepcopy(obj) | {"uid": uid}
        self.watch()

    def _apply(self, obj, cause):
        name, live = obj["metadata"]["name"], self.shoot.get(ref(obj))
        described = f'"{obj["apiVersion"]}/{obj["kind"]}/{obj["metadata"].get("namespace", "default")}/{name}"'
        if live and live.get("value") != obj.get("value") and not cause:
            cause = f'PriorityClass.scheduling.k8s.io "{name}" is invalid: value: Forbidden: may not be changed'
        if obj.get("globalDefault") and self.default not in (None, name) and not cause:
            cause = f'priorityclasses "{name}" is forbidden: {self.default} is already marked as default'
        if not cause:
            return self.put(obj)
        if live and ("is invalid" in cause or "denied request" in cause) and annotation(obj, RECREATE):
            self._delete([ref(obj)])
            return f"deleted object {described} because of 'invalid' update error: {cause}"
        return f"error during apply of object {described}: {cause}"

    def _delete(self, refs):
        for entry in sorted(refs):
            if entry in self.shoot and annotation(self.shoot[entry], KEEP_OBJECT) != "true":
                del self.shoot[entry]
                self.watch()
