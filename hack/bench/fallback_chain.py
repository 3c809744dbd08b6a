"""One fallback through the whole chain: fake cloud, controller, resource manager, real autoscaler and scheduler."""

import asyncio
import contextlib
import itertools
import statistics
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

import re2
import yaml

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import CONFIG_MAPS, EVENTS, PODS, Json, Key
from hack.cloud.autoscaler import SHOOT_FLAGS, AutoscaledCluster, autoscaled, pod
from hack.cloud.clock import MINUTE, Clock
from hack.cloud.machines import Health
from hack.cloud.mirrors import SeedMachines
from hack.sandbox.charts import ROOT
from hack.sandbox.landscape import Landscape, new_site, start_landscape

TOP, LOWER = "cpu-spot", "cpu"
_EXPANDER = "cluster-autoscaler-priority-expander"


@dataclass(frozen=True, kw_only=True)
class Load:
    """Pods that each need a node of their own, `gap` simulated seconds apart, on pools of that many zones."""

    zones: int
    pods: int = 1
    gap: float = 0


LOADS = {
    "three zones": Load(zones=3),
    "staggered": Load(zones=1, pods=2, gap=3 * MINUTE),
    "burst": Load(zones=3, pods=30),
}


@dataclass(frozen=True, kw_only=True)
class Chain:
    """`demoted` has each change of the top pool's place in the shoot's ConfigMap, and `bound` when pods got nodes."""

    landscape: Landscape
    key: Key
    cluster: AutoscaledCluster
    seed: SeedMachines
    demoted: list[tuple[float, bool]] = field(default_factory=list)
    bound: list[float] = field(default_factory=list)

    async def events(self, reason: str) -> list[Json]:
        query = {"fieldSelector": f"reason={reason}"}
        return await self.landscape.garden.admin.items(EVENTS.path(self.key.namespace), query)

    async def until(self, check, *, within: float) -> bool:
        """Whether `check` came true in that many simulated seconds."""
        clock = self.cluster.clock
        with contextlib.suppress(TimeoutError):
            await self.cluster.process.until(check, clock.real(within))
            return True
        return False


def _shoot(clock: Clock, zones: int, enabled: bool) -> Json:
    """The example's first two pools, empty, with every default duration scaled."""
    shoot = yaml.safe_load((ROOT / "examples" / "shoot.yaml").read_text())
    spec = shoot["spec"]
    size = {"minimum": 0, "maximum": 45, "zones": [f"eu-west-1{letter}" for letter in "abc"[:zones]]}
    spec["provider"]["workers"] = [pool | size for pool in spec["provider"]["workers"] if pool["name"] in (TOP, LOWER)]
    spec["kubernetes"]["clusterAutoscaler"]["maxNodeProvisionTime"] = clock.duration(20 * MINUTE)
    fallback = {"retryAfter": clock.duration(30 * MINUTE)} if enabled else {"enabled": False}
    spec["extensions"][0]["providerConfig"]["fallback"] = fallback
    return shoot


@contextlib.asynccontextmanager
async def chain(*, scale: float, zones: int, enabled: bool = True) -> AsyncIterator[Chain]:
    """A sandbox of its own, with the Shoot rolled out. The autoscaler waits for `cluster.start`."""
    clock = Clock(scale)
    async with new_site() as site:
        landscape = await start_landscape(site, shoot_flags=SHOOT_FLAGS)
        flags = [f"--failure-grace={clock.real(MINUTE):g}"]
        controller = await landscape.controller.launch(*flags).ready()
        shoot = _shoot(clock, zones, enabled)
        key = Key.of(shoot)
        await landscape.garden.admin.create(SHOOTS.path(key.namespace), shoot)
        gardenlet = landscape.gardenlet(key)
        await gardenlet.reconcile()
        seed = SeedMachines(landscape.seed.admin, gardenlet.namespace)
        async with autoscaled(site, landscape.shoot, gardenlet.shoot, clock, seed=seed) as cluster:
            made = Chain(landscape=landscape, key=key, cluster=cluster, seed=seed)
            async with _watching(made):
                yield made
        if "Traceback" in controller.process.output:
            raise RuntimeError(f"the controller logged a traceback:\n{controller.process.output[-3000:]}")


