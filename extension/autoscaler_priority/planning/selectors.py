"""Which worker pools a rule or a discount selects, and why it selects none."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from autoscaler_priority.api import limits
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.ranking import PoolSelector, Rule
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.findings import (
    Code,
    Finding,
    Path,
    capped,
    listing,
    quote,
    quote_pools,
    suggest,
    unknown_pool,
    warning,
)
from autoscaler_priority.planning.globs import Names, is_glob

Key = TypeVar("Key")

# The signs that a glob was meant as a regular expression. Machine types have dots, so m5.* is a valid glob for them.
_REGEX_FOR_TYPES = re.compile(r"^\.[*+]|[\^$\\|()+]")
_REGEX_FOR_POOLS = re.compile(r"\.[*+]|[\^$\\|()+]")
_NO_REGEX = "this field takes globs (*, ? and [ab]), not regular expressions"
# Labels that Gardener and the kubelet add, and the selector that says the same.
_NODE_LABELS = {
    POOL_LABEL: "pools",
    "kubernetes.io/arch": "architecture",
    "node.kubernetes.io/instance-type": "machineTypes",
}


class Pools:
    """A Shoot's worker pools, indexed for selectors."""

    def __init__(self, shoot: Shoot, machine_types: Mapping[str, MachineType] | None) -> None:
        self.shoot = shoot
        self.provider = providers.of(shoot)
        self.machine_types = machine_types
        self.by_name = {pool.name: pool for pool in shoot.workers}
        self._type_by_pool = {name: pool.machine.type for name, pool in self.by_name.items()}
        # The names compared so far in the search for typos, which is slow and so has a limit.
        self._comparisons = 0

    def machine_type(self, pool: Worker) -> MachineType | None:
        return self.machine_types.get(pool.machine.type) if self.machine_types else None

    def architecture(self, pool: Worker) -> str:
        # Gardener fills the field in this way on admission, so only a file can lack it.
        machine_type = self.machine_type(pool)
        of_type = machine_type.only_architecture if machine_type else None
        return pool.machine.architecture or of_type or "amd64"

    def select(self, selector: PoolSelector) -> set[str]:
        selected = self._select_any_architecture(selector)
        return selected & self._having[selector.architecture] if selector.architecture else selected

    def select_by_rule(self, rules: Mapping[int, Rule]) -> dict[int, set[str]]:
        """Return the pools that each rule selects. Rules with nodeGroupPatterns select no pools, and are left out."""
        return {index: self.select(rule) for index, rule in rules.items() if not rule.node_group_patterns}

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Sort the names of pools as the Shoot lists them."""
        wanted = set(names)
        return [name for name in self.by_name if name in wanted]

    def check(self, selectors: Mapping[Path, PoolSelector], selected: Mapping[Path, set[str]]) -> list[Finding]:
        """Report the names and selectors that match no pool. `selected` has the result of `select` for each path."""
        guessed = {path: self._guessed(selector) for path, selector in selectors.items()}
        empty = {path: selector for path, selector in selectors.items() if not selected[path] and not guessed[path]}
        return [
            *capped(self._check_names(selectors)),
            *capped(self._check_globs(selectors)),
            *capped(finding for path, selector in empty.items() for finding in self._check_empty(selector, path)),
            *self._check_guesses(guessed),
        ]

    def unknown(self, name: str, path: Path) -> Finding:
        """Return the error for a pool's name that the Shoot does not have."""
        return unknown_pool(name, (), path, fix=self._fix(name, self._names))

    @cached_property
    def _names(self) -> Names:
        return Names(self.by_name)

    @cached_property
    def _types(self) -> Names:
        return Names(self._type_by_pool.values())

    @cached_property
    def _having(self) -> defaultdict[object, set[str]]:
        """The pools by architecture, by capacity type, and by label as a pair of key and value."""
        having: defaultdict[object, set[str]] = defaultdict(set)
        for name, pool in self.by_name.items():
            having[self.architecture(pool)].add(name)
            having["spot" if self.provider.is_spot(pool) else "onDemand"].add(name)
            for label in pool.labels.items():
                having[label].add(name)
        return having

    @cached_property
    def _of_unknown_architecture(self) -> set[str]:
        pools = self.by_name.values()
        return {pool.name for pool in pools if not pool.machine.architecture and not self.machine_type(pool)}

    def _select_any_architecture(self, selector: PoolSelector) -> set[str]:
        selected = self._names.matching(selector.pools) if selector.pools else set(self.by_name)
        if selector.capacity_type:
            selected &= self._having[selector.capacity_type]
        if selector.machine_types:
            kinds = self._types.matching(selector.machine_types)
            selected &= {name for name, kind in self._type_by_pool.items() if kind in kinds}
        for label in selector.labels.items():
            selected &= self._having[label]
        return selected

    def _guessed(self, selector: PoolSelector) -> set[str]:
        """Return the pools for which the selector's result depends on a guess of their architecture."""
        if not selector.architecture or not self._of_unknown_architecture:
            return set()
        return self._select_any_architecture(selector) & self._of_unknown_architecture

    def _check_guesses(self, guessed: Mapping[Path, set[str]]) -> Iterator[Finding]:
        if first := next((path for path, names in guessed.items() if names), None):
            pools = quote_pools(self.in_order(set().union(*guessed.values())))
            fix = "pass --cloud-profile" if self.machine_types is None else "use a CloudProfile with the machine type"
            yield warning(
                Code.MACHINE_SIZE_UNKNOWN,
                (*first, "architecture"),
                f"the architecture of {pools} is unknown, so amd64 is assumed; {fix}, or set machine.architecture",
            )

    def _check_names(self, selectors: Mapping[Path, PoolSelector]) -> Iterator[Finding]:
        for path, selector in selectors.items():
            for position, name in enumerate(selector.pools):
                if name not in self.by_name and not is_glob(name) and not _may_miss(selector, name):
                    yield self.unknown(name, (*path, "pools", position))

    def _check_globs(self, selectors: Mapping[Path, PoolSelector]) -> Iterator[Finding]:
        for path, selector in selectors.items():
            for position, glob in enumerate(selector.pools):
                if is_glob(glob) and not self._names.any_matches(glob) and not _may_miss(selector, glob):
                    message = f"the glob {quote(glob)} matches no pool; {self._fix(glob, self._names)}"
                    yield warning(Code.RULE_MATCHES_NOTHING, (*path, "pools", position), message)
            # One list of machine types may serve many Shoots, so an entry may miss unless it can never match.
            for position, glob in enumerate(selector.machine_types):
                if self._is_malformed_type(glob):
                    message = f"{quote(glob)} matches no machine type; {self._fix(glob, self._types)}"
                    yield warning(Code.RULE_MATCHES_NOTHING, (*path, "machineTypes", position), message)

    def _is_malformed_type(self, text: str) -> bool:
        """Whether an entry of machineTypes misses because it is a regular expression, or several names in one."""
        if self._types.any_matches(text):
            return False
        if _REGEX_FOR_TYPES.search(text) or "," in text:
            return True
        # m5.* is a valid glob where types have dots, as on AWS. Elsewhere it is a regular expression.
        return ".*" in text and not any("." in kind for kind in self._types.all) and self._matches_as_regex(text)

    def _matches_as_regex(self, text: str) -> bool:
        return self._types.any_matches(text.replace(".*", "*"))

    def _check_empty(self, selector: PoolSelector, path: Path) -> Iterator[Finding]:
        kinds = selector.machine_types
        if selector.optional or not self.by_name or any(map(self._is_malformed_type, kinds)):
            return
        if selector.capacity_type == "spot" and not self._having["spot"]:
            yield warning(Code.RULE_MATCHES_NOTHING, (*path, "capacityType"), self._why_no_spot())
        elif kinds and not any(map(self._types.any_matches, kinds)):
            # m6.* is a valid glob, but was meant as a regular expression if m6* matches.
            fix = _NO_REGEX if self._matches_as_regex(kinds[0]) else self._suggest(kinds[0], self._types)
            message = f"no pool has a machine type that matches {listing(map(quote, kinds))}; {fix}"
            yield warning(Code.RULE_MATCHES_NOTHING, (*path, "machineTypes"), message)
        elif label := next((key for key in selector.labels if key in _NODE_LABELS), None):
            message = f"this label is set on nodes, not on worker pools; select with `{_NODE_LABELS[label]}` instead"
            yield warning(Code.RULE_MATCHES_NOTHING, (*path, "labels", label), message)
        elif all(map(self._names.any_matches, selector.pools)):
            message = (
                "no pool matches all selectors of this entry; correct them, remove the entry or set `optional: true`"
            )
            yield warning(Code.RULE_MATCHES_NOTHING, path, message)

    def _why_no_spot(self) -> str:
        if field := ".".join(self.provider.spot_field):
            return f"no pool is a spot pool; set {field} to spot in a pool's providerConfig"
        return (
            f"provider {quote(self.shoot.spec.provider.type)} has no known way to mark a pool as spot, so all pools "
            "count as onDemand; select with `pools` or `labels` instead"
        )

    def _fix(self, text: str, names: Names) -> str:
        if _REGEX_FOR_POOLS.search(text):
            return _NO_REGEX
        return "give each name a list entry of its own" if "," in text else self._suggest(text, names)

    def _suggest(self, text: str, names: Names) -> str:
        self._comparisons += len(names.all)
        if self._comparisons > limits.NEAR_MISS_COMPARISONS:
            return "correct or remove it"
        return suggest(text, names.all)


def first_selectors(selected: Mapping[Key, set[str]]) -> dict[str, Key]:
    """Given the pools that each selector selects, return the first selector of each pool."""
    first: dict[str, Key] = {}
    for key in reversed(list(selected)):
        first |= dict.fromkeys(selected[key], key)
    return first


def _may_miss(selector: PoolSelector, text: str) -> bool:
    """Whether `text` may match no pool. `optional` allows that, except for a regular expression, which never can."""
    return selector.optional and not _REGEX_FOR_POOLS.search(text)
