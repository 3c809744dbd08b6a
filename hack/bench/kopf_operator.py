"""The same job as a straightforward kopf operator.

It waits by watch and holds no slot while it waits, as the controller does, and posts no Events of kopf's own.
"""

import asyncio
import logging
import os
from collections import defaultdict

import kopf

from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS, MANAGED_RESOURCES, OPERATION_ANNOTATION
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.objects import EVENTS, SECRETS
from hack.bench.objects import bodies, last_operation

applied: defaultdict[tuple[str, str], asyncio.Event] = defaultdict(asyncio.Event)


@kopf.on.startup()
async def start(settings: kopf.OperatorSettings, memo: kopf.Memo, **_: object) -> None:
    settings.posting.enabled = False
    settings.persistence.finalizer = "extensions.gardener.cloud/autoscaler-priority"
    # The CRD prunes the status fields in which kopf would keep a second copy.
    settings.persistence.progress_storage = kopf.AnnotationsProgressStorage()
    logging.getLogger("kopf").setLevel(logging.WARNING)
    memo.client = await connect("seed", os.environ["KUBECONFIG"])
    memo.slots = asyncio.Semaphore(int(os.environ["CONCURRENCY"]))


@kopf.on.login()
async def login(memo: kopf.Memo, **_: object) -> kopf.ConnectionInfo:
    config = memo.client.configuration
    token = config.api_key["BearerToken"].removeprefix("Bearer ")
    return kopf.ConnectionInfo(server=config.host, ca_path=config.ssl_ca_cert, token=token)


@kopf.on.event("resources.gardener.cloud", "managedresources")
async def on_managed_resource(namespace: str, name: str, meta: kopf.Meta, status: kopf.Status, **_: object) -> None:
    conditions = {entry["type"]: entry["status"] for entry in status.get("conditions", ())}
    if status.get("observedGeneration") == meta["generation"] and conditions.get("ResourcesApplied") == "True":
        applied[namespace, name].set()


@kopf.on.create("extensions.gardener.cloud", "extensions", field="spec.type", value="autoscaler-priority")
async def reconcile(
    namespace: str, name: str, spec: kopf.Spec, meta: kopf.Meta, patch: kopf.Patch, memo: kopf.Memo, **_: object
) -> None:
    client, status_path = memo.client, f"{EXTENSIONS.path(namespace, name)}/status"
    async with memo.slots:
        wanted = bodies(await client.get(CLUSTERS.path(name=namespace)), spec["providerConfig"])
        await client.merge(status_path, {"status": {"lastOperation": last_operation("Processing", "Applying")}})
        for secret, resource in zip(wanted["secrets"], wanted["resources"], strict=True):
            await client.create(SECRETS.path(namespace), secret)
            await client.apply(MANAGED_RESOURCES.path(namespace, resource["metadata"]["name"]), resource)
    for resource in wanted["resources"]:
        await applied[namespace, resource["metadata"]["name"]].wait()
    async with memo.slots:
        await client.create(EVENTS.path("garden-dev"), wanted["event"])
    # kopf sends these with its own bookkeeping.
    patch.metadata.annotations[OPERATION_ANNOTATION] = None
    patch.status["observedGeneration"] = meta["generation"]
    patch.status["providerStatus"] = wanted["providerStatus"]
    patch.status["lastOperation"] = last_operation("Succeeded", wanted["description"])


@kopf.on.delete("extensions.gardener.cloud", "extensions", field="spec.type", value="autoscaler-priority")
async def delete(namespace: str, memo: kopf.Memo, **_: object) -> None:
    for resource in (MANAGED_RESOURCES, SECRETS):
        for obj in await memo.client.items(resource.path(namespace), {"labelSelector": "origin"}):
            await memo.client.delete(resource.path(namespace, obj["metadata"]["name"]))
