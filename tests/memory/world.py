"""What a test does to one shoot, as its owner, gardenlet and the machine controller, and what it can see."""

import itertools

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.features.hooks import Switches
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
)
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import SECRETS, Key, timestamp
from autoscaler_priority.planning import report
from autoscaler_priority.reporting import constraints
from tests import builders
from tests.memory.controller import Controller
from tests.memory.resource_manager import ResourceManager
from tests.memory.store import Connection, FakeClock, Killed, Store

NAMESPACE = "shoot--dev--web"
KEY = Key(NAMESPACE, "autoscaler-priority")
EXTENSION = EXTENSIONS.path(*KEY)
CLUSTER = CLUSTERS.path(name=NAMESPACE)
GARDENERS = MANAGED_RESOURCES.path(NAMESPACE, "shoot-core-cluster-autoscaler")
EXPANDER = "cluster-autoscaler-priority-expander"
PREFIX = "extension-autoscaler-priority-"
ASLEEP = {"hibernation": {"enabled": True}}


def resource_path(name):
    return MANAGED_RESOURCES.path(NAMESPACE, PREFIX + name)


class World:
    def __init__(self, landscape=None, switches=None):
        self.clock = FakeClock()
        self.store = Store(self.clock)
        self.seed = Connection(self.store)
        self.manager = ResourceManager(self.store)
        self.landscape, self.switches = landscape or Landscape(), switches or Switches()
        self.ca_bundle, self.emergency_stop = "", False
        self.cloud_profile = {}
        # Why the shoot cannot be looked into, if it cannot.
        self.unreachable = None
        self.events = []
        # The seconds after which the last reconcile asked for the next.
        self.requeue_after = None
        self.restart()

    # The owner and gardenlet.

    def begin_flow(self, section, workers=None, *, operation=None, metadata=None, **spec):
        """Write the Cluster, as gardenlet does long before it asks the extension. The first flow is a Create."""
        operation = operation or ("Reconcile" if CLUSTER in self.store.objects else "Create")
        self.clock.seconds += 1
        shoot = builders.shoot(section, workers, **spec)
        shoot["metadata"] |= {"uid": "web"} | (metadata or {})
        last = {"type": operation, "state": "Processing", "lastUpdateTime": timestamp(self.clock.now())}
        shoot["status"] = {"lastOperation": last}
        self.store.put(CLUSTER, CLUSTERS.new({}, spec={"shoot": shoot, "cloudProfile": self.cloud_profile}))

    def end_flow(self, state="Succeeded"):
        self.store.patch(CLUSTER, {"spec": {"shoot": {"status": {"lastOperation": {"state": state}}}}})

    def request(self, section, workers=None, **fields):
        """With `section` False, the Extension is deleted."""
        self.begin_flow(section, workers, **fields)
        if section is False:
            self.store.delete(EXTENSION)
            return
        spec = {"type": "autoscaler-priority"} | ({} if section is None else {"providerConfig": section})
        self.store.put(EXTENSION, self.store.objects.get(EXTENSION, EXTENSIONS.new({})) | {"spec": spec})
        self._annotate("reconcile")

    async def roll_out(self, section, workers=None, **fields):
        self.request(section, workers, **fields)
        await self.settle()
        self.end_flow()

    async def migrate(self):
        """To another seed, up to the request to restore. Only the Extension's spec and state move."""
        self._annotate("migrate")
        while self.extension.annotation:
            await self.reconcile()
            self.attempt_all()
            self.clock.seconds += 2
        old = self.store.objects[EXTENSION]
        self.store.delete(EXTENSION)
        self.store.put(EXTENSION, EXTENSIONS.new({}, spec=old["spec"], status={"state": old["status"].get("state")}))
        self._annotate("restore")
        self.restart()

    def let_gardener_have_config_map(self, has=True):
        status = {"resources": [{"kind": "ConfigMap", "name": EXPANDER}] if has else []}
        self.store.put(GARDENERS, MANAGED_RESOURCES.new({}, spec={}, status=status))

    def _annotate(self, operation):
        annotations = {"gardener.cloud/operation": operation, "gardener.cloud/timestamp": timestamp(self.clock.now())}
        self.store.patch(EXTENSION, {"metadata": {"annotations": annotations}})

    # The machine controller.

    def machine_deployment(self, group, replicas, *, machine_class="first", zone_label=True, ready=0):
        """Create or update a node group such as spot-z1."""
        pool, _, zone = group.rpartition("-")
        labels = {"topology.ebs.csi.aws.com/zone": zone} if zone_label else {}
        machine = {"class": {"name": f"{group}-{machine_class}"}, "nodeTemplate": {"metadata": {"labels": labels}}}
        spec = {"replicas": replicas, "template": {"spec": machine}}
        metadata, status = {"labels": {"worker.gardener.cloud/pool": pool}}, {"readyReplicas": ready}
        deployment = MACHINE_DEPLOYMENTS.new(metadata, spec=spec, status=status)
        self.store.put(MACHINE_DEPLOYMENTS.path(NAMESPACE, f"{NAMESPACE}-{group}"), deployment)

    def machine(self, name, group, phase, state, code=None, updated=None):
        path = MACHINES.path(NAMESPACE, name)
        operation = {"type": "Create", "state": state, "errorCode": code}
        status = {
            "currentStatus": {"phase": phase},
            "lastOperation": operation | {"lastUpdateTime": updated or timestamp(self.clock.now())},
        }
        new = MACHINES.new({"labels": {"name": f"{NAMESPACE}-{group}"}})
        self.store.put(path, self.store.objects.get(path, new) | {"status": status})
        if phase in ("Pending", "Running"):
            self.store.patch(path, {"metadata": {"labels": {"node": f"node-{name}"}}})

    def fail_machine(self, name="failed", group="spot-z1"):
        """A create that has stayed failed for longer than the grace."""
        self.machine(name, group, "CrashLoopBackOff", "Failed", "Internal")
        self.clock.seconds += 61

    def delete_machine(self, name="failed"):
        self.store.delete(MACHINES.path(NAMESPACE, name))

    # The controller and the resource manager.

    def restart(self):
        self.controller = Controller(self)

    async def reconcile(self, *, killed_after=None):
        """One reconcile. A conflict ends it, as does a kill after so many writes. Return whether it got to its end."""
        hook, writes = self.seed.before_write, itertools.count()

        def before_write(method, path):
            if next(writes) == killed_after:
                raise Killed
            hook(method, path)

        self.seed.before_write = before_write
        try:
            self.requeue_after = await self.controller.reconciler.reconcile(KEY)
            return True
        except Killed:
            self.restart()
        except ApiError as error:
            if error.status != 409:
                raise
        finally:
            self.seed.before_write = hook
        return False

    def attempt(self, name, **fault):
        self.manager.attempt(resource_path(name), **fault)

    def attempt_all(self):
        for name in self.resources:
            self.attempt(name)
        self.controller.visitor.visit()

    async def settle(self):
        """Take turns until nothing changes, or only a failure repeats. A sleeping shoot has no resource manager."""
        seen = []
        for _ in range(40):
            await self.reconcile()
            if not self.asleep:
                self.attempt_all()
            self.clock.seconds += 2
            seen.append(self._snapshot())
            if seen[-4:] == [seen[-1]] * 4 or (seen[-2:] == [seen[-1]] * 2 and self._is_calm()):
                return
        raise AssertionError(f"the controller does not come to rest: {self.seed.requests[-5:]}")

    def _snapshot(self):
        extension = self.store.objects.get(EXTENSION, {})
        observed = self.controller.delivery.observed(NAMESPACE)
        resources = {name: (it.phase, it.digest, it.failure, it.record) for name, it in observed.items()}
        return extension.get("status"), resources, dict(self.manager.shoot), self.controller.visitor.answers(NAMESPACE)

    def _is_calm(self):
        observed = self.controller.delivery.observed(NAMESPACE).values()
        return (self.extension is None or self.ready) and not any(it.troubled or it.deleting for it in observed)

    # What can be seen.

    @property
    def asleep(self):
        return "hibernation" in self.store.objects[CLUSTER]["spec"]["shoot"]["spec"]

    @property
    def extension(self):
        return Extension.from_json(self.store.objects[EXTENSION]) if EXTENSION in self.store.objects else None

    @property
    def ready(self):
        return self.extension is not None and not self.extension.needs_reconcile

    @property
    def status(self):
        return report.from_json(self.extension.provider_status)

    @property
    def constraint(self):
        return constraints.desired(self.status, self.extension.last_error)[0]

    def messages(self, reason):
        return [event.message for event in self.events if event.reason == reason]

    @property
    def resources(self):
        names = (obj["metadata"]["name"] for obj in self.store.under(MANAGED_RESOURCES.path(NAMESPACE)))
        return sorted(name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX))

    @property
    def failing(self):
        return [name for name, current in self.controller.delivery.observed(NAMESPACE).items() if current.failure]

    @property
    def leftovers(self):
        """All of ours in the seed's namespace."""
        return [*self.resources, *(obj["metadata"]["name"] for obj in self.store.under(SECRETS.path(NAMESPACE)))]

    @property
    def shoot(self):
        return self.manager.shoot

    @property
    def classes(self):
        """Without those that only the extension's own pods use."""
        listed = self.manager.of_kind("PriorityClass").items()
        return {name: obj["value"] for name, obj in listed if not name.startswith("gardener-")}

    @property
    def default(self):
        return next(
            (name for name, obj in self.manager.of_kind("PriorityClass").items() if obj.get("globalDefault")), None
        )

    @property
    def named(self):
        """The classes that the webhook gives to pods."""
        hooks = [
            hook for obj in self.manager.of_kind("MutatingWebhookConfiguration").values() for hook in obj["webhooks"]
        ]
        return {hook["clientConfig"]["url"].partition("/class=")[2].partition("/")[0] for hook in hooks} - {""}

    @property
    def config_map(self):
        return self.manager.of_kind("ConfigMap").get(EXPANDER)

    @property
    def ranking(self):
        """The priorities of the two usual pools, as the autoscaler reads them."""
        if not self.config_map:
            return None
        text = self.config_map["data"]["priorities"]
        return {pool: builders.priority_of(f"{NAMESPACE}-{pool}-z1", text) for pool in ("spot", "cpu")}

    @property
    def blockers(self):
        """How many anchors the shoot has, by pool and zone, such as {"spot-z1": 2}."""
        specs = [job["spec"] for job in self.manager.of_kind("Job").values()]
        anchors = [spec for spec in specs if "anchor" in spec["template"]["metadata"]["labels"].values()]
        return {"-".join(it["template"]["spec"]["nodeSelector"].values()): it["parallelism"] for it in anchors}

    @property
    def placeholders(self):
        listed = self.manager.of_kind("Deployment").items()
        return {name.rpartition("headroom-")[2]: obj["spec"]["replicas"] for name, obj in listed}
