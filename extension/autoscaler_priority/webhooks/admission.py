"""The admission process. Every replica answers; the leader also registers the webhooks."""

import asyncio
import contextlib
import sys
from collections.abc import Callable

import structlog

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError, StartupError
from autoscaler_priority.kube.objects import LEASES, SECRETS, Resource
from autoscaler_priority.serving.options import Options
from autoscaler_priority.serving.server import Server, start
from autoscaler_priority.webhooks import shoots
from autoscaler_priority.webhooks.registration import Registration

log = structlog.get_logger("admission")

_NAME = f"gardener-extension-admission-{EXTENSION_TYPE}"
_ROLES = Resource("rbac.authorization.k8s.io/v1", "Role", "roles")
_TIE_SECONDS = 60


async def run(options: Options, landscape: Callable[[], Landscape], owner_namespace: str | None) -> None:
    # While a costly review runs in a thread, the event loop waits this long for the GIL after each system call.
    sys.setswitchinterval(0.001)
    async with contextlib.AsyncExitStack() as stack:
        server = await start(stack, _NAME, "runtime", options, shoots.routes(landscape))
        if server.webhook is None:
            raise StartupError("pass --webhook-url: the garden's API server needs it to reach this server")
        garden = server.client
        if options.garden_kubeconfig:
            garden = await connect("garden", options.garden_kubeconfig)
            stack.push_async_callback(garden.close)
        registration = Registration(garden.fenced(server.leads), server.webhook, owner_namespace)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_ready_once_registered(server, registration))
            await server.run(lambda: _lead(server, registration))


async def _lead(server: Server, registration: Registration) -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(registration.run())
        while True:
            try:
                await _tie_to_role(server)
            except ApiError as error:
                log.debug("Cannot tie the Secret and the Lease to the chart's Role", error=str(error))
            await asyncio.sleep(_TIE_SECONDS)


async def _tie_to_role(server: Server) -> None:
    """Make the chart's Role the owner of our Secret and our Lease, so that an uninstall deletes them.

    The namespace is shared, so it cannot own them. Once the Role is gone, no replica has the right to recreate them.
    """
    role = (await server.client.get(_ROLES.path(server.namespace, _NAME)))["metadata"]
    owners = [{"apiVersion": _ROLES.api_version, "kind": _ROLES.kind, "name": _NAME, "uid": role["uid"]}]
    for resource, suffix in ((SECRETS, "certificates"), (LEASES, "leader-election")):
        path = resource.path(server.namespace, f"{_NAME}-{suffix}")
        if (obj := await server.client.find(path)) and obj["metadata"].get("ownerReferences") != owners:
            obj["metadata"]["ownerReferences"] = owners
            await server.client.update(path, obj)


async def _ready_once_registered(server: Server, registration: Registration) -> None:
    while not server.ready:
        await asyncio.sleep(0.5)
        with contextlib.suppress(ApiError):
            server.ready = await registration.is_trusted()
