"""List and watch, against a real API server."""

import asyncio
import contextlib
from dataclasses import replace

import pytest

from autoscaler_priority.gardener.resources import EXTENSIONS
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import CONFIG_MAPS, Key
from hack.sandbox.processes import until
from hack.sandbox.proxy import Fault, Proxy


class Watched:
    def __init__(self, admin, proxy, client, namespace):
        self.admin, self.proxy, self.client, self.namespace = admin, proxy, client, namespace
        self.changes = []
        self.follow()

    def follow(self, **options):
        self.informer = Informer(
            self.client,
            CONFIG_MAPS,
            lambda obj: obj["data"]["value"],
            lambda key, old, new: self.changes.append((key.name, old, new)),
            query={"fieldSelector": f"metadata.namespace={self.namespace}"},
            watch_seconds=1,
            **options,
        )

    async def put(self, name, value):
        return await self.admin.apply(
            CONFIG_MAPS.path(self.namespace, name), CONFIG_MAPS.new({"name": name}, data={"value": value})
        )

    @contextlib.asynccontextmanager
    async def running(self):
        task = asyncio.create_task(self.informer.run())
        await until(lambda: any(call.watch for call in self.proxy.calls))
        yield
        task.cancel()

    def lists(self):
        return sum(not call.watch for call in self.proxy.calls)


@pytest.fixture
async def watched(landscape, request):
    namespace = f"informer-{abs(hash(request.node.name))}"
    await landscape.shoot.namespace(namespace)
    proxy = await Proxy(landscape.site, landscape.shoot.url).start()
    token = (landscape.site.folder / "shoot.token").read_text()
    client = await connect("shoot", str(landscape.site.kubeconfig("informer", proxy.url, token)))
    yield Watched(landscape.shoot.admin, proxy, replace(client, timeout=1), namespace)
    await client.close()


async def test_lists_in_pages(watched):
    await asyncio.gather(*(watched.put(f"c{number}", "x") for number in range(130)))
    async with watched.running():
        assert len(list(watched.informer)) == 130
        assert watched.lists() > 1


async def test_only_the_first_list_may_lag_and_it_comes_in_pages_too(watched):
    await asyncio.gather(*(watched.put(f"c{number}", "x") for number in range(130)))

    async def all_cached():
        return len(await watched.admin.items(CONFIG_MAPS.path(watched.namespace), {"resourceVersion": "0"})) == 130

    await until(all_cached)
    watched.follow(may_lag=True)
    async with watched.running():
        pages = watched.lists()
        assert (len(list(watched.informer)), pages > 1) == (130, True)
        watched.proxy.fault = lambda call: 410 if call.watch else None
        await until(lambda: watched.lists() > pages)
    lagging = ["resourceVersion" in call.query for call in watched.proxy.calls if not call.watch]
    assert (lagging[0], lagging[pages]) == (True, False)


async def test_an_expired_version_is_a_410(landscape):
    # A watch that names a version from before the server's cache began.
    with pytest.raises(ApiError) as raised:
        await anext(landscape.seed.admin.watch(EXTENSIONS.path(), {"resourceVersion": "1"}, seconds=5))
    assert raised.value.status == 410


async def test_relists_after_410_and_sees_what_it_missed(watched):
    await watched.put("gone", "1")
    async with watched.running():
        watched.proxy.fault = lambda call: 410 if call.watch else None
        await until(lambda: watched.lists() > 1)
        await watched.admin.delete(CONFIG_MAPS.path(watched.namespace, "gone"))
        await watched.put("new", "2")
        await until(lambda: len(watched.changes) == 3)
    assert set(watched.changes) == {("gone", None, "1"), ("gone", "1", None), ("new", None, "2")}


async def test_notices_a_dead_connection(watched):
    async with watched.running():
        watched.proxy.silence_open_watches()
        await watched.put("new", "1")
        await until(lambda: watched.changes)
    assert (watched.changes, watched.lists()) == ([("new", None, "1")], 2)


async def test_a_stalled_request_times_out(watched):
    watched.proxy.fault = lambda call: Fault.STALL
    with pytest.raises(ApiError, match="timed out"):
        await watched.client.get(CONFIG_MAPS.path(watched.namespace))


async def test_a_late_answer_does_not_bring_back_a_deleted_object(watched):
    async with watched.running():
        written = await watched.put("brief", "1")
        await watched.admin.delete(CONFIG_MAPS.path(watched.namespace, "brief"))
        await until(lambda: len(watched.changes) == 2)
        watched.informer.store(written)
        assert watched.informer.get(Key(watched.namespace, "brief")) is None


async def test_a_watch_that_ends_at_once_is_reopened_with_back_off_and_shows_as_unhealthy(watched):
    watched.proxy.fault = lambda call: Fault.EMPTY if call.watch else None
    async with watched.running():
        await until(lambda: len(watched.proxy.calls) > 3)
        first, *_, third = (call.time for call in watched.proxy.calls[1:4])
        # A lower bound, which a slow machine only helps.
        assert (third - first > 0.25, watched.informer.healthy) == (True, False)
        watched.proxy.fault = lambda call: None
        await until(lambda: watched.informer.healthy)


async def test_a_fault_in_a_projection_or_a_callback_costs_only_that_object(watched):
    await watched.admin.apply(CONFIG_MAPS.path(watched.namespace, "no-data"), CONFIG_MAPS.new({"name": "no-data"}))
    changes, watched.changes = watched.changes, None
    await watched.put("first", "1")
    async with watched.running():
        watched.changes = changes
        await watched.put("second", "2")
        await until(lambda: changes)
    assert (changes, [key.name for key in watched.informer]) == ([("second", None, "2")], ["first", "second"])
