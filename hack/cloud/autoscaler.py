"""Runs the real cluster autoscaler and scheduler on a shoot's API server, with the fake cloud as their provider."""

import contextlib
import copy
import itertools
import json
import os
import time
from collections.abc import AsyncIterator, Sequence

from autoscaler_priority.kube.objects import PODS, Json, Key
from hack.cloud.clock import MINUTE, Clock
from hack.cloud.groups import groups_of
from hack.cloud.machines import Cloud
from hack.cloud.mirrors import ShootNodes
from hack.cloud.provider import Provider
from hack.sandbox.binaries import binary
from hack.sandbox.control_plane import SERVICE_ACCOUNTS, ApiServer
from hack.sandbox.processes import Process, free_port, until
from hack.sandbox.site import Site
from hack.standins.gardenlet import CLOUD_PROFILE

BINARY = os.environ.get("CLUSTER_AUTOSCALER")
# The plugin would taint every template as not ready.
SHOOT_FLAGS = ["--disable-admission-plugins=TaintNodesByCondition"]

# The flag, its field in spec.kubernetes.clusterAutoscaler, and Gardener's default.
_DURATIONS = (
    ("scan-interval", "scanInterval", 10),
    ("max-node-provision-time", "maxNodeProvisionTime", 20 * MINUTE),
    ("initial-node-group-backoff-duration", "initialNodeGroupBackoffDuration", 5 * MINUTE),
    ("max-node-group-backoff-duration", "maxNodeGroupBackoffDuration", 30 * MINUTE),
    ("node-group-backoff-reset-timeout", "nodeGroupBackoffResetTimeout", 180 * MINUTE),
    ("scale-down-unneeded-time", "scaleDownUnneededTime", 30 * MINUTE),
    ("scale-down-delay-after-add", "scaleDownDelayAfterAdd", 60 * MINUTE),
    ("scale-down-delay-after-delete", "scaleDownDelayAfterDelete", 0),
    ("scale-down-delay-after-failure", "scaleDownDelayAfterFailure", 3 * MINUTE),
    ("new-pod-scale-up-delay", "newPodScaleUpDelay", 0),
)
# Real seconds for which the autoscaler passes over new pods. No flag sets them.
_POD_AGE, _GPU_POD_AGE = 2, 30
_NUMBERS = itertools.count(1)


def gardener_flags(shoot: Json, clock: Clock) -> list[str]:
    """Gardener's defaults are scaled. A duration that the Shoot sets is real, as the extension reads it too."""
    settings = shoot["spec"]["kubernetes"].get("clusterAutoscaler", {})
    expanders = settings.get("expander", "least-waste").split(",")
    if "priority" not in expanders and any("priority" in pool for pool in shoot["spec"]["provider"]["workers"]):
        expanders.insert(0, "priority")
    return [
        f"--expander={','.join(expanders)}",
        "--skip-nodes-with-system-pods=false",
        "--skip-nodes-with-local-storage=false",
        "--expendable-pods-priority-cutoff=-10",
        "--balance-similar-node-groups=true",
        "--ignore-taint=node.gardener.cloud/critical-components-not-ready",
        f"--scale-down-utilization-threshold={settings.get('scaleDownUtilizationThreshold', 0.5)}",
        "--v=2",
        *(f"--{flag}={settings.get(field) or clock.duration(default)}" for flag, field, default in _DURATIONS),
    ]


def grpc_flags(site: Site, address: str) -> list[str]:
    config = site.write("cloud-config.json", json.dumps({"address": address, "grpc_timeout": "30s"}))
    # By default the autoscaler listens on every interface.
    return [f"--address=127.0.0.1:{free_port()}", "--cloud-provider=externalgrpc", f"--cloud-config={config}"]


def pod(cpu: str = "3", **spec: object) -> Json:
    """By default it needs a node of four CPUs to itself."""
    container = {"name": "main", "image": "none", "resources": {"requests": {"cpu": cpu}}}
    return PODS.new({}, spec={"containers": [container]} | spec)


