"""Makes the visits that features ask for. Each has a task of its own, so a slow or dead shoot holds up no other."""

import asyncio
import contextlib
from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any

import structlog

from autoscaler_priority.access import rights
from autoscaler_priority.access.visits import Answer, Request, Visit
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import with_token
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import SECRETS
from autoscaler_priority.planning.findings import printable, shorten
from autoscaler_priority.rollout.delivery import Delivery

log = structlog.get_logger("access")

# A visit fails after this long, since gardenlet may be waiting. Rights and a token usually come within a second.
_PATIENCE_SECONDS = 20
_RETRY_SECONDS = 20
# A shoot that rejects every token must not cause a new Secret with each request.
_RENEWAL_SECONDS = 60
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2
_LONGEST_CAUSE = 400


class _NotYetError(Exception):
    """Gardener has not granted the rights, or has not issued the token yet."""


class Visitor:
    """Runs the visits. It keeps no token or connection between them, since a credentials rotation would break both."""

    def __init__(self, seed: Client, delivery: Delivery, url: str, wake: Callable[[str], None]) -> None:
        """`url` contains {namespace}. `wake` is called with a namespace for which there is a new answer."""
        self._seed = seed
        self._delivery = delivery
        self._url = url
        self._wake = wake
        self._visits: dict[str, dict[str, tuple[Visit, asyncio.Task[None]]]] = {}
        self._answers: dict[str, dict[str, Answer]] = {}
        # When each shoot's token was last renewed.
        self._renewals: dict[str, float] = {}

    def answers(self, namespace: str) -> Mapping[str, Answer]:
        return dict(self._answers.get(namespace, {}))

    def want(self, namespace: str, visits: Mapping[str, Visit]) -> None:
        """Make these the shoot's visits, by name. Any other ends, and its answer is forgotten."""
        running = self._visits.pop(namespace, {})
        for name, (visit, task) in list(running.items()):
            if visits.get(name) != visit:
                task.cancel()
                del running[name]
                self._answers.get(namespace, {}).pop(name, None)
        for name in visits.keys() - running.keys():
            running[name] = (visits[name], asyncio.create_task(self._repeat(namespace, name, visits[name])))
        if running:
            self._visits[namespace] = running
        else:
            self._answers.pop(namespace, None)

    def stop(self) -> None:
        for namespace in list(self._visits):
            self.want(namespace, {})

    async def _repeat(self, namespace: str, name: str, visit: Visit) -> None:
        while True:
            answer = await self._answer(namespace, visit)
            answers = self._answers.setdefault(namespace, {})
            if answer != answers.get(name):
                if answer.error:
                    log.info("Cannot read from the shoot", namespace=namespace, cause=answer.error)
                answers[name] = answer
                self._wake(namespace)
            if answer.error is None and visit.every is None:
                return
            await asyncio.sleep(visit.every or _RETRY_SECONDS)

    async def _answer(self, namespace: str, visit: Visit) -> Answer:
        cause, pause = "its API server does not answer", _FIRST_PAUSE
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    try:
                        return Answer(visit, visit.read(await self._send_all(namespace, visit)))
                    except (_NotYetError, ApiError) as error:
                        cause = str(error)
                    except Exception as error:
                        # Only the type is logged, because the text could quote an object of the shoot.
                        log.error("A visit has failed", namespace=namespace, error=type(error).__name__)
                        return Answer(visit, error=f"internal error: {type(error).__name__}")
                    await asyncio.sleep(pause)
                    pause = min(pause * 1.5, _LONGEST_PAUSE)
        return Answer(visit, error=shorten(printable(cause), _LONGEST_CAUSE))

    async def _send_all(self, namespace: str, visit: Visit) -> list[Any]:
        token, ca_bundle = await self._credentials(namespace)
        shoot = with_token("shoot", self._url.replace("{namespace}", namespace), token, ca_bundle)
        try:
            return [await _send(shoot.fenced(self._seed.may_write), request) for request in visit.requests]
        except ApiError as error:
            if error.status == 401:
                await self._renew_token(namespace)
            raise
        finally:
            await shoot.close()

    async def _renew_token(self, namespace: str) -> None:
        """The token was revoked, or has expired while the shoot was hibernated. A new Secret gets a new token."""
        now = asyncio.get_running_loop().time()
        self._renewals = {other: at for other, at in self._renewals.items() if now - at < _RENEWAL_SECONDS}
        if namespace not in self._renewals:
            await self._seed.delete(SECRETS.path(namespace, rights.SECRET_NAME))
            self._renewals[namespace] = now

    async def _credentials(self, namespace: str) -> tuple[str, str]:
        # The rights come first. Otherwise the token requestor could make a ServiceAccount that nothing deletes.
        granted = self._delivery.observed(namespace).get(rights.ACCESS)
        if granted is None or not granted.was_applied:
            cause = f": {granted.failure}" if granted and granted.failure else ""
            raise _NotYetError(f"the resource manager has not applied the extension's roles{cause}")
        secret = await self._seed.find(SECRETS.path(namespace, rights.SECRET_NAME))
        if secret is None:
            secret = await self._seed.create(SECRETS.path(namespace), rights.secret())
        data = secret.get("data") or {}
        if not data.get("token") or not data.get("bundle.crt"):
            raise _NotYetError("Gardener's token requestor has not issued a token")
        return b64decode(data["token"]).decode(), b64decode(data["bundle.crt"]).decode()


async def _send(shoot: Client, request: Request) -> Any:
    try:
        match request.method:
            case "GET":
                return await shoot.find(request.path)
            case "LIST":
                return await shoot.items(request.path, request.query)
            case "PATCH":
                return await shoot.merge(request.path, request.body or {})
            case "POST":
                return await shoot.create(request.path, request.body or {})
    except ApiError as error:
        if error.status not in request.expected:
            raise
        return error.status
