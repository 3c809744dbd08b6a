"""A stand-in for the token requestor of one shoot's gardener-resource-manager.

Like the original, it acts when a Secret changes and when it starts, it deletes nothing, and it asks the shoot whether a
token still holds. It does not renew tokens by the clock, since no test lasts for hours.
"""

import asyncio
from base64 import b64decode, b64encode
from pathlib import Path

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import SECRETS, Json, Key, Resource
from autoscaler_priority.kube.queue import WorkQueue
from hack.sandbox.control_plane import SERVICE_ACCOUNTS

_SELECTOR = "resources.gardener.cloud/purpose=token-requestor,resources.gardener.cloud/class=shoot"
_ACCOUNT = "serviceaccount.resources.gardener.cloud/"
_TOKEN_REVIEWS = Resource("authentication.k8s.io/v1", "TokenReview", "tokenreviews")
_LIFETIME_SECONDS = 12 * 3600


class TokenRequestor:
    """`running` is clear while the resource manager is paused."""

    def __init__(self, seed: Client, shoot: Client, namespace: str, running: asyncio.Event) -> None:
        self._seed = seed
        self._shoot = shoot
        self._namespace = namespace
        self._running = running

    async def run(self) -> None:
        queue: WorkQueue[Key] = WorkQueue()
        query = {"labelSelector": _SELECTOR, "fieldSelector": f"metadata.namespace={self._namespace}"}
        secrets = Informer(self._seed, SECRETS, lambda obj: obj, lambda key, *_: queue.add(key), query=query)
        await asyncio.gather(secrets.run(), queue.run(self._reconcile, 1))

    async def _reconcile(self, key: Key) -> None:
        await self._running.wait()
        secret = await self._seed.find(SECRETS.path(*key))
        if secret is None or await self._holds(secret):
            return
        annotations = secret["metadata"]["annotations"]
        namespace, name = annotations[_ACCOUNT + "namespace"], annotations[_ACCOUNT + "name"]
        account = SERVICE_ACCOUNTS.path(namespace, name)
        if await self._shoot.find(account):
            # The original replaces the account's labels with those that the Secret asks for.
            await self._shoot.merge(account, {"metadata": {"labels": None}})
        else:
            await self._shoot.create(SERVICE_ACCOUNTS.path(namespace), SERVICE_ACCOUNTS.new({"name": name}))
        issued = await self._shoot.create(f"{account}/token", {"spec": {"expirationSeconds": _LIFETIME_SECONDS}})
        data = {"token": issued["status"]["token"].encode()}
        if annotations.get(_ACCOUNT + "inject-ca-bundle") == "true":
            data["bundle.crt"] = Path(self._shoot.configuration.ssl_ca_cert).read_bytes()
        lock = {"resourceVersion": secret["metadata"]["resourceVersion"]}
        encoded = {field: b64encode(content).decode() for field, content in data.items()}
        await self._seed.merge(SECRETS.path(*key), {"metadata": lock, "data": encoded})

    async def _holds(self, secret: Json) -> bool:
        token = b64decode(secret.get("data", {}).get("token", "")).decode()
        if not token:
            return False
        review = await self._shoot.create(_TOKEN_REVIEWS.path(), _TOKEN_REVIEWS.new({}, spec={"token": token}))
        return bool(review["status"].get("authenticated"))
