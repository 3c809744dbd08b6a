"""The frame of both servers: a cluster to run in, listeners, certificates and a leader."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from urllib.parse import urlsplit

import structlog
from aiohttp import web

from autoscaler_priority.kube.certificates import Certificates
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError, StartupError, backoff
from autoscaler_priority.kube.lease import LEADER, Election, Work
from autoscaler_priority.kube.objects import Key, Resource
from autoscaler_priority.serving import listeners
from autoscaler_priority.serving.options import Options

log = structlog.get_logger("server")


@dataclass(frozen=True)
class Webhook:
    url: str
    certificates: Certificates


@dataclass(kw_only=True)
class Server:
    client: Client
    namespace: str
    election: Election | None
    webhook: Webhook | None = None
    # Says nothing of leading: one unready replica would stall every shoot of the seed.
    ready: bool = False

    def leads(self) -> bool:
        return self.election is None or self.election.leads()

    def on_new_bundle(self, callback: Callable[[], None]) -> None:
        if self.webhook:
            self.webhook.certificates.on_new_bundle = callback

    async def run(self, work: Work) -> None:
        """Run `work` whenever this replica leads."""
        log.info("Started", namespace=self.namespace)
        async with asyncio.TaskGroup() as tasks:
            if self.webhook:
                tasks.create_task(self.webhook.certificates.run())
            if self.election:
                await self.election.run(work)
            else:
                LEADER.set(1)
                await work()


async def start(
    stack: AsyncExitStack,
    name: str,
    cluster: str,
    options: Options,
    routes: Iterable[web.RouteDef],
    *,
    needs: Sequence[Resource] = (),
) -> Server:
    """`needs` are the CRDs without which the server is of no use."""
    client = await connect(cluster, options.kubeconfig)
    stack.push_async_callback(client.close)
    namespace = options.namespace or client.namespace
    election = Election(client, Key(namespace, f"{name}-leader-election"), options.lease_duration)
    server = Server(client=client, namespace=namespace, election=election if options.leader_election else None)
    await listeners.serve_probes(stack, options, lambda: server.ready)
    for resource in needs:
        await persist(partial(_check_served, client, resource))
    if options.webhook_url and options.webhook_address:
        host, lifetime = (urlsplit(options.webhook_url).hostname or "", timedelta(seconds=options.certificate_lifetime))
        certificates = Certificates(client, Key(namespace, f"{name}-certificates"), host, lifetime)
        await persist(certificates.sync)
        await listeners.listen(stack, options.webhook_address, routes, certificates.context)
        server.webhook = Webhook(options.webhook_url, certificates)
    return server


async def persist(step: Callable[[], Awaitable[object]]) -> None:
    """Repeat a start-up step until it works. A refusal will not pass by itself, so it ends the process."""
    for failures in itertools.count(1):
        try:
            await step()
            return
        except ApiError as error:
            if not error.transient:
                raise StartupError(str(error)) from error
            log.info("Waiting for the API server", cause=str(error))
            await asyncio.sleep(backoff(failures, error))


async def _check_served(client: Client, resource: Resource) -> None:
    served = await client.find(f"/apis/{resource.api_version}") or {"resources": []}
    if not any(entry["name"] == resource.plural for entry in served["resources"]):
        crd = f"{resource.plural}.{resource.api_version.partition('/')[0]}"
        raise StartupError(f"the CRD {crd} is not installed; point the kubeconfig at a Gardener seed")
