"""The control loops that the stand-ins are made of. They look at a cache several times a second."""

import asyncio
import functools
import traceback
from collections.abc import Awaitable, Callable, Coroutine

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Resource
from hack.sandbox.processes import until
from hack.sandbox.site import Site

Cache = Informer[Json]

_PAUSE = 0.3
_LONGEST_WAIT_FOR_CRD = 1800


def spawn(site: Site, work: Coroutine) -> None:
    site.stack.callback(asyncio.create_task(work).cancel)


async def watch(site: Site, client: Client, resource: Resource) -> Cache:
    """Return a filled cache, once the resource is served."""
    await until(lambda: client.get(resource.path(), {"limit": "1"}), _LONGEST_WAIT_FOR_CRD, interval=2)
    cache = Informer(client, resource, lambda obj: obj, lambda *change: None, watch_seconds=3600)
    spawn(site, cache.run())
    await cache.synced.wait()
    return cache


def objects(cache: Cache) -> list[Json]:
    return [cache.get(key) for key in cache]


async def attempt(site: Site, step: Callable[[], Awaitable[None]]) -> None:
    """Log a failure and go on. Conflicts and servers that restart are normal, and the next round tries again."""
    try:
        await step()
    except Exception:
        with (site.folder / "stand-ins.log").open("a") as log:
            traceback.print_exc(limit=2, chain=False, file=log)


async def repeat(site: Site, step: Callable[[], Awaitable[None]]) -> None:
    while True:
        await attempt(site, step)
        await asyncio.sleep(_PAUSE)


async def for_each(site: Site, client: Client, resource: Resource, handle: Callable[[Json], Awaitable[None]]) -> None:
    """Call `handle` with every object of the resource, again and again."""
    cache = await watch(site, client, resource)
    while True:
        for obj in objects(cache):
            await attempt(site, functools.partial(handle, obj))
        await asyncio.sleep(_PAUSE)
