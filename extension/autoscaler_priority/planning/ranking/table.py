"""Turns a section into the expander's table, and tells what each pool gets from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from autoscaler_priority.api import limits
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.patterns import exact_pattern
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.findings import SECTION, WORKERS, Code, Finding, Path, error, listing, quote, warning
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.ranking import expander, prices, rules
from autoscaler_priority.planning.ranking.expander import RankedPool, Table
from autoscaler_priority.planning.ranking.node_groups import NodeGroups

_DEFAULT = "defaultPriority"
_PRICED = "cheapestFirst"


@dataclass(frozen=True, kw_only=True)
class Ranking:
    table: Table
    pools: tuple[RankedPool, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class _Claim:
    """A priority for a node group, and where it comes from."""

    priority: int
    reason: str


def rank(
    section: Section,
    shoot: Shoot,
    groups: NodeGroups,
    machine_types: Mapping[str, MachineType] | None,
    default_prices: Mapping[str, Decimal],
) -> Ranking:
    default, by_index = section.config.default_priority, section.rules
    ruled, findings = rules.assign(by_index, shoot.workers, machine_types or {})
    own = {pool.name: _Claim(default, _DEFAULT) for pool in shoot.workers}
    own |= {name: _Claim(by_index[index].priority, f"priorities[{index}]") for name, index in ruled.items()}

    unit_prices: dict[str, prices.UnitPrice] = {}
    if cheapest := section.config.cheapest_first:
        rest = [pool for pool in shoot.workers if pool.name not in ruled]
        unit_prices, price_findings = prices.unit_prices(cheapest, rest, machine_types, default_prices)
        steps = prices.ranks(unit_prices)
        own |= {name: _Claim(default + step, _PRICED) for name, step in steps.items()}
        findings += [*prices.check_pool_prices(cheapest, shoot, ruled), *price_findings]
        findings += _check_price_range(section, ruled, unruled=len(rest), steps=max(steps.values(), default=0))

    winners: dict[str, _Claim] = {}
    for name, claim in sorted(own.items(), key=lambda item: item[1].priority):
        winners |= dict.fromkeys(groups[name], claim)
    findings += _apply_patterns(section, winners)
    findings += _check_clashes(own, groups, shoot)

    pools = tuple(
        RankedPool(
            worker=pool,
            groups={group: winners[group].priority for group in groups[pool.name]},
            reason=max([own[pool.name], *(winners[g] for g in groups[pool.name])], key=lambda c: c.priority).reason,
            price=unit_prices.get(pool.name),
        )
        for pool in shoot.workers
    )
    for index, ranked in enumerate(pools):
        findings += expander.check_zones(ranked, (*WORKERS, index, "zones"), shoot)
        if ranked.reason not in (_DEFAULT, _PRICED):
            findings += expander.check_scalable(ranked, (*WORKERS, index, "maximum"), shoot)
    return Ranking(table=_table(section, own, groups), pools=pools, findings=tuple(findings))


def _table(section: Section, own: Mapping[str, _Claim], groups: NodeGroups) -> Table:
    table: defaultdict[int, list[str]] = defaultdict(list)
    for name in sorted(own):
        table[own[name].priority] += map(exact_pattern, groups[name])
    for rule in section.config.priorities:
        table[rule.priority] += rule.node_group_patterns
    used = {priority: patterns for priority, patterns in table.items() if patterns}
    # Keeps a node group that we did not foresee in last place, without a warning at each scale-up.
    used.setdefault(min([section.config.default_priority, *used]), []).append(expander.CATCH_ALL)
    return {priority: list(dict.fromkeys(patterns)) for priority, patterns in used.items()}


def _apply_patterns(section: Section, winners: dict[str, _Claim]) -> list[Finding]:
    """Raise the groups that a raw pattern matches, and report patterns that have no effect."""
    matches: list[tuple[Path, str, int, list[str]]] = []
    for index, rule in section.rules.items():
        for position, pattern in enumerate(rule.node_group_patterns):
            matched = expander.matching(pattern, winners)
            matches.append(((*rules.rule_path(index), "nodeGroupPatterns", position), pattern, rule.priority, matched))
            raised = [group for group in matched if winners[group].priority < rule.priority]
            winners |= dict.fromkeys(raised, _Claim(rule.priority, f"priorities[{index}]"))
    findings = []
    for path, pattern, priority, matched in matches:
        if not matched:
            message = f"{quote(pattern)} matches no node group; they are named {listing(winners, 3) or 'nothing'}"
            findings.append(warning(Code.RULE_MATCHES_NOTHING, path, message))
        elif all(winners[group].priority > priority for group in matched):
            message = (
                f"every node group that {quote(pattern)} matches has a higher priority from "
                f"{winners[matched[0]].reason}, and the highest match wins; to lower a pool, select it with pools"
            )
            findings.append(warning(Code.RULE_SHADOWED, path, message))
    return findings


def _check_price_range(section: Section, ruled: Mapping[str, int], *, unruled: int, steps: int) -> Iterator[Finding]:
    default = section.config.default_priority
    # Counts pools, not prices, so that admission, which may know no price, comes to the same verdict.
    if default + unruled > limits.MAX_PRIORITY:
        message = f"{default} leaves no room for cheapestFirst; use {limits.MAX_PRIORITY - unruled} or less"
        yield error(Code.OUT_OF_RANGE, (*SECTION, _DEFAULT), message)
    for index, rule in section.rules.items():
        if index in ruled.values() and default < rule.priority <= default + steps:
            yield warning(
                Code.PRICE_RANK_OVERLAP,
                (*rules.rule_path(index), "priority"),
                f"cheapestFirst uses {default + 1} to {default + steps}, so this rule lands among the priced "
                "pools; choose a priority outside that range",
            )


def _check_clashes(own: Mapping[str, _Claim], groups: NodeGroups, shoot: Shoot) -> Iterator[Finding]:
    owners: dict[str, str] = {}
    for index, pool in enumerate(shoot.workers):
        for group in groups[pool.name]:
            other = owners.setdefault(group, pool.name)
            if own[other].priority != own[pool.name].priority:
                yield warning(
                    Code.NODE_GROUP_CLASH,
                    (*WORKERS, index, "name"),
                    f"on provider {quote(shoot.spec.provider.type)}, {quote(group)} may name a node group of pool "
                    f"{quote(other)} or of pool {quote(pool.name)}, and gets the higher priority; rename one pool",
                )
