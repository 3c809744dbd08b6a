"""Finds the entries of a valid ConfigMap that do not do what they seem to."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from autoscaler_priority.api import limits
from autoscaler_priority.api.patterns import compile_pattern
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.manifests.handmade.reading import TEXT, Entry
from autoscaler_priority.planning import expander
from autoscaler_priority.planning.expander import RankedPool
from autoscaler_priority.planning.findings import Code, Finding, listing, quote, warning
from autoscaler_priority.planning.node_groups import NodeGroups


def is_catch_all(pattern: str) -> bool:
    search = compile_pattern(pattern)
    return bool(search("a") and search("unforeseen--node-group-7"))


class Effects:
    """What each entry does. With `mended`, patterns that match nothing rank the node groups that it gives them."""

    def __init__(
        self,
        entries: Sequence[Entry],
        shoot: Shoot,
        groups: NodeGroups,
        mended: Mapping[Entry, list[str]] | None = None,
    ) -> None:
        self._entries = entries
        self._shoot = shoot
        self._pool_of = {group: pool for pool, names in groups.items() for group in names}
        self._matches = {entry: expander.matching(entry.pattern, self._pool_of) for entry in entries}
        self._matches |= mended or {}
        self._winners: dict[str, Entry] = {}
        for entry in sorted(entries, key=lambda entry: entry.priority):
            if entry.priority >= limits.MIN_PRIORITY:
                self._winners |= dict.fromkeys(self._matches[entry], entry)
        self.pools = tuple(self._rank(pool, groups[pool.name]) for pool in shoot.workers)

    def findings(self) -> Iterator[Finding]:
        for entry in self._entries:
            if found := self._check_entry(entry):
                yield warning(found[0], TEXT, found[1], line=entry.line)
        yield from self._check_pools()

    @property
    def all_tie(self) -> bool:
        return len(self.pools) > 1 and len({priority for pool in self.pools for priority in pool.groups.values()}) == 1

    @property
    def idle(self) -> list[Entry]:
        return [entry for entry in self._entries if not self._matches[entry] and entry.priority >= limits.MIN_PRIORITY]

    def won_by(self, entries: Collection[Entry]) -> frozenset[str]:
        """The pools that owe their priority to these entries."""
        return frozenset(self._pool_of[group] for group, entry in self._winners.items() if entry in entries)

    def by_machine_type(self, pattern: str) -> list[str]:
        search = compile_pattern(pattern)
        users = {pool.name for pool in self._shoot.workers if search(pool.machine.type)}
        return [group for group, pool in self._pool_of.items() if pool in users]

    def with_namespace(self, pattern: str) -> list[str]:
        search = compile_pattern(pattern)
        return [group for group in self._pool_of if search(f"{self._shoot.control_plane_namespace}.{group}")]

    def without_prefix(self, pattern: str) -> list[str]:
        """What an anchored pattern would match if node groups were named as their pools."""
        search = compile_pattern(pattern)
        return [group for group, pool in self._pool_of.items() if search(pool)]

    def in_any_case(self, pattern: str) -> list[str]:
        return expander.matching(f"(?i){pattern}", self._pool_of)

    def names_another_cluster(self, pattern: str) -> bool:
        other = re.search(r"shoot--[a-z0-9-]+", pattern)
        own = f"{self._shoot.technical_id}-"
        return bool(other and not f"{other[0]}-".startswith(own) and not own.startswith(other[0]))

    def _rank(self, pool: Worker, groups: Sequence[str]) -> RankedPool:
        won = {group: self._winners[group] for group in groups if group in self._winners}
        best = max(won.values(), key=lambda entry: entry.priority, default=None)
        return RankedPool(
            worker=pool,
            groups={group: won[group].priority if group in won else None for group in groups},
            reason=f"pattern {quote(best.pattern)}" if best else "no pattern ranks it",
        )

    def _pools(self, groups: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(self._pool_of[group] for group in groups))

    def _check_entry(self, entry: Entry) -> tuple[Code, str] | None:
        matched, named = self._matches[entry], f"{quote(entry.pattern)} at {entry.priority}"
        if entry.priority < limits.MIN_PRIORITY:
            return Code.PRIORITY_TOO_LOW, (
                f"{named} has no effect: the autoscaler treats a priority below -1 as no match, and no priority can "
                "forbid a pool; use -1 or more"
            )
        if not entry.pattern:
            return (
                Code.EMPTY_PATTERN,
                f"an empty item gives every node group {entry.priority} or more; remove it or write '.*'",
            )
        if not matched:
            return (Code.PATTERN_MATCHES_NOTHING, f"{named} matches no node group; {self._why_no_match(entry.pattern)}")
        won = [group for group in matched if self._winners[group].priority == entry.priority]
        if is_catch_all(entry.pattern):
            return None
        if not won:
            return (
                Code.PATTERN_SHADOWED,
                f"{named} never takes effect: {self._why_shadowed(self._winners[matched[0]])}",
            )
        meant = self._named_pool(entry.pattern)
        if meant and (others := [pool for pool in self._pools(won) if pool != meant]):
            own = [group for group, pool in self._pool_of.items() if pool == meant]
            return Code.PATTERN_TOO_WIDE, (
                f"{named} also matches {listing(others)}, because patterns match anywhere in a name; "
                f"if only {meant} was meant, use '^({'|'.join(own)})$'"
            )
        return None

    def _why_shadowed(self, winner: Entry) -> str:
        if is_catch_all(winner.pattern):
            return (
                f"the catch-all at {winner.priority} hides it, because the highest number wins; give the catch-all "
                "the lowest number, and if 1 was meant as first choice, reverse the numbers"
            )
        caught = listing(self._pools(self._matches[winner]))
        return f"{quote(winner.pattern)} at {winner.priority} matches {caught} and wins; narrow that pattern"

    def _named_pool(self, pattern: str) -> str | None:
        """The pool whose name, or whose node group's name, is all that the pattern spells."""
        core = re.sub(r"\.[*+]|[\^$\\]", "", pattern)
        name = core.removeprefix(self._shoot.technical_id).removeprefix("-")
        return self._pool_of.get(core) or (name if name in self._pool_of.values() else None)

    def _why_no_match(self, pattern: str) -> str:
        examples = f"node groups are named like {listing(self._pool_of, 2) or 'nothing, as there are no pools'}"
        if pools := listing(self._pools(self.by_machine_type(pattern))):
            return f"it looks like a machine type, which is not in the names; match {pools} by name: {examples}"
        if self.with_namespace(pattern):
            return f"the autoscaler sees names without the namespace in front; {examples}"
        if pools := listing(self._pools(self.without_prefix(pattern))):
            return f"it is anchored to the bare name of {pools}, but {examples}"
        if zones := listing(
            sorted({zone for pool in self._shoot.workers for zone in pool.zones if "-" in zone and zone in pattern})
        ):
            return f"the zone {zones} is not in the names; to prefer a zone, give it a pool of its own: {examples}"
        if self.in_any_case(pattern):
            return "patterns are case-sensitive, and names are lower case"
        if self.names_another_cluster(pattern):
            return f"it names another cluster, and this Shoot is {self._shoot.technical_id}; {examples}"
        return f"correct or remove it: {examples}"

    def _check_pools(self) -> Iterator[Finding]:
        if unranked := [pool.name for pool in self.pools if pool.priority is None and pool.worker.scalable]:
            yield warning(
                Code.POOL_UNRANKED,
                TEXT,
                f"no pattern ranks {listing(unranked, 20)}; such pools still grow when no ranked pool fits; "
                "give them a priority, or add '.*' at a low priority",
            )
        if self.all_tie:
            message = "every pool ties, so the ConfigMap changes nothing; give the pools different priorities"
            yield warning(Code.CONFIG_MAP_RANKS_NOTHING, TEXT, message)
        for pool in self.pools:
            yield from expander.check_zones(pool, TEXT, self._shoot)
            if any(group in self._winners and not is_catch_all(self._winners[group].pattern) for group in pool.groups):
                yield from expander.check_scalable(pool, TEXT, self._shoot)
