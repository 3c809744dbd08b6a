"""Runs real Gardener programs in place of stand-ins, when the environment names their binaries."""

import json
import os
import signal

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.objects import Resource
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import Process, free_port
from hack.sandbox.site import Site

RESOURCE_MANAGER = os.environ.get("GARDENER_RESOURCE_MANAGER")
API_SERVER = os.environ.get("GARDENER_APISERVER")

_SERVICES = Resource("v1", "Service", "services")
_API_SERVICES = Resource("apiregistration.k8s.io/v1", "APIService", "apiservices")
_GROUPS = ["core/v1", "core/v1beta1", "seedmanagement/v1alpha1", "operations/v1alpha1", "security/v1alpha1"]
# These need a whole landscape: projects, cloud profiles, seeds, credentials.
_PLUGINS_OFF = (
    "DeletionConfirmation,ResourceReferenceManager,ExtensionValidator,ShootDNS,ShootQuotaValidator,"
    "ShootTolerationRestriction,ShootValidator,ShootMutator"
)


class RealResourceManager:
    """Configured as a shoot's own is."""

    def __init__(self, site: Site, seed: ApiServer, shoot: ApiServer, namespace: str) -> None:
        self._site = site
        self._name = f"resource-manager-{namespace}"
        self._process: Process | None = None
        self._connections = {
            "sourceClientConnection": {"kubeconfig": str(seed.kubeconfig), "namespaces": [namespace]},
            "targetClientConnection": {
                "kubeconfig": str(shoot.kubeconfig),
                "namespaces": ["kube-system", "kubernetes-dashboard", "kube-node-lease"],
            },
        }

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
            "controllers": {"managedResources": {"syncPeriod": "1h", "alwaysUpdate": True}},
            **self._connections,
        }
        file = self._site.write(f"{self._name}.json", json.dumps(config))
        process = self._process = self._site.start(self._name, [RESOURCE_MANAGER, f"--config={file}"])
        await process.until(lambda: "Starting workers" in process.output)

    async def stop(self) -> None:
        if self._process:
            await self._process.stop()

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


async def start_api_server(site: Site, garden: ApiServer, etcd: str) -> None:
    """Serve Shoots through the aggregation layer, as a real garden does."""
    port, service = free_port(), {"namespace": "kube-system", "name": "gardener-apiserver"}
    process = site.start(
        "gardener-apiserver",
        [
            API_SERVER,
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
            f"--disable-admission-plugins={_PLUGINS_OFF}",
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
