"""Measures of the controller alone."""

import asyncio
import signal
import statistics
from pathlib import Path

from hack.bench import contenders, fleet
from hack.bench.fleet import Seed
from hack.sandbox.deployment import Replica
from hack.sandbox.processes import Process, until
from hack.sandbox.proxy import Proxy

PASSES = "autoscaler_priority_reconciles_total"


async def _restart_behind_proxy(seed: Seed, process: Process, count: int) -> tuple[Replica, Proxy]:
    await process.stop(signal.SIGTERM)
    proxy = await Proxy(seed.site, seed.server.url).start()
    kubeconfig = seed.site.kubeconfig("proxied", proxy.url, (seed.site.folder / "seed.token").read_text())
    replica = await contenders.start_ours(seed, kubeconfig=kubeconfig).ready()

    async def all_checked() -> bool:
        return await replica.metric(PASSES) >= count

    await until(all_checked, 300, interval=0.5)
    await asyncio.sleep(1)
    return replica, proxy


async def restart_and_idle_requests(seed: Seed, process: Process, count: int) -> tuple[int, float]:
    """The writes of a restart, and the requests of a reconcile that changes nothing, as a proxy sees them."""
    _, proxy = await _restart_behind_proxy(seed, process, count)
    writes = sum(call.is_write for call in proxy.calls)
    proxy.calls.clear()
    sample = min(count, 50)
    for number in range(sample):
        await seed.reconcile(number)
    await asyncio.sleep(1)
    return writes, sum(not call.watch and not call.is_lease for call in proxy.calls) / sample


async def stuck_and_churn(snapshot: Path, count: int) -> tuple[float, float]:
    """Latency with 100 stuck shoots against idle, and RSS after 20 rounds of changes against after 2."""
    async with fleet.seed_from(snapshot) as seed:
        _, process = await contenders.race(seed, "ours", count)
        rss = []
        for priority in range(1, 21):
            await fleet.each(range(count), lambda number, priority=priority: seed.reconcile(number, priority))
            rss.append(contenders.memory_mib(process))

        async def latency(priority: int) -> float:
            # Long enough to overlap the stuck shoots' retries.
            samples = []
            for number in range(60):
                samples.append(await seed.reconcile(number % count, priority + number))
                await asyncio.sleep(0.1)
            return statistics.median(samples)

        idle = await latency(-1)
        await fleet.each(range(100), lambda number: seed.add(number, f"stuck--{number}"))
        await asyncio.sleep(3)
        return await latency(100) / idle, rss[-1] / rss[1]
