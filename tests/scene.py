"""One Shoot in the sandbox, as a test sees it."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from autoscaler_priority.gardener.resources import (
    CLUSTERS,
    EXTENSIONS,
    MACHINE_DEPLOYMENTS,
    MACHINES,
    MANAGED_RESOURCES,
    SHOOTS,
)
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, EVENTS, MUTATING_WEBHOOKS, PODS, SECRETS, Key, timestamp
from hack.sandbox.control_plane import SERVICE_ACCOUNTS
from hack.sandbox.processes import until
from hack.sandbox.removal import remove
from hack.standins import workers
from hack.standins.extension_client import OPERATION
from hack.standins.gardenlet import SYSTEM_COMPONENT
from hack.standins.shoot_objects import KINDS, POLICIES, POLICY_BINDINGS, PRIORITY_CLASSES
from tests import builders

EXPANDER = "cluster-autoscaler-priority-expander"
CONFIG_MAP = CONFIG_MAPS.path("kube-system", EXPANDER)
PUBLISHED = CONFIG_MAPS.path("kube-system", "autoscaler-priority-status")
WEBHOOK = MUTATING_WEBHOOKS.path(name="gardener-extension-autoscaler-priority-shoot")
CRITICAL = {"shoot-platform-critical": 999000000, "shoot-workload-critical": 1000000}
OURS = {"labelSelector": "origin=gardener-extension-autoscaler-priority"}
ASLEEP = {"hibernation": {"enabled": True}}


async def eventually(read, expected, timeout=30):
    """Wait until `read` returns `expected`. On a timeout the failure shows the difference."""

    async def reached():
        return await read() == expected

    try:
        await until(reached, timeout)
    except TimeoutError:
        assert await read() == expected


class Scene:
    def __init__(self, landscape, name, namespace=None):
        self.landscape = landscape
        self.garden, self.seed, self.shoot = landscape.garden.admin, landscape.seed.admin, landscape.shoot.admin
        self.key = Key("garden-dev", name)
        self.gardenlet = landscape.gardenlet(self.key, namespace=namespace, recheck_seconds=0.2)
        self.namespace = self.gardenlet.namespace
        self.manager = self.gardenlet.resource_manager
        self.extension = self.gardenlet.extension
        self.extension.timeout = 60

    async def put(self, section, workers=None, **fields):
        """Create or replace the Shoot in the garden."""
        shoot = builders.shoot(section, workers, name=self.key.name, seedName="sandbox", **fields)
        if await self.garden.find(SHOOTS.path(*self.key)):
            # Not locked to a version, since the controller may be writing its constraint.
            return await self.garden.patch(
                SHOOTS.path(*self.key), [{"op": "add", "path": "/spec", "value": shoot["spec"]}]
            )
        return await self.garden.create(SHOOTS.path(self.key.namespace), shoot)

    async def request(self, section, workers=None, **fields):
        await self.put(section, workers, **fields)
        await self.gardenlet.request()

    async def roll_out(self, section, workers=None, **fields):
        await self.request(section, workers, **fields)
        await self.gardenlet.finish()

    async def status(self):
        return (await self.seed.get(self.extension.path)).get("status", {})

    async def state(self):
        last = (await self.status()).get("lastOperation", {})
        return last.get("type"), last.get("state")

    async def released(self):
        metadata = (await self.extension.read())["metadata"]
        return "finalizers" not in metadata and OPERATION not in metadata["annotations"]

    async def last_error(self):
        async def read():
            return (await self.status()).get("lastError")

        return await until(read)

    async def ranking(self):
        """Each pool's priority, from the ConfigMap in the shoot and the provider's real names."""
        if not (config_map := await self.shoot.find(CONFIG_MAP)):
            return None
        groups = workers.node_groups(self.gardenlet.shoot)
        return {
            pool["name"]: builders.priority_of(group, config_map["data"]["priorities"])
            for group, pool in groups.items()
        }

    async def put_config_map(self, name, **data):
        await self.shoot.apply(CONFIG_MAPS.path("kube-system", name), CONFIG_MAPS.new({"name": name}, data=data))

    async def classes(self):
        listed = await self.shoot.items(PRIORITY_CLASSES.path())
        return {
            obj["metadata"]["name"]: obj["value"] for obj in listed if not obj["metadata"]["name"].startswith("system-")
        }

    async def resources(self):
        listed = await self.seed.items(MANAGED_RESOURCES.path(self.namespace), OURS)
        return {obj["metadata"]["name"].rpartition("-")[2]: obj for obj in listed}

    def resource_path(self, part):
        return MANAGED_RESOURCES.path(self.namespace, f"extension-autoscaler-priority-{part}")

    async def secrets(self):
        return {obj["metadata"]["name"] for obj in await self.seed.items(SECRETS.path(self.namespace), OURS)}

    async def leftovers(self):
        return [*await self.resources(), *await self.secrets()]

    async def stray_secrets(self):
        """Secrets that no ManagedResource names, and names without a Secret."""
        live = [obj for obj in (await self.resources()).values() if "deletionTimestamp" not in obj["metadata"]]
        return await self.secrets() ^ {obj["spec"]["secretRefs"][0]["name"] for obj in live}

    async def events(self, reason):
        query = {"fieldSelector": f"involvedObject.name={self.key.name},reason={reason}"}
        return await self.garden.items(EVENTS.path(self.key.namespace), query)

    async def event(self, reason):
        return (await until(lambda: self.events(reason)))[-1]

    async def constraint(self):
        listed = (await self.garden.get(SHOOTS.path(*self.key))).get("status", {}).get("constraints", ())
        ours = (entry for entry in listed if entry["type"] == "AutoscalerPriorityEffective")
        return next(((entry["status"], entry["reason"], entry["message"]) for entry in ours), None)

    async def constraint_reason(self):
        constraint = await self.constraint()
        return constraint and constraint[1]

    async def published(self):
        found = await self.shoot.find(PUBLISHED)
        return found and json.loads(found["data"]["status"])

    async def deny(self, resource, condition, operations=("CREATE", "UPDATE"), **rule):
        """Put a policy of the owner's into the shoot. It answers 422, as policies do unless told otherwise."""
        rule |= {"apiGroups": ["*"], "apiVersions": ["*"], "resources": [resource], "operations": list(operations)}
        spec = {"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": f"!({condition})"}]}
        # With this label, `clear` removes it.
        metadata = {"name": "owners-policy", "labels": {"resources.gardener.cloud/managed-by": "test"}}
        binding = POLICY_BINDINGS.new(metadata, spec={"policyName": "owners-policy", "validationActions": ["Deny"]})
        await self.landscape.shoot.apply([POLICIES.new(metadata, spec=spec), binding])
        # An API server reloads its policies once a second.
        await asyncio.sleep(1.5)

    async def deny_updates(self, name, path):
        await self.deny("*", "true", ["UPDATE"], resourceNames=[name])

        async def refused():
            try:
                await self.landscape.manager_account.client.merge(f"{path}?dryRun=All", {})
            except ApiError as error:
                return error.status == 422
            return False

        await until(refused)

    async def machine(self, name, group, phase, state, code=None, *, seconds_ago=0):
        """Create or update a Machine of a group such as spot-z1, whose create is in `state`."""
        metadata = {"name": name, "labels": {"name": f"{self.namespace}-{group}"}}
        path = MACHINES.path(self.namespace, name)
        await self.seed.apply(path, MACHINES.new(metadata, spec={}))
        operation = {"type": "Create", "state": state, "errorCode": code, "description": "account 1234 said no"}
        operation["lastUpdateTime"] = timestamp(datetime.now(UTC) - timedelta(seconds=seconds_ago))
        await self.seed.merge(
            f"{path}/status", {"status": {"currentStatus": {"phase": phase}, "lastOperation": operation}}
        )

    async def failed_machine(self, name="failed", group="spot-z1"):
        await self.machine(name, group, "CrashLoopBackOff", "Failed", "Internal", seconds_ago=61)

    async def pod(self, namespace, name="probe", labels=None, *, cpu=None, dry_run=True, **spec):
        """Create a pod in the shoot, and return it as admitted."""
        await self.landscape.shoot.namespace(namespace)
        await self.shoot.apply(SERVICE_ACCOUNTS.path(namespace, "default"), SERVICE_ACCOUNTS.new({"name": "default"}))
        container = {"name": "main", "image": "none"} | ({"resources": {"requests": {"cpu": cpu}}} if cpu else {})
        spec = {"containers": [container], "terminationGracePeriodSeconds": 0} | spec
        pod = PODS.new({"name": name, "labels": labels or {}}, spec=spec)
        return await self.shoot.create(PODS.path(namespace) + ("?dryRun=All" if dry_run else ""), pod)

    async def pod_class(self, namespace, labels=None):
        return (await self.pod(namespace, labels=labels))["spec"].get("priorityClassName")

    async def delete_all(self, *resources, query=None):
        for resource in resources:
            for obj in await self.shoot.items(resource.path(), query):
                try:
                    await self.shoot.delete(resource.path(*Key.of(obj)))
                except ApiError:
                    # Our own guard refuses anyone else.
                    await self.landscape.manager_account.client.delete(resource.path(*Key.of(obj)))

    async def clear(self):
        await self.manager.stop()
        if await self.garden.find(SHOOTS.path(*self.key)):
            await remove(self.garden, SHOOTS.path(*self.key))
        for resource in (EXTENSIONS, MANAGED_RESOURCES, SECRETS, MACHINE_DEPLOYMENTS, MACHINES):
            listed = await self.seed.items(resource.path(self.namespace))
            await asyncio.gather(*(remove(self.seed, resource.path(*Key.of(obj))) for obj in listed))
        await self.seed.delete(CLUSTERS.path(name=self.namespace))
        await self.delete_all(*KINDS.values(), query={"labelSelector": "resources.gardener.cloud/managed-by"})
        for path in (
            CONFIG_MAP,
            SYSTEM_COMPONENT,
            *(PRIORITY_CLASSES.path(name=name) for name in await self.classes()),
        ):
            await self.shoot.delete(path)
