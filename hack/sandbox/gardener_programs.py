"""Runs real Gardener programs in place of stand-ins, when the environment names their binaries."""

import json
import os
import signal

from autoscaler_priority.gardener.resources import MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube.objects import Resource
from hack.sandbox.control_plane import ApiServer, Identity
from hack.sandbox.processes import Process, free_port
from hack.sandbox.site import Site
from hack.standins.shoot_objects import CACHED_NAMESPACES

RESOURCE_MANAGER = os.environ.get("GARDENER_RESOURCE_MANAGER")
API_SERVER = os.environ.get("GARDENER_APISERVER")

_PASS_ENDINGS = ("Finished", "Reconciler error", "Deletion is still pending", "Skipping reconciliation")
_SERVICES = Resource("v1", "Service", "services")
_API_SERVICES = Resource("apiregistration.k8s.io/v1", "APIService", "apiservices")
_GROUPS = ["core/v1", "core/v1beta1", "seedmanagement/v1alpha1", "operations/v1alpha1", "security/v1alpha1"]
# These need a whole landscape: projects, cloud profiles, seeds, credentials.
_PLUGINS_OFF = (
    "DeletionConfirmation,ResourceReferenceManager,ExtensionValidator,ShootDNS,ShootQuotaValidator,"
    "ShootTolerationRestriction,ShootValidator,ShootMutator"
)


class RealResourceManager:
    """Configured as a shoot's own is. The stand-in's `recheck_seconds` and `health_lag_seconds` mean nothing to it."""

    def __init__(self, site: Site, seed: ApiServer, identity: Identity, namespace: str) -> None:
        # Who it is in the shoot, from its next start on.
        self.identity = identity
        self._site = site
        self._seed = seed
        self._namespace = namespace
        self._name = f"resource-manager-{namespace}"
        self._process: Process | None = None

    async def start(self) -> None:
        if self._process and self._process.running:
            return
        listeners = {
            name: {"bindAddress": "127.0.0.1", "port": free_port()} for name in ("webhooks", "healthProbes", "metrics")
        }
        config = {
            "apiVersion": "resourcemanager.config.gardener.cloud/v1alpha1",
            "kind": "ResourceManagerConfiguration",
            "leaderElection": {"leaderElect": False},
            "server": listeners
            | {"webhooks": listeners["webhooks"] | {"tls": {"serverCertDir": str(self._site.folder)}}},
            "controllers": {
                # It passes over an unknown key in silence, and would then heal every minute.
                "managedResource": {"syncPeriod": "1h", "alwaysUpdate": True, "concurrentSyncs": 20},
                "health": {"syncPeriod": "1m"},
                "tokenRequestor": {"enabled": True, "class": "shoot"},
            },
            "sourceClientConnection": {"kubeconfig": str(self._seed.kubeconfig), "namespaces": [self._namespace]},
            "targetClientConnection": {"kubeconfig": str(self.identity.kubeconfig), "namespaces": CACHED_NAMESPACES},
        }
        file = self._site.write(f"{self._name}.json", json.dumps(config))
        process = self._process = self._site.start(self._name, [RESOURCE_MANAGER, f"--config={file}"])
        await process.until(lambda: "Starting workers" in process.output)

    async def stop(self) -> None:
        if self._process:
            await self._process.stop()

    async def resync(self) -> None:
        """Wait for a pass over every ManagedResource. A restart brings that about without a write to any of them."""
        await self.stop()
        listed = await self._seed.admin.items(MANAGED_RESOURCES.path(self._namespace))
        names = {obj["metadata"]["name"] for obj in listed if not obj["spec"].get("class")}
        await self.start()
        process = self._process
        assert process

        def passed() -> set[str]:
            lines = (json.loads(line) for line in process.output.splitlines() if line[:1] + line[-1:] == "{}")
            own = (line for line in lines if line.get("controller") == "managedresource")
            return {line["name"] for line in own if line["msg"].startswith(_PASS_ENDINGS)}

        await process.until(lambda: names <= passed())

    def pause(self) -> None:
        assert self._process
        self._process.send(signal.SIGSTOP)

    def resume(self) -> None:
        assert self._process
        self._process.send(signal.SIGCONT)


def aggregation_flags(site: Site) -> list[str]:
    return [
        f"--requestheader-client-ca-file={site.ca}",
        "--requestheader-username-headers=X-Remote-User",
        "--requestheader-group-headers=X-Remote-Group",
        "--requestheader-extra-headers-prefix=X-Remote-Extra-",
        f"--proxy-client-cert-file={site.client_certificate}",
        f"--proxy-client-key-file={site.client_key}",
    ]


async def start_api_server(
    site: Site, garden: ApiServer, etcd: str, program: object = API_SERVER, plugins_off: str = _PLUGINS_OFF
) -> None:
    """Serve Shoots through the aggregation layer, as a real garden does."""
    port, service = free_port(), {"namespace": "kube-system", "name": "gardener-apiserver"}
    process = site.start(
        "gardener-apiserver",
        [
            program,
            f"--etcd-servers={etcd}",
            "--bind-address=127.0.0.1",
            f"--secure-port={port}",
            f"--tls-cert-file={site.certificate}",
            f"--tls-private-key-file={site.key}",
            "--cluster-identity=sandbox",
            *(
                f"--{flag}={garden.kubeconfig}"
                for flag in ("kubeconfig", "authentication-kubeconfig", "authorization-kubeconfig")
            ),
            f"--disable-admission-plugins={plugins_off}",
            "--feature-gates=WatchList=false",
        ],
        {"KUBE_FEATURE_WatchListClient": "false"},
    )
    external = _SERVICES.new(service, spec={"type": "ExternalName", "externalName": "localhost"})
    await garden.admin.create(_SERVICES.path("kube-system"), external)
    for name, _, version in (entry.partition("/") for entry in _GROUPS):
        spec = {
            "group": f"{name}.gardener.cloud",
            "version": version,
            "service": service | {"port": port},
            "caBundle": site.ca_bundle,
            "groupPriorityMinimum": 10000,
            "versionPriority": 10,
        }
        await garden.admin.create(
            _API_SERVICES.path(), _API_SERVICES.new({"name": f"{version}.{spec['group']}"}, spec=spec)
        )
    await process.until(lambda: garden.admin.get(SHOOTS.path()))
