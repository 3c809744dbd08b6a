"""What a stock-out costs the garden, and how fast `fleet` reads it."""

import asyncio
import json
import time
from datetime import UTC, datetime

from autoscaler_priority.api.constraints import EFFECTIVE, PREFERRED
from autoscaler_priority.features.fallback.blockers import BLOCKERS
from autoscaler_priority.features.hooks import Switches
from autoscaler_priority.gardener.resources import MACHINES, MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key, timestamp
from autoscaler_priority.rollout.wire import PREFIX
from hack.bench import etcd, fleet, programs, shoots
from hack.bench.controller_rows import settled
from hack.bench.fleet import Seed
from hack.bench.pattern import ORIGINAL
from hack.bench.rows import Bench, Row, progress, ratio
from hack.sandbox import crds
from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import run, until
from hack.standins.resource_manager import with_conditions

_FALLBACK_MACHINES = 5


async def listing(bench: Bench) -> list[Row]:
    count = bench.shoots * 3 // 2
    async with fleet.seed_from(None) as seed:
        progress(f"listing {count} Shoots")
        await _fill_garden(seed, count)
        ours = [COMMAND, "fleet", f"--kubeconfig={seed.server.kubeconfig}", "-ojson"]
        theirs = [*await seed.server.kubectl_command(), "get", "shoots", "--all-namespaces", "-ojson"]
        # The first pair fills the caches of kubectl and the server.
        _, *pairs = [
            (await _seconds(ours, "shoots", count), await _seconds(theirs, "items", count))
            for _ in range(bench.repeats + 1)
        ]
    detail = f"last {pairs[-1][0]:.1f} s, {pairs[-1][1]:.1f} s"
    return [ratio(f"fleet of {count:,} Shoots, against kubectl", pairs, 2, detail=detail)]


async def _fill_garden(seed: Seed, count: int) -> None:
    await seed.server.install(crds.for_garden())
    await seed.server.namespace(shoots.PROJECT)
    ours = {
        EFFECTIVE: ("True", "Applied", "Order of growth: cpu-spot > cpu, cpu-large > compute"),
        PREFERRED: (
            "False",
            "OnFallback",
            "3 fallback nodes, extra cost 0.4 USD/h; 3 in pool cpu instead of pool spot",
        ),
    }
    await seed.client.create(SHOOTS.path(shoots.PROJECT), shoots.manifest(ORIGINAL))
    status = {"constraints": with_conditions({}, **ours)["conditions"]}
    await seed.client.merge(f"{SHOOTS.path(shoots.PROJECT, ORIGINAL)}/status", {"status": status})
    stored = [entry for entry in await etcd.dump(seed.etcd_url) if ORIGINAL.encode() in entry[0]]
    names = map(shoots.name, range(1, count))
    await etcd.put(seed.etcd_url, (entry for name in names for entry in etcd.renamed(stored, ORIGINAL, name)))


async def _seconds(command: list[object], key: str, count: int) -> float:
    started = time.monotonic()
    result = await run(*command)
    seconds = time.monotonic() - started
    if not result.stdout or len(json.loads(result.stdout)[key]) != count:
        raise RuntimeError(f"{command[0]} did not list {count} Shoots: {result.stderr}")
    return seconds


async def stock_out(bench: Bench) -> list[Row]:
    """Every shoot's best pool runs out in the same second and keeps its failed Machine, and a lower pool grows."""
    count = bench.few
    names = [shoots.name(number) for number in range(count)]
    async with settled(bench, count) as (seed, replica):
        progress(f"a stock-out in {count} shoots")
        blocked: dict[str, datetime] = {}

        def on_blockers(key: Key, old: object, new: object) -> None:
            blocked.setdefault(key.namespace, datetime.now(UTC))

        query = {"fieldSelector": f"metadata.name={PREFIX}{BLOCKERS}"}
        watch = Informer(seed.client, MANAGED_RESOURCES, lambda _: True, on_blockers, query=query, watch_seconds=3600)
        seed.site.stack.callback(asyncio.create_task(watch.run()).cancel)
        await watch.synced.wait()

        before, failed = await seed.traffic(), datetime.now(UTC).replace(microsecond=0)
        refused = {"state": "Failed", "errorCode": "ResourceExhausted", "lastUpdateTime": timestamp(failed)}
        await fleet.each(names, lambda name: _machine(seed, name, "cpu-spot-z1", 0, "CrashLoopBackOff", refused))
        await until(lambda: len(blocked) == count, 600, interval=0.5)
        late = max(blocked.values()) - failed - Switches().failure_grace

        # One after another, so that each changes the figures.
        for number in range(_FALLBACK_MACHINES):
            await fleet.each(
                names, lambda name, n=number: _machine(seed, name, "cpu-z1", n, "Running", {"state": "Successful"})
            )
        above_minimum = _FALLBACK_MACHINES - shoots.WORKERS[1]["minimum"]

        async def all_counted() -> bool:
            return await replica.metric("autoscaler_priority_fallback_nodes") == count * above_minimum

        await until(all_counted, 600, interval=0.5)
        await programs.quiet(replica.process)
        traffic = await seed.traffic() - before
    events, constraints = traffic.accepted("events") / count, traffic.accepted("shoots/status") / count
    detail = f"{events:g} Events, {constraints:g} of constraints"
    return [
        Row(f"garden writes for each Shoot in a stock-out of {count}", events + constraints, 5, detail=detail),
        Row(f"seconds after the grace until all {count} have blockers", late.total_seconds(), 15),
    ]


async def _machine(seed: Seed, shoot: str, group: str, number: int, phase: str, operation: Json) -> None:
    where = shoots.namespace(shoot)
    metadata = {"name": f"{where}-{group}-{number}", "labels": {"name": f"{where}-{group}"}}
    await seed.client.create(MACHINES.path(where), MACHINES.new(metadata, spec={}))
    status = {"currentStatus": {"phase": phase}, "lastOperation": {"type": "Create"} | operation}
    await seed.client.merge(f"{MACHINES.path(where, metadata['name'])}/status", {"status": status})
