"""The garden: its API servers, Gardener's controller manager and seed authorizer, and what they start with."""

import io
import json
import string
import tarfile
from base64 import b64encode
from pathlib import Path

import yaml

from autoscaler_priority.kube.objects import Json
from hack.gardenlet import programs
from hack.gardenlet.credentials import ClientAuthority
from hack.sandbox import gardener_programs
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import until
from hack.sandbox.site import Site

_PROVIDER_CHART = {
    "Chart.yaml": "{apiVersion: v2, name: provider, version: 0.0.0}",
    "templates/marker.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: marker, namespace: garden}",
}


async def start_garden(site: Site, etcd: str, authority: ClientAuthority) -> ApiServer:
    listeners = programs.listeners("webhooks")
    authorizer = f"https://127.0.0.1:{listeners['webhooks']['port']}/webhooks/auth/seed"
    flags = [
        *gardener_programs.aggregation_flags(site),
        authority.flag,
        # gardenlet asks for the second audience in the tokens of extensions.
        "--api-audiences=kubernetes,gardener",
        # The flag adds to the sandbox's RBAC, so the seed authorizer is asked only about what RBAC does not allow.
        "--authorization-mode=Webhook",
        f"--authorization-webhook-config-file={site.kubeconfig('seed-authorizer', authorizer, 'unused')}",
        "--authorization-webhook-version=v1",
        "--authorization-webhook-cache-unauthorized-ttl=0",
    ]
    garden = ApiServer(site, "garden", etcd, flags)
    await garden.start()
    await gardener_programs.start_api_server(site, garden, etcd, programs.path("gardener-apiserver"), plugins_off="")

    listeners["webhooks"]["tls"] = {"serverCertDir": str(site.folder)}
    admission = {
        "apiVersion": "admissioncontroller.config.gardener.cloud/v1alpha1",
        "kind": "AdmissionControllerConfiguration",
        "server": listeners,
    }
    manager = {
        "apiVersion": "controllermanager.config.gardener.cloud/v1alpha1",
        "kind": "ControllerManagerConfiguration",
        "leaderElection": {"leaderElect": False},
        "server": programs.listeners(),
    }
    for name, config in {"gardener-admission-controller": admission, "gardener-controller-manager": manager}.items():
        connection = {"gardenClientConnection": {"kubeconfig": str(authority.kubeconfig(garden, name))}}
        file = site.write(f"{name}.json", json.dumps(config | connection))
        site.start(name, [programs.path(name), f"--config={file}"], programs.ENVIRONMENT)

    for obj in read_template("garden.yaml", version=await programs.version(), chart=_provider_chart()):
        await _create(garden, obj)
    return garden


def read_template(file: str, **values: str) -> Json | list[Json]:
    """Read a YAML file of this folder, with each $name replaced by its value."""
    return yaml.safe_load(string.Template(Path(__file__).with_name(file).read_text()).substitute(values))


async def _create(garden: ApiServer, obj: Json) -> None:
    root = "/apis" if "/" in obj["apiVersion"] else "/api"
    scope = f"/namespaces/{obj['metadata']['namespace']}" if "namespace" in obj["metadata"] else ""
    path = f"{root}/{obj['apiVersion']}{scope}/{obj['kind'].lower()}s/{obj['metadata']['name']}"
    # Gardener's admission plugins refuse an object until their caches hold what it refers to.
    await until(lambda: garden.admin.apply(path, obj), 120, interval=1)


def _provider_chart() -> str:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in _PROVIDER_CHART.items():
            entry = tarfile.TarInfo(f"provider/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return b64encode(packed.getvalue()).decode()
