"""A JSON client on kubernetes-asyncio's transport. Every call has a timeout and fails with ApiError."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

import aiohttp
from prometheus_client import Counter
from yarl import URL

from autoscaler_priority import COMPONENT
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.library import Configuration, RESTClientObject
from autoscaler_priority.kube.objects import Json, decode

_REQUESTS = Counter(
    "autoscaler_priority_api_requests_total",
    "Requests to API servers. Code 0 means no answer.",
    ["cluster", "method", "code"],
)

_JSON = "application/json"
_METADATA = "application/json;as=PartialObjectMetadata{};g=meta.k8s.io;v=v1"
_PAGE_SIZE = "100"
# The usual resourceVersion=0 would also lift the limit, and bring a whole seed in one answer.
_FROM_CACHE = {"resourceVersion": "1", "resourceVersionMatch": "NotOlderThan"}
# A page gets this many times the timeout: a busy API server queues lists, and large objects are slow to encode.
_PAGE_PATIENCE = 6
_LONGEST_RETRY_AFTER = 300
# ValueError covers a body that is not JSON, and OSError a token file that cannot be read.
_TRANSPORT_ERRORS = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError)

Query = Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Client:
    cluster: str
    configuration: Configuration
    transport: RESTClientObject
    namespace: str = "default"
    timeout: float = 10
    may_write: Callable[[], bool] = lambda: True

    def fenced(self, may_write: Callable[[], bool]) -> Self:
        """The same connection, but writes are refused whenever `may_write` says no."""
        return replace(self, may_write=may_write)

    async def close(self) -> None:
        await self.transport.close()

    async def get(self, path: str, query: Query | None = None) -> Json:
        return await self._call("GET", path, query=query)

    async def find(self, path: str) -> Json | None:
        return await self._unless_absent("GET", path)

    async def create(self, path: str, obj: Json) -> Json:
        return await self._call("POST", path, body=obj)

    async def update(self, path: str, obj: Json) -> Json:
        return await self._call("PUT", path, body=obj)

    async def merge(self, path: str, patch: Json) -> Json:
        return await self._call("PATCH", path, body=patch, content_type="application/merge-patch+json")

    async def patch(self, path: str, operations: list[Json]) -> Json:
        """Send a JSON Patch. A `test` operation that fails gives status 422."""
        return await self._call("PATCH", path, body=operations, content_type="application/json-patch+json")

    async def apply(self, path: str, obj: Json) -> Json:
        query = {"fieldManager": COMPONENT, "force": "true"}
        return await self._call("PATCH", path, body=obj, query=query, content_type="application/apply-patch+yaml")

    async def delete(self, path: str, *, version: str | None = None) -> Json | None:
        """Return the object if finalizers keep it. With `version`, one that has changed since gives status 409."""
        options = {"preconditions": {"resourceVersion": version}} if version else None
        answer = await self._unless_absent("DELETE", path, options)
        return answer if answer and answer.get("metadata", {}).get("finalizers") else None

    async def pages(
        self, path: str, query: Query | None = None, *, metadata_only: bool = False, may_lag: bool = False
    ) -> AsyncIterator[Json]:
        accept = _METADATA.format("List") if metadata_only else _JSON
        first = {**(query or {}), "limit": _PAGE_SIZE}
        query = first | _FROM_CACHE if may_lag else first
        while True:
            page = await self._call("GET", path, query=query, accept=accept, seconds=self.timeout * _PAGE_PATIENCE)
            yield page | {"items": page.get("items") or []}
            if not (token := page["metadata"].get("continue")):
                return
            query = first | {"continue": token}

    async def items(self, path: str, query: Query | None = None, *, metadata_only: bool = False) -> list[Json]:
        return [item async for page in self.pages(path, query, metadata_only=metadata_only) for item in page["items"]]

    async def watch(self, path: str, query: Query, *, seconds: int, metadata_only: bool = False) -> AsyncIterator[Json]:
        """Yield events until the server ends the watch. If it fails to, the connection is dead."""
        query = {**query, "watch": "true", "allowWatchBookmarks": "true", "timeoutSeconds": str(seconds)}
        accept = _METADATA.format("") if metadata_only else _JSON
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds + self.timeout
        try:
            async with asyncio.timeout_at(deadline):
                response = await self._open("GET", path, query, None, {"Accept": accept})
            # A timeout around the loop would also cancel whatever the caller does with an event.
            overdue = loop.call_at(deadline, response.content.set_exception, TimeoutError())
            try:
                async with response:
                    while line := await response.content.readline():
                        yield _event(path, line)
            finally:
                overdue.cancel()
        except _TRANSPORT_ERRORS as error:
            raise _no_answer("watch", path, error) from error

    async def _unless_absent(self, method: str, path: str, body: Json | None = None) -> Json | None:
        try:
            return await self._call(method, path, body=body)
        except ApiError as error:
            if error.status != 404:
                raise
            return None

    async def _call(
        self,
        method: str,
        path: str,
        *,
        query: Query | None = None,
        body: Json | list[Json] | None = None,
        content_type: str = _JSON,
        accept: str = _JSON,
        seconds: float | None = None,
    ) -> Json:
        if method != "GET" and not self.may_write():
            raise ApiError(f"{method} {path}: not sent, as this replica no longer leads")
        headers = {"Accept": accept, "Content-Type": content_type}
        try:
            async with (
                asyncio.timeout(seconds or self.timeout),
                await self._open(method, path, query, body, headers) as response,
            ):
                answer: Json = decode(await response.read())
                return answer
        except _TRANSPORT_ERRORS as error:
            raise _no_answer(method, path, error) from error

    async def _open(
        self, method: str, path: str, query: Query | None, body: object, headers: dict[str, str]
    ) -> aiohttp.ClientResponse:
        # The API server is near, so compression would cost both sides more than it saves.
        headers |= {"User-Agent": COMPONENT, "Accept-Encoding": "identity"}
        if token := await self.configuration.get_api_key_with_prefix("BearerToken"):
            headers["Authorization"] = token
        url = f"{self.configuration.host}{path}" + (f"?{urlencode(query)}" if query else "")
        status = 0
        try:
            response: aiohttp.ClientResponse = await self.transport.pool_manager.request(
                method,
                # Resource.path and urlencode have done the quoting.
                URL(url, encoded=True),
                headers=headers,
                data=None if body is None else json.dumps(body).encode(),
                # The callers keep the deadline. aiohttp's own swallows a cancellation that arrives as it expires.
                timeout=aiohttp.ClientTimeout(total=None, sock_connect=self.timeout),
                proxy=self.transport.proxy,
                server_hostname=self.transport.server_hostname,
            )
            status = response.status
        finally:
            _REQUESTS.labels(self.cluster, method, status).inc()
        if response.ok:
            return response
        async with response:
            raise await _refusal(method, path, response)


def _event(path: str, line: bytes) -> Json:
    event: Json = decode(line)
    if event["type"] == "ERROR":
        status = event["object"]
        raise ApiError(f"watch {path}: {status.get('message')}", status=status.get("code", 500))
    return event


async def _refusal(method: str, path: str, response: aiohttp.ClientResponse) -> ApiError:
    try:
        message = decode(await response.read())["message"]
    except (ValueError, TypeError, KeyError):
        message = response.reason
    wait = response.headers.get("Retry-After", "")
    return ApiError(
        f"{method} {path}: {response.status} {message}",
        status=response.status,
        retry_after=min(int(wait), _LONGEST_RETRY_AFTER) if wait.isdecimal() else 0,
        request=f"{method} {path}",
    )


def _no_answer(method: str, path: str, error: Exception) -> ApiError:
    # Not repr(): aiohttp's errors show request headers there.
    cause = "timed out" if isinstance(error, TimeoutError) else error
    return ApiError(f"{method} {path}: {cause}", request=f"{method} {path}")
