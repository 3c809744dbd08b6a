"""Estimates how much work a plan will be before any of it is done, so that no Shoot can hold up a server.

The unit is a step, which is about half a microsecond. The weights were fitted to the sections in hack/bench/costly.py.
The estimate uses only the Shoot's spec, never prices or Machines, so that admission and the controller agree.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from autoscaler_priority.api import limits, patterns
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import globs, providers
from autoscaler_priority.planning.findings import BUDGET, SECTION, Code, Finding, error

# The steps for one of each.
_VALUE = 5
_MAPPING = 30
_GLOB = 10
_GLOB_CHARACTER = 1.5
# A selector's globs are also compiled by fnmatch, which walks through every character of a range such as [ -\uffff].
_COMPILED_GLOB = 15
_WILDCARD = 10
_BEYOND_ASCII = 3500
_GLOB_AND_POOL = 0.15
_POOL = 80
_NODE_GROUP = 16
_SELECTOR_AND_POOL = 0.3
_HEADROOM_AND_POOL = 15
_RULE_AND_CLASS = 0.5
_SCHEDULE = 200

# In characters of JSON.
_QUICK_POOLS_LENGTH = 8000
_QUICK_SECTION_LENGTH = 2000

# The shares of an estimate. Each text completes the message of the refusal.
_ENTRIES = "its many entries; shorten its longest lists"
_GLOBS = "its globs; write fewer or shorter ones"
_PATTERNS = (
    "its nodeGroupPatterns; write fewer, avoid counted repeats such as {0,99} and Unicode classes, "
    "or use `pools` instead"
)
_POOLS = "the worker pools and their zones; use fewer pools or rules"


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """The steps that a section takes by itself, and the steps that each worker pool or node group will add."""

    shares: Mapping[str, float] = field(default_factory=dict)
    has_rules: bool = False
    steps_per_pool: float = _POOL
    pattern_steps_per_name: float = 0
    glob_steps_per_pool: float = 0

    @property
    def steps(self) -> int:
        return round(sum(self.shares.values()))

    @property
    def refusal(self) -> Finding | None:
        if self.steps <= limits.STEPS:
            return None
        most = max(self.shares, key=self.shares.__getitem__)
        path = (*SECTION, "priorities") if most in (_PATTERNS, _POOLS) and self.has_rules else SECTION
        message = (
            f"the section would take too long to check (at least {min(self.steps, 10**9)} steps; the limit is "
            f"{limits.STEPS}), mostly because of {most}"
        )
        return error(Code.LIMIT_EXCEEDED, path, message, subject=BUDGET)

    def with_pools(self, shoot: Shoot) -> Self:
        """Return the estimate with the steps for the Shoot's worker pools added."""
        pools, prefix = shoot.workers, len(shoot.technical_id)
        # A node group counts once more for each 100 characters of its name. No real name is that long, so it does not
        # matter that admission guesses the prefix.
        names = sum(1 + (prefix + len(pool.name) + len(zone)) // 100 for pool in pools for zone in pool.zones or [""])
        if not providers.of(shoot).scheme:
            # On an unknown provider, each node group gets several possible names.
            names *= 4
        # The time to match a name can grow with the square of its length. A real one counts as 1.
        weighted_pools = sum(1 + max(len(pool.name), len(pool.machine.type)) ** 2 // 1000 for pool in pools)
        shares = {
            _POOLS: weighted_pools * self.steps_per_pool + names * _NODE_GROUP,
            _GLOBS: self.shares.get(_GLOBS, 0) + weighted_pools * self.glob_steps_per_pool,
            _PATTERNS: self.shares.get(_PATTERNS, 0) + names * self.pattern_steps_per_name,
        }
        return replace(self, shares={**self.shares, **shares})


def is_quick(pools: str, section: str) -> bool:
    """Whether a plan takes only milliseconds, and so needs no thread. Both arguments are JSON text."""
    # A short pattern can take long to compile, and so can a glob with characters beyond ASCII.
    small = len(pools) <= _QUICK_POOLS_LENGTH and len(section) <= _QUICK_SECTION_LENGTH
    return small and section.isascii() and "\\u" not in section and "nodeGroupPatterns" not in section


def of_section(raw: Any) -> Estimate:
    """Estimate the steps for a section. `raw` has not been validated, and may be any JSON."""
    shares: dict[str, float] = {_ENTRIES: _weigh(raw)}
    if shares[_ENTRIES] > limits.STEPS:
        return Estimate(shares=shares)
    rules, classes = _list(raw, "priorities"), _list(raw, "priorityClasses")
    selectors = [*rules, *_list(dig(raw, "cheapestFirst"), "discounts")]
    compiled = set(filter(globs.is_glob, [*_texts(selectors, "pools"), *_texts(selectors, "machineTypes")]))
    all_globs = compiled | set(filter(globs.is_glob, _texts(classes, "allowedNamespaces")))
    cost = patterns.total_cost(_texts(rules, "nodeGroupPatterns"))
    shares[_GLOBS] = sum(_GLOB + _GLOB_CHARACTER * len(text) for text in all_globs)
    shares[_GLOBS] += sum(map(_steps_to_compile, compiled))
    shares[_PATTERNS] = cost.once
    shares[_ENTRIES] += len(_list(raw, "workloads")) * len(classes) * _RULE_AND_CLASS
    scheduled = [*_list(raw, "headroom"), dig(raw, "moveBack")]
    shares[_ENTRIES] += sum(len(_list(entry, "schedules")) for entry in scheduled) * _SCHEDULE
    per_pool = _POOL + len(selectors) * _SELECTOR_AND_POOL + len(_list(raw, "headroom")) * _HEADROOM_AND_POOL
    return Estimate(
        shares=shares,
        has_rules=bool(rules),
        steps_per_pool=per_pool,
        pattern_steps_per_name=cost.per_name,
        glob_steps_per_pool=len(compiled) * _GLOB_AND_POOL,
    )


def _steps_to_compile(glob: str) -> int:
    wildcards = glob.count("*") + glob.count("[")
    beyond_ascii = sum(not char.isascii() for char in glob) if "[" in glob else 0
    return _COMPILED_GLOB + _WILDCARD * wildcards + _BEYOND_ASCII * beyond_ascii


def _weigh(raw: Any) -> float:
    """Count the steps to validate `raw`, one level of nesting at a time. The count stops past the limit."""
    steps, level = 0.0, [raw]
    while level and steps <= limits.STEPS:
        mappings = [value for value in level if isinstance(value, dict)]
        lists = [value for value in level if isinstance(value, list)]
        steps += _MAPPING * len(mappings) + _VALUE * sum(map(len, (*mappings, *lists)))
        steps += sum(len(value) for value in level if isinstance(value, str)) / 20
        if steps <= limits.STEPS:
            level = [value for values in (*map(dict.values, mappings), *lists) for value in values]
    return steps


def _list(mapping: Any, key: str) -> list[Any]:
    return value if isinstance(value := dig(mapping, key), list) else []


def _texts(entries: list[Any], key: str) -> Iterator[str]:
    """Return the entries' texts under `key`. Overlong ones are skipped, since validation refuses them at no cost."""
    listed = (text for entry in entries for text in _list(entry, key))
    return (text for text in listed if isinstance(text, str) and len(text) <= limits.PATTERN_LENGTH)
