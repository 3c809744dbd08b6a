"""The Lease by which gardenlet sees that an extension is alive."""

import asyncio

import structlog

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import LEASES, micro_timestamp

log = structlog.get_logger("heartbeat")

_NAME = "gardener-extension-heartbeat"
_INTERVAL = 30


async def beat(client: Client, namespace: str) -> None:
    while True:
        spec = {"holderIdentity": EXTENSION_TYPE, "leaseDurationSeconds": _INTERVAL, "renewTime": micro_timestamp()}
        try:
            await client.apply(LEASES.path(namespace, _NAME), LEASES.new({"name": _NAME}, spec=spec))
        except ApiError as error:
            log.error("Cannot renew the heartbeat", error=str(error))
        await asyncio.sleep(_INTERVAL)