@contextlib.asynccontextmanager
async def _watching(made: Chain) -> AsyncIterator[None]:
    cloud, shoot = made.cluster.cloud, made.landscape.shoot.admin

    def is_demoted(config_map: Json) -> bool:
        table = yaml.safe_load(config_map["data"]["priorities"])

        def ranks(pool: str) -> list[int]:
            names = [group.name for group in cloud.groups_in(pool)]
            return [max(rank for rank in table if any(re2.search(p, name) for p in table[rank])) for name in names]

        return max(ranks(TOP)) < min(ranks(LOWER))

    def on_ranking(key: Key, old: bool | None, new: bool | None) -> None:
        if bool(old) != bool(new):
            made.demoted.append((cloud.clock.now(), bool(new)))

    def on_pod(key: Key, old: bool | None, new: bool | None) -> None:
        if new and not old:
            made.bound.append(cloud.clock.now())

    informers = [
        Informer(shoot, CONFIG_MAPS, is_demoted, on_ranking, query={"fieldSelector": f"metadata.name={_EXPANDER}"}),
        Informer(shoot, PODS, lambda obj: "nodeName" in obj["spec"], on_pod),
    ]
    tasks = [asyncio.create_task(informer.run()) for informer in informers]
    try:
        for informer in informers:
            await informer.synced.wait()
        yield
    finally:
        for task in tasks:
            task.cancel()


async def fall_back(made: Chain, load: Load, health: Health, *, watch: float) -> Json:
    """Break the top pool, add the load, and watch until every pod has a node or `watch` has passed.

    Times in the result are simulated minutes since the first request. `wait` is the longest that a pod waited until
    the lower pool was asked for its node, in order of arrival, and None if one still waits.
    """
    cluster, clock = made.cluster, made.cluster.clock
    cluster.cloud.set_health(TOP, health)
    at_once = 1 if load.gap else load.pods
    await asyncio.gather(*(cluster.add_pod(pod()) for _ in range(at_once)))
    await cluster.start()
    first = await cluster.asked(within=10 * MINUTE)
    if not first or first.group.pool != TOP:
        raise RuntimeError(f"the first request should go to {TOP}, and was {first}")
    arrivals = [first.at] * at_once
    for number in range(at_once, load.pods):
        await clock.sleep(first.at + number * load.gap - clock.now())
        arrivals.append(clock.now())
        await cluster.add_pod(pod())
    await made.until(lambda: len(made.bound) == load.pods, within=first.at + watch - clock.now())

    def minutes(at: float) -> float:
        return round((at - first.at) / MINUTE, 2)

    asked = [entry.at for entry in cluster.cloud.happened("requested", LOWER)]
    waits = [at - arrival for at, arrival in zip(asked, arrivals, strict=False)]
    gaps = [late - early for early, late in itertools.pairwise(cluster.provider.scans) if early >= first.at]
    return {
        "scale": clock.scale,
        "wait": round(max(waits) / MINUTE, 2) if len(waits) == load.pods else None,
        "watched": minutes(clock.now()),
        "demoted": next((minutes(at) for at, demoted in made.demoted if demoted), None),
        "bound": minutes(made.bound[-1]) if len(made.bound) == load.pods else None,
        "lowerNodes": len(asked),
        "scanSeconds": {"median": round(statistics.median(gaps), 1), "longest": round(max(gaps), 1)},
        "machines": _lives(made, minutes),
    }


def _lives(made: Chain, minutes) -> list[Json]:
    lives: dict[str, Json] = {}
    for entry in made.cluster.cloud.history:
        group = entry.machine.group
        lives.setdefault(entry.machine.name, {"pool": group.pool, "zone": group.zone})[entry.what] = minutes(entry.at)
    return list(lives.values())
