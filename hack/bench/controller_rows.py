"""Measures of the controller alone."""

import asyncio
import contextlib
import itertools
import signal
import statistics
import time
from collections.abc import AsyncIterator, Iterator

from hack.bench import contenders, etcd, fleet, programs, shoots
from hack.bench.fleet import Seed
from hack.bench.programs import RECONCILES, memory_mib
from hack.bench.rows import Bench, Row, milliseconds, progress
from hack.sandbox.deployment import Replica
from hack.sandbox.processes import until

_MACHINES_A_SHOOT = 20
# Each is a ranking that no shoot has had.
_PRIORITIES = itertools.count(101)


@contextlib.asynccontextmanager
async def settled(bench: Bench, count: int) -> AsyncIterator[tuple[Seed, Replica]]:
    async with bench.seed(count) as seed:
        yield seed, (await contenders.race(seed, await bench.pattern(), "ours", count)).replica


async def latency_of_changes(seed: Seed, count: int, seconds: float) -> float:
    """The median time from a changed ranking until Ready."""
    samples, end = [], time.monotonic() + seconds
    while time.monotonic() < end or len(samples) < 5:
        samples.append(await seed.reconcile(shoots.name(len(samples) % count), next(_PRIORITIES)))
        await asyncio.sleep(0.05)
    return statistics.median(samples)


async def restart(bench: Bench) -> list[Row]:
    if "race" in bench.groups:
        return []
    async with settled(bench, bench.shoots) as (seed, replica):
        return await after_restart(bench, seed, replica)


async def after_restart(bench: Bench, seed: Seed, replica: Replica) -> list[Row]:
    progress("restarting")
    names = [shoots.name(number) for number in range(bench.shoots)]
    before = await seed.traffic()
    replica = await _restarted(seed, replica, bench.shoots)
    unasked = await seed.traffic() - before

    await replica.process.stop(signal.SIGTERM)
    # The answer to this request marks the moment at which the controller begins to work.
    written, started = await seed.ask(names[0]), time.monotonic()
    replica = programs.start_ours(seed, profile=bench.profile_of("restart"))
    await seed.answer(names[0], written)
    start_up = time.monotonic() - started
    # These are the last that it would check unasked.
    early = statistics.median([await seed.reconcile(name) for name in names[:-11:-1]])
    await _all_checked(replica, bench.shoots)

    before = await seed.traffic()
    samples = [await seed.reconcile(name) for name in names[:50]]
    await programs.quiet(replica.process)
    # One request of each is gardenlet's.
    requests = (await seed.traffic() - before).requests.total() / len(samples) - 1
    idle = statistics.median(samples)
    return [
        Row("writes on a restart", unasked.writes, 0, "restartWrites", unasked.describe()),
        Row("requests for a reconcile that changes nothing", requests, 3),
        Row(
            "a request right after a restart, against idle",
            early / idle,
            2,
            detail=f"{milliseconds(early, idle)}; first answer {start_up:.1f} s after the start",
        ),
    ]


async def scale(bench: Bench) -> list[Row]:
    runs, few, many = [], bench.few, bench.few * 10
    for count in (few, many):
        async with bench.seed(count) as seed:
            runs.append(await contenders.race(seed, await bench.pattern(), "ours", count))
    small, large = runs
    return [
        Row(f"peak RSS at {many:,} shoots, MiB", large.peak_rss, 160, detail=f"{small.peak_rss:.0f} at {few}"),
        Row(
            f"time per shoot, {many:,} against {few}",
            large.wall / small.wall / 10,
            1.2,
            detail=f"{large.wall:.1f} s, {small.wall:.1f} s",
        ),
    ]


async def churn(bench: Bench) -> list[Row]:
    count, rss = max(bench.shoots // 10, 1), []
    async with settled(bench, count) as (seed, replica):
        progress(f"changing {count} shoots 20 times")
        for _ in range(20):
            await fleet.each(map(shoots.name, range(count)), lambda name: seed.reconcile(name, next(_PRIORITIES)))
            rss.append(memory_mib(replica.process))
    detail = f"{rss[-1]:.1f} MiB, {rss[1]:.1f} MiB"
    return [Row("RSS after 20 rounds of changes, against after 2", rss[-1] / rss[1], 1.1, detail=detail)]


async def stuck(bench: Bench) -> list[Row]:
    count = max(bench.shoots // 10, 1)
    async with settled(bench, count) as (seed, replica):
        progress(f"adding {count} stuck shoots")
        idle = await latency_of_changes(seed, count, bench.seconds)
        names = (shoots.name(number, "stuck") for number in range(count))
        await etcd.put(seed.etcd_url, (await bench.pattern()).shoots(names))

        async def all_wait() -> bool:
            return await replica.metric("autoscaler_priority_extensions", state="Processing") >= count

        await until(all_wait, 300, interval=0.5)
        # Long enough to overlap their retries.
        beside = await latency_of_changes(seed, count, 2 * bench.seconds)
    return [Row(f"latency with {count} stuck, against idle", beside / idle, 2, detail=milliseconds(beside, idle))]


async def machines(bench: Bench) -> list[Row]:
    count, shoot_count = bench.shoots * _MACHINES_A_SHOOT, bench.few
    async with settled(bench, shoot_count) as (seed, replica):
        progress(f"adding {count} Machines")
        replica = await _restarted(seed, replica, shoot_count)
        without = memory_mib(replica.process, "VmHWM")
        await replica.process.stop(signal.SIGTERM)
        entries = list((await bench.pattern()).machines(count, shoot_count))
        await etcd.put(seed.etcd_url, entries)
        replica = await _restarted(seed, replica, shoot_count)

        before, updated = await replica.metric(RECONCILES), entries[::10]
        await etcd.put(seed.etcd_url, _with_new_heartbeats(updated))
        # This one is due a reconcile, which shows that the watch has delivered all before it.
        await shoots.create_machine(seed.client, shoots.name(0), "new", running=False)
        await _all_checked(replica, before + 1)
        reconciles = await replica.metric(RECONCILES) - before - 1
        added = memory_mib(replica.process, "VmHWM") - without
    size = f"{len(entries[0][1]) / 1e3:.1f} KB each"
    return [
        Row(f"MiB that {count:,} running Machines add", added, 15 * count / 20_000, detail=size),
        Row(f"reconciles for {len(updated):,} updates of running Machines", reconciles, 0),
    ]


def _with_new_heartbeats(entries: list[etcd.Entry]) -> Iterator[etcd.Entry]:
    for key, value in entries:
        if (changed := value.replace(b'"lastHeartbeatTime":"2', b'"lastHeartbeatTime":"3')) == value:
            raise RuntimeError(f"{key.decode()} has no heartbeat")
        yield key, changed


async def _restarted(seed: Seed, replica: Replica, count: int) -> Replica:
    await replica.process.stop(signal.SIGTERM)
    replica = programs.start_ours(seed)
    await _all_checked(replica, count)
    return replica


async def _all_checked(replica: Replica, reconciles: float) -> None:
    async def done() -> bool:
        listed = await replica.metric("autoscaler_priority_watch_healthy", resource="machines")
        return bool(listed) and await replica.metric(RECONCILES) >= reconciles

    await until(done, 300, interval=0.5)
    await programs.quiet(replica.process)
