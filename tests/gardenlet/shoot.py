"""One Shoot beside the real gardenlet, as its owner sees it."""

from autoscaler_priority.gardener.resources import EXTENSIONS, MANAGED_RESOURCES, OPERATION_ANNOTATION, SHOOTS
from autoscaler_priority.kube.objects import CONFIG_MAPS, EVENTS, PODS, Key, Resource
from hack.gardenlet.credentials import connect_to_shoot
from hack.sandbox.processes import until
from tests import builders

PRIORITY_CLASSES = Resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")
EXPANDER = CONFIG_MAPS.path("kube-system", "cluster-autoscaler-priority-expander")
OURS = {"labelSelector": "origin=gardener-extension-autoscaler-priority"}
CRITICAL = {"shoot-platform-critical": 999000000, "shoot-workload-critical": 1000000}
# Every part of the product has something to deliver for this section.
SECTION = builders.rules(spot=100, cpu=10) | {
    "priorityClasses": [{"name": "batch", "value": -5}, {"name": "gold", "value": 900, "allowedNamespaces": ["pay"]}],
    "workloads": [{"namespaces": ["default"], "priorityClassName": "batch"}],
    "headroom": [{"name": "web", "requests": {"cpu": "1"}}],
    "handEdits": "Deny",
}
CLASSES = CRITICAL | {"batch": -5, "gold": 900}

# Generous, as a flow takes about a minute on an idle machine.
FLOW_SECONDS = 900


class Shoot:
    def __init__(self, gardener, name):
        self.gardener = gardener
        self.garden = gardener.garden.admin
        self.name = name
        self.path = SHOOTS.path("garden-dev", name)
        self.namespace = f"shoot--dev--{name}"
        self.seed = gardener.seeds["seed1"]
        self._owner = None

    def manifest(self, section, **fields):
        return builders.shoot(section, name=self.name, seedName=self.seed.name, **fields)

    async def create(self, section, **fields):
        """With `section` False, the Shoot does not list the extension."""
        await self.garden.create(SHOOTS.path("garden-dev"), self.manifest(section, **fields))
        await self.reconciled()

    async def change(self, **spec):
        await self.garden.merge(self.path, {"spec": spec})
        await self.reconciled()

    async def set_section(self, section):
        """With `section` False, the extension is no longer listed."""
        await self.change(extensions=self.manifest(section)["spec"]["extensions"])

    async def operate(self, operation):
        await self.annotate(OPERATION_ANNOTATION, operation)
        await self.reconciled()

    async def migrate(self, seed):
        await self.garden.merge(f"{self.path}/binding", {"spec": {"seedName": seed.name}})
        self.seed = seed
        await self.reconciled("Restore")

    async def annotate(self, key, value):
        await self.garden.merge(self.path, {"metadata": {"annotations": {key: value}}})

    async def status(self):
        return (await self.garden.get(self.path)).get("status", {})

    async def reconciled(self, operation=None):
        """Wait until gardenlet reports success for the current spec, and for that type of operation if one is given."""

        async def succeeded():
            shoot = await self.garden.get(self.path)
            status = shoot.get("status", {})
            last = status.get("lastOperation", {})
            current = status.get("observedGeneration") == shoot["metadata"]["generation"]
            return current and last.get("state") == "Succeeded" and operation in (None, last["type"])

        await self.wait_for(succeeded)
        # The flow may have changed the address or the CA.
        self._owner = None

    async def delete(self):
        await self.annotate("confirmation.gardener.cloud/deletion", "true")
        await self.garden.delete(self.path)

    async def gone(self):
        async def is_gone():
            return not await self.garden.find(self.path)

        await self.wait_for(is_gone)

    async def wait_for(self, check):
        try:
            await until(check, FLOW_SECONDS, interval=1)
        except TimeoutError:
            raise TimeoutError(f"gardenlet says {(await self.status()).get('lastOperation')}") from None

    async def connect(self):
        """Return a client with the kubeconfig that an owner gets. Each new one costs the garden an RSA key."""
        if not self._owner:
            request = {"apiVersion": "authentication.gardener.cloud/v1alpha1", "kind": "AdminKubeconfigRequest"}
            answer = await until(lambda: self.garden.create(f"{self.path}/adminkubeconfig", request), 120)
            address = self.seed.services.address(Key(self.namespace, "kube-apiserver"))
            self._owner = await connect_to_shoot(self.gardener.site, answer["status"]["kubeconfig"], address)
        return self._owner

    async def ranking(self):
        """Return the priority that the autoscaler would give each pool."""
        text = (await (await self.connect()).get(EXPANDER))["data"]["priorities"]
        return {pool: builders.priority_of(f"{self.namespace}-{pool}-z1", text) for pool in ("spot", "cpu")}

    async def classes(self):
        """Return the values of the classes, but for those of Kubernetes, Gardener and the placeholders."""
        listed = await (await self.connect()).items(PRIORITY_CLASSES.path())
        values = {obj["metadata"]["name"]: obj["value"] for obj in listed}
        others = ("system-", "gardener-", "autoscaler-priority-")
        return {name: value for name, value in values.items() if not name.startswith(others)}

    async def class_of_new_pod(self):
        pod = PODS.new({"name": "probe"}, spec={"containers": [{"name": "main", "image": "none"}]})
        admitted = await (await self.connect()).create(PODS.path("default") + "?dryRun=All", pod)
        return admitted["spec"].get("priorityClassName")

    async def delivered(self):
        """Return the metadata of each object that our ManagedResources list, from the shoot."""
        client, found = await self.connect(), {}
        for resource in await self.seed.cluster.admin.items(MANAGED_RESOURCES.path(self.namespace), OURS):
            for entry in resource["status"].get("resources", ()):
                kind = Resource(entry["apiVersion"], entry["kind"], _plural(entry["kind"]))
                obj = await client.get(kind.path(entry.get("namespace", ""), entry["name"]))
                found[f"{entry['kind']}/{entry['name']}"] = obj["metadata"]
        return found

    async def extension(self):
        return await self.seed.cluster.admin.find(EXTENSIONS.path(self.namespace, "autoscaler-priority"))

    async def constraint(self):
        """Return the status and the reason of our constraint on the Shoot."""
        listed = (await self.status()).get("constraints", ())
        ours = (entry for entry in listed if entry["type"] == "AutoscalerPriorityEffective")
        return next(((entry["status"], entry["reason"]) for entry in ours), None)

    async def events(self, reason):
        query = {"fieldSelector": f"involvedObject.name={self.name},reason={reason}"}
        return [event["message"] for event in await self.garden.items(EVENTS.path("garden-dev"), query)]


def _plural(kind):
    name = kind.lower()
    if name.endswith("y"):
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith("s") else f"{name}s"
