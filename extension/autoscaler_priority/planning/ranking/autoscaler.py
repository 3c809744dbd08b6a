"""Whether the Shoot's autoscaler will heed a ranking, and what Gardener's own field makes of it."""

from collections.abc import Iterator

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, error, quote, warning
from autoscaler_priority.planning.ranking import expander
from autoscaler_priority.planning.ranking.expander import RankedPool
from autoscaler_priority.planning.ranking.node_groups import NodeGroups

EXPANDER: Path = ("spec", "kubernetes", "clusterAutoscaler", "expander")

# These providers do not pass workers[].priority on, so all their pools get one number.
_FIXED_NATIVE_PRIORITY = {"ironcore": 1, "hcloud": 0}


def chain_with_priority(shoot: Shoot) -> str:
    """The Shoot's expanders with `priority` first, and none twice, which would stop the autoscaler."""
    return ",".join(dict.fromkeys(["priority", *shoot.expanders]))


def check_autoscaler(shoot: Shoot) -> Iterator[Finding]:
    if not shoot.has_autoscaler:
        yield warning(
            Code.NO_SCALABLE_POOL,
            WORKERS,
            "no pool has a maximum above its minimum, so Gardener runs no autoscaler and the ranking has no "
            "effect; raise a maximum",
        )
    if shoot.workers:
        yield from _check_chain(shoot)


def _check_chain(shoot: Shoot) -> Iterator[Finding]:
    chain = shoot.expanders
    written, fix = quote(",".join(chain)), f"set it to {quote(chain_with_priority(shoot))}"
    if len(set(chain)) < len(chain) or "random" in chain[:-1]:
        message = f"the autoscaler does not start with {written}; list each expander once, and random last"
        yield warning(Code.EXPANDER_INVALID, EXPANDER, message)
    if "priority" in chain[1:] and chain[0] != "priority":
        yield warning(Code.EXPANDER_NOT_FIRST, EXPANDER, f"in {written} the ranking only breaks ties; {fix}")
    elif "priority" not in chain and not shoot.has_native_priorities:
        message = f"{written} does not list priority, so the autoscaler ignores the ranking; {fix}"
        yield warning(Code.EXPANDER_NOT_ENABLED, EXPANDER, message)


def check_native_conflict(shoot: Shoot) -> Iterator[Finding]:
    for index, pool in enumerate(shoot.workers):
        if pool.priority is not None:
            yield error(
                Code.NATIVE_PRIORITY_CONFLICT,
                (*WORKERS, index, "priority"),
                "with workers[].priority set, Gardener writes the expander's ConfigMap itself and the section's "
                "ranking is not applied; remove that field from every pool, or the ranking from the section",
            )
            return


def native_ranking(shoot: Shoot, groups: NodeGroups) -> tuple[RankedPool, ...]:
    """Rank as Gardener's own ConfigMap does: it lists bare names, which also match inside longer ones."""
    fixed = _FIXED_NATIVE_PRIORITY.get(shoot.spec.provider.type)
    asked = {pool.name: (pool.priority or 0) if fixed is None else fixed for pool in shoot.workers}
    listed = [(group, asked[pool]) for pool, names in groups.items() for group in names]
    return tuple(
        RankedPool(
            worker=pool,
            groups={
                group: expander.best(priority for name, priority in listed if name in group)
                for group in groups[pool.name]
            },
            reason="workers[].priority",
        )
        for pool in shoot.workers
    )
