"""A loopback proxy in front of an API server that records requests and breaks them on demand."""

import asyncio
import ssl
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

import aiohttp
from aiohttp import web

from hack.sandbox.site import Site

_FORWARDED = ("Accept", "Authorization", "Content-Type")


class Fault(Enum):
    RESET = auto()
    # The server does the work, but the client never hears of it.
    LOSE_ANSWER = auto()
    STALL = auto()
    # Status 200 and no body, as from a broken load balancer.
    EMPTY = auto()


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    query: Mapping[str, str]
    authorization: str
    time: float

    @property
    def watch(self) -> bool:
        return "watch" in self.query

    @property
    def is_lease(self) -> bool:
        return "/leases" in self.path

    @property
    def is_write(self) -> bool:
        """Leases aside."""
        return self.method != "GET" and not self.is_lease


class Proxy:
    url: str

    def __init__(self, site: Site, target: str) -> None:
        self.calls: list[Call] = []
        # Returns a Fault, a status code to answer with, or None to forward the call.
        self.fault: Callable[[Call], Fault | int | None] = lambda call: None
        self.after: Callable[[Call], None] = lambda call: None
        self.retry_after = 1
        self._site = site
        self._target = target
        self._era = 0

    async def start(self) -> "Proxy":
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=self._site.ca), limit=0)
        session = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout())
        self._session = await self._site.stack.enter_async_context(session)
        self.url = await self._site.serve(self._handle)
        return self

    def silence_open_watches(self) -> None:
        """Their connections stay open, and nothing more comes through."""
        self._era += 1

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        call = Call(
            request.method,
            request.path,
            request.query,
            request.headers.get("Authorization", ""),
            time.monotonic(),
        )
        self.calls.append(call)
        match fault := self.fault(call):
            case int():
                headers = {"Retry-After": str(self.retry_after)} if fault == 429 else {}
                return web.json_response({"kind": "Status", "message": "injected"}, status=fault, headers=headers)
            case Fault.EMPTY:
                return web.Response()
            case Fault.STALL:
                await asyncio.Event().wait()
            case None | Fault.LOSE_ANSWER:
                try:
                    if response := await self._forward(request, call, answer=fault is None):
                        return response
                except (aiohttp.ClientError, ConnectionError):
                    pass
        if request.transport:
            request.transport.abort()
        return web.Response()

    async def _forward(self, request: web.Request, call: Call, *, answer: bool) -> web.StreamResponse | None:
        headers = {name: request.headers[name] for name in _FORWARDED if name in request.headers}
        era, url = self._era, self._target + request.raw_path
        async with self._session.request(request.method, url, headers=headers, data=await request.read()) as upstream:
            self.after(call)
            if not answer:
                return None
            response = web.StreamResponse(status=upstream.status, headers={"Content-Type": upstream.content_type})
            await response.prepare(request)
            async for chunk in upstream.content.iter_any():
                await self._hold_if_silenced(call, era)
                await response.write(chunk)
            await self._hold_if_silenced(call, era)
            return response

    async def _hold_if_silenced(self, call: Call, era: int) -> None:
        if call.watch and era != self._era:
            await asyncio.Event().wait()
