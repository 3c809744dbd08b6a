"""Works out the section that ranks as a hand-made ConfigMap, or `workers[].priority`, does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from autoscaler_priority.api import limits
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.manifests.handmade.review import Review
from autoscaler_priority.planning import autoscaler, expander
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, listing, quote, warning
from autoscaler_priority.planning.node_groups import NodeGroups


@dataclass(frozen=True)
class Import:
    """A ranking for the section, and what it will change."""

    # The fields to put into the section.
    ranking: dict[str, Any]
    # Where the order will not stay as it is. Paths start at the Shoot.
    changes: tuple[Finding, ...]


def from_native(shoot: Shoot, groups: NodeGroups) -> Import:
    asked = {pool.name: pool.priority or 0 for pool in shoot.workers}
    changes = [
        _changed(
            (*WORKERS, index, "priority"),
            f"pool {quote(pool.name)} now gets priority {asked[pool.name]}, as written; Gardener gave it "
            f"{pool.priority}, because it matches pools by a part of their name, or the provider ignores the field",
        )
        for index, pool in enumerate(autoscaler.native_ranking(shoot, groups))
        if pool.priority != asked[pool.name]
    ]
    return Import(_ranking(asked, 0, {}), (*changes, *_check_expander(shoot)))


def from_config_map(shoot: Shoot, review: Review) -> Import | None:
    """Return None if the intended order cannot be worked out."""
    if review.meant is None:
        return None
    changes = list(_check_expander(shoot))
    if review.ignored or shoot.has_native_priorities:
        fate = "ignored" if review.ignored else "overwritten by Gardener"
        order = expander.describe_order(review.meant)
        changes.append(
            _changed(
                WORKERS, f"the ConfigMap was being {fate}; the section has the order that it seems to intend: {order}"
            )
        )
    elif review.mended:
        patterns, order = listing(map(quote, review.mended)), expander.describe_order(review.meant)
        changes.append(
            _changed(
                WORKERS, f"{patterns} matched no node group; the section has the order that seems intended: {order}"
            )
        )
    changes += [
        _changed(
            (*WORKERS, index, "zones"),
            f"pool {quote(pool.name)} had priorities per zone; all its zones now get the highest, {pool.priority}",
        )
        for index, pool in enumerate(review.meant)
        if pool.zones_differ
    ]
    types = {pool.name: pool.worker.machine.type for pool in review.meant if pool.name in review.by_machine_type}
    ranking = _ranking({pool.name: pool.priority for pool in review.meant}, review.catch_all, types)
    return Import(ranking, tuple(changes))


def _ranking(priorities: Mapping[str, int | None], default: int | None, types: Mapping[str, str]) -> dict[str, Any]:
    """The pools in `types` are selected by that machine type, and the others by name."""
    levels = sorted({priority for priority in priorities.values() if priority is not None})
    if default is None or default < limits.MIN_PRIORITY:
        # Unranked pools come after every ranked one.
        default = min([1, *levels]) - 1
    by_pool = {name: default if priority is None else priority for name, priority in priorities.items()}
    levels = sorted({default, *by_pool.values()})
    fits = levels[0] >= limits.MIN_PRIORITY and levels[-1] <= limits.MAX_PRIORITY
    # Priorities that the section does not allow are renumbered, in the same order.
    number = {level: level if fits else 10 * step for step, level in enumerate(levels)}
    # Pools at the default need no rule, unless that would leave the section without one.
    listed = [level for level in reversed(levels) if level != default] or [default]
    rules = []
    for level in listed:
        names = [name for name in by_pool if by_pool[name] == level]
        selectors = {
            "pools": [name for name in names if name not in types],
            "machineTypes": list(dict.fromkeys(types[name] for name in names if name in types)),
        }
        rules += [{"priority": number[level], key: values} for key, values in selectors.items() if values]
    return {"priorities": rules} | ({"defaultPriority": number[default]} if number[default] else {})


def _check_expander(shoot: Shoot) -> Iterator[Finding]:
    chain = shoot.expanders
    if "priority" not in chain and not shoot.has_native_priorities:
        yield _changed(
            autoscaler.EXPANDER,
            "the expander did not list priority, so the ConfigMap was being ignored; now the ranking applies",
        )
    elif "priority" in chain and chain[0] != "priority":
        yield _changed(
            autoscaler.EXPANDER, "priority was not the first expander, so it only broke ties; now it is first"
        )


def _changed(path: Path, message: str) -> Finding:
    return warning(Code.ORDER_CHANGED, path, message)
