"""The same job as a straightforward kopf operator. It plans each shoot, and sends the controller's recorded bodies.

It has the controller's watches, holds no slot while it waits, and posts no Events of kopf's own.
"""

import asyncio
import json
import logging
import os
from collections import defaultdict
from pathlib import Path

import kopf

from autoscaler_priority import COMPONENT
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.features.classes.rollout import CLASSES
from autoscaler_priority.features.ranking.rollout import RANKING
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.resources import CLUSTERS, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.planning import planner
from autoscaler_priority.rollout.wire import PREFIX

JOB = json.loads(Path(os.environ["JOB"]).read_text())
STATUSES = [write for write in JOB["writes"] if write["kind"] == "extensions/status"]
DELIVERY = [write for write in JOB["writes"] if write["kind"] in ("secrets", "managedresources")]
NEWS = [write for write in JOB["writes"] if write["kind"] in ("events", "shoots/status")]

applied: defaultdict[tuple[str, str], asyncio.Event] = defaultdict(asyncio.Event)
pools: defaultdict[str, dict[str, str]] = defaultdict(dict)
constraints: dict[str, list] = {}


@kopf.on.startup()
async def start(settings: kopf.OperatorSettings, memo: kopf.Memo, **_: object) -> None:
    settings.posting.enabled = False
    settings.persistence.finalizer = "extensions.gardener.cloud/autoscaler-priority"
    # The CRD prunes the status fields in which kopf would keep a second copy.
    settings.persistence.progress_storage = kopf.AnnotationsProgressStorage()
    settings.watching.label_selectors["managedresources"] = f"origin={COMPONENT}"
    settings.watching.label_selectors["shoots"] = f"name.seed.gardener.cloud/{os.environ['SEED_NAME']}=true"
    logging.getLogger("kopf").setLevel(logging.WARNING)
    memo.client = await connect("seed", os.environ["KUBECONFIG"])
    memo.slots = asyncio.Semaphore(JOB["concurrency"])


@kopf.on.login()
async def login(**_: object) -> kopf.ConnectionInfo:
    return kopf.ConnectionInfo(server=JOB["url"], ca_path=JOB["ca"], token=JOB["token"])


@kopf.on.event("resources.gardener.cloud", "managedresources")
async def on_managed_resource(namespace: str, name: str, meta: kopf.Meta, status: kopf.Status, **_: object) -> None:
    conditions = {entry["type"]: entry["status"] for entry in status.get("conditions", ())}
    if status.get("observedGeneration") == meta["generation"] and conditions.get("ResourcesApplied") == "True":
        applied[namespace, name].set()


@kopf.on.event("machine.sapcloud.io", "machinedeployments")
async def on_machine_deployment(namespace: str, name: str, labels: kopf.Labels, **_: object) -> None:
    pools[namespace][name] = labels[POOL_LABEL]


@kopf.on.event("core.gardener.cloud", "shoots")
async def on_shoot(name: str, status: kopf.Status, **_: object) -> None:
    constraints[name] = status["constraints"]


@kopf.on.create("extensions.gardener.cloud", "extensions", field="spec.type", value="autoscaler-priority")
async def reconcile(namespace: str, spec: kopf.Spec, patch: kopf.Patch, memo: kopf.Memo, **_: object) -> None:
    async with memo.slots:
        shoot = Cluster.from_json(await memo.client.get(CLUSTERS.path(name=namespace))).shoot
        json.dumps(planner.plan(shoot, spec["providerConfig"]).manifests())
        await send(memo.client, shoot.metadata.name, [*DELIVERY, *STATUSES[:-1]])
    for name in (RANKING, CLASSES):
        await applied[namespace, PREFIX + name].wait()
    async with memo.slots:
        await send(memo.client, shoot.metadata.name, NEWS)
    # kopf sends these with its own bookkeeping.
    patch.metadata.annotations[OPERATION_ANNOTATION] = None
    patch.status.update(json.loads(STATUSES[-1]["body"].replace(JOB["shoot"], shoot.metadata.name))["status"])


@kopf.on.delete("extensions.gardener.cloud", "extensions", field="spec.type", value="autoscaler-priority")
async def delete(namespace: str, **_: object) -> None:
    """With this handler, kopf sets a finalizer."""
    pools.pop(namespace, None)


async def send(client: Client, shoot: str, writes: list[dict]) -> None:
    methods = {
        "application/json": client.create,
        "application/apply-patch+yaml": client.apply,
        "application/json-patch+json": client.patch,
        "application/merge-patch+json": client.merge,
    }
    for write in writes:
        path, body = (write[part].replace(JOB["shoot"], shoot) for part in ("path", "body"))
        await methods[write["contentType"]](path.partition("?")[0], json.loads(body))
