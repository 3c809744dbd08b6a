"""Gives each pool the first rule of `priorities` that selects it."""

from collections.abc import Iterator, Mapping

from autoscaler_priority.api.ranking import Rule
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, capped, listing, quote_pools, warning
from autoscaler_priority.planning.selectors import Pools, first_selectors

_FIX = "only the first matching rule counts, so move this rule up or remove it"


def rule_path(index: int) -> Path:
    return (*SECTION, "priorities", index)


def assign(rules: Mapping[int, Rule], pools: Pools) -> tuple[dict[str, int], list[Finding]]:
    """Return the index of the first matching rule for each pool that has one, and the findings about the rules."""
    selected = pools.select_by_rule(rules)
    taken = first_selectors(selected)
    findings = pools.check(
        {rule_path(index): rules[index] for index in selected},
        {rule_path(index): names for index, names in selected.items()},
    )
    return taken, findings + capped(_check_shadowed(rules, selected, taken, pools))


def _check_shadowed(
    rules: Mapping[int, Rule], selected: Mapping[int, set[str]], taken: Mapping[str, int], pools: Pools
) -> Iterator[Finding]:
    """Warn of rules that lose pools to an earlier rule, unless that looks intended."""
    named = {name for name, index in taken.items() if name in rules[index].pools}
    for index, names in selected.items():
        rule, path = rules[index], rule_path(index)
        lost = {name: taken[name] for name in names if taken[name] != index}
        lower = {taker for taker in set(lost.values()) if rules[taker].priority < rule.priority}
        # In a section that many Shoots share, a better rule may well leave nothing for this one.
        if not lost or (rule.optional and not lower):
            continue
        if len(lost) == len(names):
            yield warning(Code.RULE_SHADOWED, path, f"{_matched_earlier(lost, pools)}; {_FIX}")
        elif outright := [(position, name) for position, name in enumerate(rule.pools) if name in lost]:
            for position, name in outright:
                message = f"{_matched_earlier({name: lost[name]}, pools)}; {_FIX}"
                yield warning(Code.RULE_SHADOWED, (*path, "pools", position), message)
        else:
            # An exception on top is the intended use: it names the pool, or selects a part of what this rule does.
            broad = {taker for taker in lower if not selected[taker] <= names}
            if lowered := {name: taker for name, taker in lost.items() if taker in broad and name not in named}:
                message = (
                    f"{_matched_earlier(lowered, pools)}, at a lower priority; only the first matching rule counts, "
                    "so move this rule up, or name the pool in the earlier rule if you want the lower priority"
                )
                yield warning(Code.RULE_SHADOWED, path, message)


def _matched_earlier(lost: Mapping[str, int], pools: Pools) -> str:
    earlier = listing(f"priorities[{index}]" for index in sorted(set(lost.values())))
    return f"{quote_pools(pools.in_order(lost))} already matched {earlier}"
