"""Renders the charts as gardenlet and gardener-operator do."""

import json
from pathlib import Path

import yaml

from autoscaler_priority.kube.objects import Json
from hack.sandbox.binaries import binary
from hack.sandbox.processes import output_of

ROOT = Path(__file__).parents[2]

SEED_NAME = "sandbox"
CONTROLLER_NAMESPACE = "extension-autoscaler-priority-sandbox"
VIRTUAL_NAMESPACE = "extension-autoscaler-priority"
ADMISSION_ACCOUNT = {"name": "extension-admission-autoscaler-priority", "namespace": "kube-system"}

# Each chart's release namespace, and the values that Gardener adds.
_RELEASES = {
    "controller": (
        CONTROLLER_NAMESPACE,
        {
            "version": "v1.150.0",
            "garden": {"clusterIdentity": "sandbox", "genericKubeconfigSecretName": "generic-garden-kubeconfig"},
            "seed": {"name": SEED_NAME, "provider": "local", "region": "local", "annotations": None, "spec": {}},
            "gardenlet": {"featureGates": {}},
        },
    ),
    "admission-runtime": (
        "garden",
        {
            "runtimeCluster": {"priorityClassName": "gardener-garden-system-400"},
            "virtualCluster": {"enabled": True, "namespace": VIRTUAL_NAMESPACE},
        },
    ),
    "admission-virtual-garden": (
        VIRTUAL_NAMESPACE,
        {"virtualCluster": {"enabled": True, "serviceAccount": ADMISSION_ACCOUNT}},
    ),
}


async def render(chart: str, values: Json | None = None, *, source: Path | None = None) -> list[Json]:
    namespace, injected = _RELEASES[chart]
    text = await output_of(
        await binary("helm"),
        *("template", "autoscaler-priority", source or ROOT / "charts" / chart),
        *("--namespace", namespace, "--values", "-"),
        stdin=json.dumps({"gardener": injected} | (values or {})),
    )
    return [obj for obj in yaml.load_all(text, yaml.CSafeLoader) if obj]


def the(kind: str, objects: list[Json], name: str | None = None) -> Json:
    (found,) = (obj for obj in objects if obj["kind"] == kind and name in (None, obj["metadata"]["name"]))
    return found
