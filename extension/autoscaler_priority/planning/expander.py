"""The priority expander's table: how the autoscaler evaluates it, and how we write it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import yaml

from autoscaler_priority.api.names import EXPANDER_CONFIG_MAP
from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.findings import Code, Finding, Path, listing, quote, warning
from autoscaler_priority.planning.managed_resource import Manifest
from autoscaler_priority.planning.unit_price import UnitPrice

CONFIG_MAP_NAME = EXPANDER_CONFIG_MAP
CONFIG_MAP_NAMESPACE = "kube-system"
CONFIG_MAP_KEY = "priorities"
CONFIG_MAP_REF = f"v1/ConfigMap/{CONFIG_MAP_NAMESPACE}/{CONFIG_MAP_NAME}"
CATCH_ALL = ".*"

_TAG = "tag:yaml.org,2002:"

# Patterns by priority.
Table = Mapping[int, Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class RankedPool:
    """A pool's place in the order of growth, and why it has it."""

    worker: Worker
    # The priority of each node group; None if it is unranked.
    groups: Mapping[str, int | None]
    reason: str
    price: UnitPrice | None = None

    @property
    def name(self) -> str:
        return self.worker.name

    @cached_property
    def priority(self) -> int | None:
        return best(self.groups.values())

    @property
    def zones_differ(self) -> bool:
        return len(set(self.groups.values())) > 1


def best(priorities: Iterable[int | None]) -> int | None:
    return max((priority for priority in priorities if priority is not None), default=None)


def place(priority: int | None) -> tuple[bool, int]:
    """Return a sort key that puts the highest priority first, and unranked pools last."""
    return priority is None, -(priority or 0)


def matching(pattern: str, groups: Iterable[str]) -> list[str]:
    return list(filter(compile_pattern(pattern), groups))


def tiers(pools: Iterable[RankedPool]) -> list[list[RankedPool]]:
    """Group the pools by priority, highest first. Unranked pools follow, and then all pools that cannot grow."""
    by_priority: dict[int | None, list[RankedPool]] = {}
    fixed: list[RankedPool] = []
    for pool in sorted(pools, key=lambda pool: (place(pool.priority), pool.name)):
        if pool.worker.scalable:
            by_priority.setdefault(pool.priority, []).append(pool)
        else:
            fixed.append(pool)
    return [*by_priority.values(), *([fixed] if fixed else [])]


def growing_tiers(pools: Iterable[RankedPool]) -> list[list[RankedPool]]:
    """Group the pools as `tiers` does, but leave out those that cannot grow."""
    return tiers(pool for pool in pools if pool.worker.scalable)


def describe_priorities(priorities: Mapping[str, int | None]) -> str:
    names: dict[int | None, list[str]] = {}
    for name in sorted(priorities, key=lambda name: (place(priorities[name]), name)):
        names.setdefault(priorities[name], []).append(name)
    return " > ".join(f"{listing(names[tier], 20)} ({'unranked' if tier is None else tier})" for tier in names)


def describe_order(pools: Sequence[RankedPool]) -> str:
    order = describe_priorities({pool.name: pool.priority for pool in pools if pool.worker.scalable})
    fixed = ", ".join(sorted(pool.name for pool in pools if not pool.worker.scalable))
    return f"{order or 'none'}; {fixed} cannot grow" if fixed else order


def check_scalable(pool: RankedPool, path: Path, shoot: Shoot) -> Iterator[Finding]:
    if shoot.has_autoscaler and not pool.worker.scalable:
        yield warning(
            Code.POOL_CANNOT_SCALE,
            path,
            f"{pool.reason} ranks pool {quote(pool.name)}, which never grows because its minimum equals its "
            "maximum; raise the maximum, or leave the pool out of the ranking",
        )


def check_zones(pool: RankedPool, path: Path, shoot: Shoot) -> Iterator[Finding]:
    # An unknown provider's names are alternatives, not zones.
    if pool.zones_differ and providers.of(shoot).scheme:
        priorities = listing("unranked" if value is None else str(value) for value in pool.groups.values())
        yield warning(
            Code.ZONES_DIFFER,
            path,
            f"the zones of pool {quote(pool.name)} get different priorities ({priorities}), but the autoscaler "
            "balances a pool's zones anyway; to prefer a zone, give it a pool of its own",
        )


def render(table: Table) -> str:
    """Write the table as YAML, with plain integer keys and quoted patterns, which all autoscalers read alike."""
    entries = [
        (
            yaml.ScalarNode(f"{_TAG}int", str(priority)),
            yaml.SequenceNode(f"{_TAG}seq", [yaml.ScalarNode(f"{_TAG}str", text, style="'") for text in patterns]),
        )
        for priority, patterns in sorted(table.items(), reverse=True)
    ]
    text: str = yaml.serialize(yaml.MappingNode(f"{_TAG}map", entries), Dumper=yaml.CSafeDumper, width=2**20)
    return text


def config_map(table: Table) -> Manifest:
    return {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": CONFIG_MAP_NAME, "namespace": CONFIG_MAP_NAMESPACE},
        "data": {CONFIG_MAP_KEY: render(table)},
    }
