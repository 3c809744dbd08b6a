"""etcd and kube-apiserver."""

import asyncio
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import NAMESPACES, Json, Resource
from hack.sandbox.binaries import binary
from hack.sandbox.processes import Process, free_port, output_of, until
from hack.sandbox.site import Site

SERVICE_ACCOUNTS = Resource("v1", "ServiceAccount", "serviceaccounts")
CRDS = Resource("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions")
_ROLE_BINDINGS = Resource("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "clusterrolebindings")


async def start_etcd(site: Site) -> tuple[Process, str]:
    port, peer = free_port(), f"http://127.0.0.1:{free_port()}"
    url = f"http://127.0.0.1:{port}"
    process = site.start(
        "etcd",
        [
            await binary("etcd"),
            f"--data-dir={site.folder / 'etcd'}",
            f"--listen-client-urls={url}",
            f"--advertise-client-urls={url}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
            "--unsafe-no-fsync",
        ],
    )

    async def listening() -> bool:
        (await asyncio.open_connection("127.0.0.1", port))[1].close()
        return True

    await process.until(listening)
    return process, url


@dataclass(frozen=True, kw_only=True)
class Identity:
    """One user's access to an API server."""

    user: str
    client: Client
    kubeconfig: Path


class ApiServer:
    """`admin` and `kubeconfig` may do anything. `users` maps further tokens to user names, as does `masters`."""

    admin: Client
    process: Process

    def __init__(
        self,
        site: Site,
        name: str,
        etcd: str,
        flags: Sequence[str] = (),
        users: Mapping[str, str] | None = None,
        masters: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self._site = site
        port, token = free_port(), secrets.token_hex(16)
        self.url = f"https://127.0.0.1:{port}"
        self.kubeconfig = site.kubeconfig(name, self.url, token)
        lines = [
            *(f"{key},{user},{user},system:masters" for key, user in {token: "admin", **(masters or {})}.items()),
            *(f"{key},{user},{user}" for key, user in (users or {}).items()),
        ]
        self._flags = [
            f"--etcd-servers={etcd}",
            f"--etcd-prefix=/{name}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--secure-port={port}",
            f"--tls-cert-file={site.certificate}",
            f"--tls-private-key-file={site.key}",
            "--service-cluster-ip-range=10.96.0.0/16",
            f"--token-auth-file={site.write(f'{name}.users', chr(10).join(lines))}",
            "--authorization-mode=RBAC",
            f"--service-account-issuer={self.url}",
            # As in every shoot. Gardener's token requestor asks for the second.
            f"--api-audiences={self.url},gardener",
            f"--service-account-key-file={site.certificate}",
            f"--service-account-signing-key-file={site.key}",
            # This etcd cannot report watch progress, which streaming lists need.
            "--feature-gates=WatchList=false",
            *flags,
        ]

    async def start(self) -> None:
        self.process = self._site.start(self.name, [await binary("kube-apiserver"), *self._flags])
        if not hasattr(self, "admin"):
            self.admin = await connect(self.name, str(self.kubeconfig))
            self._site.stack.push_async_callback(self.admin.close)
        await self.process.until(self._ready)

    async def kubectl(self, *arguments: object, stdin: str = "") -> str:
        return await output_of(*await self.kubectl_command(), *arguments, stdin=stdin)

    async def kubectl_command(self) -> list[object]:
        return [
            await binary("kubectl"),
            f"--kubeconfig={self.kubeconfig}",
            f"--cache-dir={self._site.folder / 'kubectl'}",
        ]

    async def apply(self, objects: Sequence[Json], *flags: str) -> None:
        listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
        await self.kubectl("apply", "--server-side", "--validate=strict", "--filename=-", *flags, stdin=listed)

    async def install(self, crds: Sequence[Json]) -> None:
        for crd in crds:
            await self.admin.create(CRDS.path(), crd)
        for crd in crds:
            spec = crd["spec"]
            path = f"/apis/{spec['group']}/{spec['versions'][0]['name']}/{spec['names']['plural']}"
            await until(lambda path=path: self.admin.get(path))

    async def namespace(self, name: str) -> None:
        await self.admin.apply(NAMESPACES.path(name=name), NAMESPACES.new({"name": name}))

    async def token(self, namespace: str, service_account: str) -> str:
        request = {"spec": {"expirationSeconds": 7 * 24 * 3600}}
        return (await self.admin.create(f"{SERVICE_ACCOUNTS.path(namespace, service_account)}/token", request))[
            "status"
        ]["token"]

    async def identity(self, user: str, token: str) -> Identity:
        kubeconfig = self._site.kubeconfig(f"{self.name}-{user.replace(':', '-')}", self.url, token)
        client = await connect(self.name, str(kubeconfig))
        self._site.stack.push_async_callback(client.close)
        return Identity(user=user, client=client, kubeconfig=kubeconfig)

    async def cluster_admin(self, namespace: str, name: str) -> Identity:
        """Make a ServiceAccount that may do anything, and yet is not in system:masters."""
        await self.admin.create(SERVICE_ACCOUNTS.path(namespace), SERVICE_ACCOUNTS.new({"name": name}))
        binding = _ROLE_BINDINGS.new(
            {"name": name},
            roleRef={"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "cluster-admin"},
            subjects=[{"kind": "ServiceAccount", "namespace": namespace, "name": name}],
        )
        await self.admin.create(_ROLE_BINDINGS.path(), binding)
        identity = await self.identity(f"system:serviceaccount:{namespace}:{name}", await self.token(namespace, name))
        await until(lambda: identity.client.get(NAMESPACES.path(name=namespace)))
        return identity

    async def _ready(self) -> bool:
        try:
            return bool(await self.admin.get("/readyz"))
        except ApiError as error:
            # The answer is a plain "ok", which is not JSON.
            return isinstance(error.__cause__, ValueError) and bool(
                await self.admin.find(NAMESPACES.path(name="kube-system"))
            )