class AutoscaledCluster:
    """A shoot whose nodes come from `cloud`. `provider.requests` is what the autoscaler asked for."""

    process: Process

    def __init__(self, site: Site, server: ApiServer, cloud: Cloud, provider: Provider, flags: list[str]) -> None:
        self.server = server
        self.cloud = cloud
        self.clock = cloud.clock
        self.provider = provider
        self._site = site
        self._flags = flags
        self._namespaces: set[str] = set()
        self._pods: list[Key] = []

    async def start(self) -> None:
        """Start the autoscaler. It takes the pods that wait by now as one burst."""
        self.process = self._site.start("cluster-autoscaler", [BINARY, *self._flags])
        await self.scans(2)

    async def stop(self) -> None:
        if hasattr(self, "process"):
            await self.process.stop()
        for key in self._pods:
            await self.server.admin.delete(PODS.path(*key))

    async def scans(self, count: int) -> None:
        """Wait until that many whole scans have begun and ended."""
        wanted = self.provider.scans + count
        await self.process.until(lambda: self.provider.scans > wanted)

    async def add_pod(self, manifest: Json) -> Json:
        """Create a pod, and return it once the scheduler has bound it or given up on it."""
        manifest = copy.deepcopy(manifest)
        metadata = manifest.setdefault("metadata", {})
        key = Key(metadata.setdefault("namespace", "default"), metadata.setdefault("name", f"pod-{next(_NUMBERS)}"))
        # No kubelet confirms a deletion.
        manifest["spec"]["terminationGracePeriodSeconds"] = 0
        if key.namespace not in self._namespaces:
            await self.server.namespace(key.namespace)
            account = SERVICE_ACCOUNTS.new({"name": "default"})
            await self.server.admin.apply(SERVICE_ACCOUNTS.path(key.namespace, "default"), account)
            self._namespaces.add(key.namespace)
        await self.server.admin.create(PODS.path(key.namespace), manifest)
        self._pods.append(key)

        async def judged() -> Json | None:
            found = await self.server.admin.get(PODS.path(*key))
            return found if found["status"].get("conditions") else None

        return await until(judged, 90, interval=0.1)

    async def grows(self, manifest: Json) -> str | None:
        """The pool that is asked to grow for this pod, if any. Pod and request leave no trace, so ask again at will.

        It takes about 3 real seconds, and 30 for a pod that asks for a GPU.
        """
        self.provider.delivers, seen = False, len(self.provider.requests)
        try:
            created = await self.add_pod(manifest)
            ripe = time.monotonic() + (_GPU_POD_AGE if "nvidia.com/gpu" in _resources(created) else _POD_AGE)
            await self.process.until(lambda: self.provider.requests[seen:] or time.monotonic() > ripe)
            if not self.provider.requests[seen:]:
                await self.scans(3)
            await self.server.admin.delete(PODS.path(*Key.of(created)))
            await self.scans(2)
        finally:
            self.provider.delivers = True
        return next((group.pool for group in self.provider.requests[seen:]), None)


def _resources(manifest: Json) -> set[str]:
    containers = [*manifest["spec"]["containers"], *manifest["spec"].get("initContainers", ())]
    return {name for container in containers for name in container["resources"].get("requests", ())}


@contextlib.asynccontextmanager
async def autoscaled(
    site: Site,
    server: ApiServer,
    shoot: Json,
    clock: Clock,
    *,
    cloud_profile: Json = CLOUD_PROFILE,
    flags: Sequence[str] = (),
) -> AsyncIterator[AutoscaledCluster]:
    """The scheduler runs at once, and the autoscaler from `start` on. Its back-off lives in memory: use one a case.

    `server` must run with SHOOT_FLAGS.
    """
    groups = groups_of(shoot, cloud_profile)
    cloud = Cloud(groups, clock, [ShootNodes(server.admin)])
    provider = Provider(cloud)
    common = [f"--kubeconfig={server.kubeconfig}", "--leader-elect=false"]
    async with cloud.running(), provider.serving(server.admin) as address, contextlib.AsyncExitStack() as stack:
        local = [
            *grpc_flags(site, address),
            # Each scan writes the status ConfigMap, and scans come fast.
            "--kube-client-qps=200",
            "--kube-client-burst=400",
        ]
        scheduler = site.start("scheduler", [await binary("kube-scheduler"), *common, "--secure-port=0"])
        stack.push_async_callback(scheduler.stop)
        cluster = AutoscaledCluster(
            site, server, cloud, provider, [*common, *local, *gardener_flags(shoot, clock), *flags]
        )
        stack.push_async_callback(cluster.stop)
        yield cluster
