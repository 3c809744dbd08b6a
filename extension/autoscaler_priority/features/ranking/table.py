"""Turns a section into the expander's table, and tells what each pool gets from it.

Both come from one list of entries, so they cannot disagree.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from autoscaler_priority.api.patterns import exact_pattern
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features.ranking import rules
from autoscaler_priority.planning import expander, providers
from autoscaler_priority.planning.expander import RankedPool, Table
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, capped, listing, quote, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.node_groups import NodeGroups
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.planning.unit_price import UnitPrice


@dataclass(frozen=True, kw_only=True)
class Ranking:
    """The expander's table, what it gives each pool, and what is wrong with it."""

    table: Table
    pools: tuple[RankedPool, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class _Claim:
    """A priority, and the rule or the price that it comes from. With neither, it is defaultPriority."""

    priority: int
    rule: int | None = None
    price: UnitPrice | None = None

    @property
    def reason(self) -> str:
        if self.rule is not None:
            return f"priorities[{self.rule}]"
        return "cheapestFirst" if self.price else "defaultPriority"


@dataclass(frozen=True)
class _Entry:
    """A line of the table, and the node groups that it matches."""

    pattern: str
    claim: _Claim
    groups: Sequence[str]


# The entries of nodeGroupPatterns, by the rule's index and the pattern's position.
_Written = Mapping[tuple[int, int], _Entry]


def rank(inputs: Inputs, result: Plan) -> Ranking:
    shoot, section, groups = inputs.shoot, inputs.section, inputs.groups
    own, findings = _claims(inputs, result)
    exact = [_Entry(exact_pattern(group), own[name], [group]) for name in sorted(own) for group in groups[name]]
    names = dict.fromkeys(group for pool in own for group in groups[pool])
    written = {
        (index, position): _Entry(pattern, _Claim(rule.priority, index), expander.matching(pattern, names))
        for index, rule in section.rules.items()
        for position, pattern in enumerate(rule.node_group_patterns)
    }
    entries = [*exact, *written.values()]

    # As in the autoscaler, the highest match wins. Among equals the first entry does.
    best_first = sorted(entries, key=lambda entry: -entry.claim.priority)
    winners: dict[str, _Claim] = {}
    for entry in reversed(best_first):
        winners.update(dict.fromkeys(entry.groups, entry.claim))
    best = {
        name: max([claim, *(winners[group] for group in groups[name])], key=lambda claim: claim.priority)
        for name, claim in own.items()
    }
    ranked = tuple(
        RankedPool(
            worker=pool,
            groups={group: winners[group].priority for group in groups[pool.name]},
            reason=best[pool.name].reason,
            price=own[pool.name].price,
        )
        for pool in shoot.workers
    )
    findings += capped(_check_patterns(section, written, winners, names))
    findings += capped(_check_clashes(own, groups, shoot)) or _check_provider(shoot)
    findings += capped(_check_pools(ranked, best, section, shoot))
    if not findings and not result.findings:
        findings += _check_all_default(section, best)
    return Ranking(table=_table(entries, section.config.default_priority), pools=ranked, findings=tuple(findings))


def _claims(inputs: Inputs, result: Plan) -> tuple[dict[str, _Claim], list[Finding]]:
    """Give each pool its rule's priority, its place by price, or the default. Patterns can raise that later."""
    section, default = inputs.section, inputs.section.config.default_priority
    ruled, findings = rules.assign(section.rules, inputs.pools)
    claims = dict.fromkeys(inputs.pools.by_name, _Claim(default))
    claims |= {name: _Claim(section.rules[index].priority, index) for name, index in ruled.items()}
    claims |= {name: _Claim(default + rank, price=price) for name, (rank, price) in result.price_ranks.items()}
    return claims, findings


def _table(entries: Sequence[_Entry], default: int) -> Table:
    table: dict[int, list[str]] = {}
    for entry in entries:
        table.setdefault(entry.claim.priority, []).append(entry.pattern)
    # Keeps a node group that we did not foresee in last place, without a warning at each scale-up.
    table.setdefault(min([default, *table]), []).append(expander.CATCH_ALL)
    return {priority: list(dict.fromkeys(patterns)) for priority, patterns in table.items()}


def _check_patterns(
    section: Section, written: _Written, winners: Mapping[str, _Claim], names: Iterable[str]
) -> Iterator[Finding]:
    for (index, position), entry in written.items():
        path = (*rules.rule_path(index), "nodeGroupPatterns", position)
        if not entry.groups and not section.rules[index].optional:
            message = f"{quote(entry.pattern)} matches no node group; the Shoot has {listing(names, 3) or 'none'}"
            if re.search(r"(?<=[-\w])\*", entry.pattern):
                message += "; this field takes regular expressions, so write .* instead of *"
            yield warning(Code.RULE_MATCHES_NOTHING, path, message)
        elif entry.groups and all(winners[group].priority > entry.claim.priority for group in entry.groups):
            message = (
                f"{quote(entry.pattern)} has no effect, because {winners[entry.groups[0]].reason} gives its node "
                "groups a higher priority; a pattern can only raise a priority, so use `pools` to lower one"
            )
            yield warning(Code.RULE_SHADOWED, path, message)


def _check_pools(
    ranked: Sequence[RankedPool], claims: Mapping[str, _Claim], section: Section, shoot: Shoot
) -> Iterator[Finding]:
    # A rule may match a pool of fixed size without naming it, if it is optional or also ranks a pool that can grow.
    useful = {claims[pool.name].rule for pool in ranked if pool.worker.scalable}
    for position, pool in enumerate(ranked):
        yield from expander.check_zones(pool, (*WORKERS, position, "zones"), shoot)
        index = claims[pool.name].rule
        if index is None or pool.worker.scalable:
            continue
        if pool.name in section.rules[index].pools or not (index in useful or section.rules[index].optional):
            yield from expander.check_scalable(pool, (*WORKERS, position, "maximum"), shoot)


def _check_all_default(section: Section, claims: Mapping[str, _Claim]) -> Iterator[Finding]:
    """Warn if all pools tie because the rules that select some of them only repeat defaultPriority."""
    default, deciding = section.config.default_priority, {claim.rule for claim in claims.values()}
    if section.errors or None not in deciding or any(claim.priority != default for claim in claims.values()):
        return
    if picking := [index for index, rule in section.rules.items() if index in deciding and not rule.optional]:
        message = f"all pools tie, because {default} is also the defaultPriority; raise it to prefer this rule's pools"
        yield warning(Code.RULE_DOES_NOTHING, (*rules.rule_path(picking[0]), "priority"), message)


def _check_clashes(own: Mapping[str, _Claim], groups: NodeGroups, shoot: Shoot) -> Iterator[Finding]:
    owners: dict[str, str] = {}
    for index, pool in enumerate(shoot.workers):
        for group in groups[pool.name]:
            other = owners.setdefault(group, pool.name)
            if own[other].priority != own[pool.name].priority:
                yield warning(
                    Code.NODE_GROUP_CLASH,
                    (*WORKERS, index, "name"),
                    f"on provider {quote(shoot.spec.provider.type)}, the node group {quote(group)} could belong to "
                    f"pool {quote(other)} or {quote(pool.name)}, so it gets the higher priority; rename one pool",
                )


def _check_provider(shoot: Shoot) -> Iterator[Finding]:
    # Once the cluster exists, the controller sees the real names.
    if shoot.workers and shoot.spec.provider.type not in providers.PROVIDERS and not shoot.status.technical_id:
        yield warning(
            Code.PROVIDER_UNKNOWN,
            ("spec", "provider", "type"),
            f"the extension does not know provider {quote(shoot.spec.provider.type)}, so it guesses the names of the "
            "node groups until they exist; check the provider's spelling",
        )
