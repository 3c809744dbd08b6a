"""Checks that the Shoot's autoscaler will use a ranking, and models the ranking of Gardener's workers[].priority."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import expander, providers
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, error, quote, suggest, warning
from autoscaler_priority.planning.node_groups import NodeGroups

EXPANDER: Path = ("spec", "kubernetes", "clusterAutoscaler", "expander")

# The findings that keep the section's ranking from taking effect, each with the cause that `status` prints.
NO_AUTOSCALER: dict[str, str] = {
    Code.NO_SCALABLE_POOL: "Gardener runs no autoscaler for this Shoot",
    Code.EXPANDER_INVALID: "the autoscaler cannot start with the Shoot's expanders",
}
ORDER_UNUSED: dict[str, str] = {
    Code.EXPANDER_NOT_ENABLED: "the Shoot does not turn the priority expander on",
    Code.EXPANDER_NOT_FIRST: "another expander chooses first, so the ranking only breaks ties",
}
DEFEATING: dict[str, str] = {
    **NO_AUTOSCALER,
    **ORDER_UNUSED,
    Code.NATIVE_PRIORITY_CONFLICT: "a pool sets workers[].priority, so Gardener's own ranking applies",
    Code.DEFAULT_NOT_APPLIED: "the operator's default is not applied to this Shoot",
}

EXPANDERS = ("least-waste", "most-pods", "least-nodes", "priority", "random")


class RankingUse(Enum):
    """When the autoscaler consults the ranking."""

    FIRST = auto()
    TIES = auto()
    NEVER = auto()
    # The autoscaler does not start.
    BROKEN = auto()


def ranking_use(chain: Sequence[str]) -> RankingUse:
    if len(set(chain)) < len(chain) or "random" in chain[:-1]:
        return RankingUse.BROKEN
    if "priority" not in chain:
        return RankingUse.NEVER
    return RankingUse.FIRST if chain[0] == "priority" else RankingUse.TIES


def effective_expanders(shoot: Shoot) -> list[str]:
    """Return the expanders that the Shoot's autoscaler runs with, in their order."""
    chain = shoot.expanders
    # Gardener adds the priority expander for its own field.
    return ["priority", *chain] if shoot.has_native_priorities and "priority" not in chain else chain


def chain_with_priority(shoot: Shoot) -> str:
    """Return the Shoot's list of expanders with `priority` first, and with case and separators corrected.

    Repeats are removed and `random` goes last, because the autoscaler would not start otherwise.
    """
    written = re.split(r"[\s,;]+", ",".join(shoot.expanders).lower())
    spellings = {name.replace("-", ""): name for name in EXPANDERS}
    names = (spellings.get(name.replace("-", "").replace("_", ""), name) for name in written if name)
    unique = dict.fromkeys(["priority", *names])
    return ",".join(sorted(unique, key=lambda name: name == "random"))


def check_autoscaler(shoot: Shoot) -> Iterator[Finding]:
    if not shoot.has_autoscaler:
        yield warning(
            Code.NO_SCALABLE_POOL,
            WORKERS,
            "the ranking has no effect, because Gardener runs an autoscaler only if a pool's maximum is above its "
            "minimum; raise the maximum of a pool",
        )
    if shoot.workers:
        yield from _check_chain(shoot)


def _check_chain(shoot: Shoot) -> Iterator[Finding]:
    chain = shoot.expanders
    written = quote(",".join(chain))
    if invalid := [name for name in chain if name not in EXPANDERS]:
        # A Shoot that Gardener has stored may use an expander that is newer than our list.
        if shoot.is_stored and all(re.fullmatch("[a-z][-a-z0-9]*", name) for name in invalid):
            message = f"{quote(invalid[0])} is not a known expander; {suggest(invalid[0], EXPANDERS)}"
            yield warning(Code.EXPANDER_INVALID, EXPANDER, message)
        else:
            yield error(Code.EXPANDER_INVALID, EXPANDER, _why_refused(shoot, written), subject=invalid[0])
            return
    if ranking_use(chain) is RankingUse.BROKEN:
        message = f"the autoscaler cannot start with {written}; list each expander only once, and put random last"
        yield warning(Code.EXPANDER_INVALID, EXPANDER, message)
    if "priority" in chain[1:] and chain[0] != "priority":
        message = f"priority is not first in {written}, so the ranking only breaks ties; {_set_chain(shoot)}"
        yield warning(Code.EXPANDER_NOT_FIRST, EXPANDER, message)
    elif "priority" not in effective_expanders(shoot):
        message = f"{written} does not list priority, so the autoscaler ignores the ranking; {_set_chain(shoot)}"
        yield warning(Code.EXPANDER_NOT_ENABLED, EXPANDER, message)


def _why_refused(shoot: Shoot, written: str) -> str:
    """Name an expander that does not exist. If there is none, only the spelling of the list is wrong."""
    if unknown := [name for name in chain_with_priority(shoot).split(",") if name not in EXPANDERS]:
        return f"Gardener has no expander {quote(unknown[0])}; {suggest(unknown[0], EXPANDERS)}"
    return f"Gardener accepts only exact names with commas between them, not {written}; {_set_chain(shoot)}"


def _set_chain(shoot: Shoot) -> str:
    return f"set this field to {quote(chain_with_priority(shoot))}"


def check_native_conflict(shoot: Shoot) -> Iterator[Finding]:
    for index, pool in enumerate(shoot.workers):
        if pool.priority is not None:
            yield error(
                Code.NATIVE_PRIORITY_CONFLICT,
                (*WORKERS, index, "priority"),
                "the section's ranking is not applied, because Gardener writes its own when a pool sets priority; "
                "remove priority from every pool, or remove priorities and cheapestFirst from the section",
            )
            return


def native_ranking(shoot: Shoot, groups: NodeGroups) -> tuple[RankedPool, ...]:
    """Rank the pools as Gardener's own ConfigMap does. Its unanchored patterns also match longer names."""
    fixed = providers.of(shoot).native_priority
    asked = {pool.name: (pool.priority or 0) if fixed is None else fixed for pool in shoot.workers}
    # The lowest come first, so that a name which two pools share gets the higher priority.
    listed = {group: asked[pool] for pool in sorted(groups, key=lambda pool: asked[pool]) for group in groups[pool]}
    lengths = set(map(len, listed))

    def priority(group: str) -> int | None:
        # Looking up the name's substrings is much faster than searching it for every listed name.
        substrings = (group[start : start + length] for length in lengths for start in range(len(group) - length + 1))
        return expander.best(map(listed.get, substrings))

    return tuple(
        RankedPool(
            worker=pool, groups={group: priority(group) for group in groups[pool.name]}, reason="workers[].priority"
        )
        for pool in shoot.workers
    )
