"""Stand-ins for etcd-druid and prometheus-operator. They report success and start nothing."""

import ssl
from base64 import b64decode

from aiohttp import web

from autoscaler_priority.gardener.resources import OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import SECRETS, Json, Key, Resource, timestamp
from hack.gardenlet import loops
from hack.gardenlet.services import SERVICES
from hack.sandbox.site import Site

_ETCDS = Resource("druid.gardener.cloud/v1alpha1", "Etcd", "etcds")
_COPY_TASKS = Resource("druid.gardener.cloud/v1alpha1", "EtcdCopyBackupsTask", "etcdcopybackupstasks")
_PROMETHEUSES = Resource("monitoring.coreos.com/v1", "Prometheus", "prometheuses")
_BACKUP_PORT = 8080


class Operators:
    def __init__(self, site: Site, seed: Client) -> None:
        self._site = site
        self._seed = seed
        # By the address of the Service.
        self._backup_servers: dict[str, ssl.SSLContext] = {}

    def start(self) -> None:
        handlers = {_ETCDS: self._etcd, _COPY_TASKS: self._copy_task, _PROMETHEUSES: self._prometheus}
        for resource, handle in handlers.items():
            loops.spawn(self._site, loops.for_each(self._site, self._seed, resource, handle))

    async def _etcd(self, etcd: Json) -> None:
        metadata, path = etcd["metadata"], _ETCDS.path(*Key.of(etcd))
        if OPERATION_ANNOTATION in metadata.get("annotations", {}):
            if metadata["name"] == "etcd-main":
                await self._serve_snapshots(etcd)
            change = {"resourceVersion": metadata["resourceVersion"], "annotations": {OPERATION_ANNOTATION: None}}
            await self._seed.merge(path, {"metadata": change})
        elif etcd.get("status", {}).get("observedGeneration") != metadata["generation"]:
            await self._report(path, etcd, ["AllMembersUpdated"], observedGeneration=metadata["generation"], ready=True)

    async def _copy_task(self, task: Json) -> None:
        if "status" not in task:
            path = _COPY_TASKS.path(*Key.of(task))
            await self._report(path, task, ["Succeeded"], observedGeneration=task["metadata"]["generation"])

    async def _prometheus(self, prometheus: Json) -> None:
        generation, replicas = prometheus["metadata"]["generation"], prometheus["spec"].get("replicas", 1)
        if prometheus.get("status", {}).get("conditions", [{}])[0].get("observedGeneration") != generation:
            counts = dict.fromkeys(("replicas", "availableReplicas", "updatedReplicas"), replicas)
            path = _PROMETHEUSES.path(*Key.of(prometheus))
            await self._report(
                path, prometheus, ["Available", "Reconciled"], unavailableReplicas=0, paused=False, **counts
            )

    async def _report(self, path: str, obj: Json, conditions: list[str], **fields: object) -> None:
        """Set the conditions to True. Each CRD drops the fields of a condition that it does not know."""
        common = {
            "status": "True",
            "reason": "StandIn",
            "message": "Nothing runs",
            "lastTransitionTime": timestamp(),
            "lastUpdateTime": timestamp(),
            "observedGeneration": obj["metadata"]["generation"],
        }
        status = {"conditions": [common | {"type": name} for name in conditions], **fields}
        await self._seed.merge(f"{path}/status", {"status": status})

    async def _serve_snapshots(self, etcd: Json) -> None:
        """Say yes when gardenlet asks for a snapshot, with the certificate that it expects."""
        namespace, name = etcd["metadata"]["namespace"], "etcd-main-client"
        service = SERVICES.new({"name": name}, spec={"ports": [{"port": _BACKUP_PORT}]})
        address = (await self._seed.apply(SERVICES.path(namespace, name), service))["spec"]["clusterIP"]
        if address not in self._backup_servers:
            tls = self._backup_servers[address] = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            runner = web.ServerRunner(web.Server(_say_yes), shutdown_timeout=0.1)
            await runner.setup()
            self._site.stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, address, _BACKUP_PORT, ssl_context=tls).start()
        reference = etcd["spec"]["backup"]["tls"]["serverTLSSecretRef"]
        data = (await self._seed.get(SECRETS.path(namespace, reference["name"])))["data"]
        pair = self._site.write(f"etcd-{address}.pem", b64decode(data["tls.crt"]) + b64decode(data["tls.key"]))
        self._backup_servers[address].load_cert_chain(pair)


async def _say_yes(request: web.BaseRequest) -> web.Response:
    return web.Response()
