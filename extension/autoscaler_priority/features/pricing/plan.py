"""What prices add to a plan: each pool's own, and with cheapestFirst a place for each pool that no rule selects."""

from collections.abc import Iterator
from dataclasses import replace

from autoscaler_priority.api import limits
from autoscaler_priority.api.pricing import CheapestFirst
from autoscaler_priority.features.pricing import checks
from autoscaler_priority.features.pricing.prices import Pricing
from autoscaler_priority.planning.findings import SECTION, Code, Finding, capped, error, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.planning.selectors import first_selectors


def plan(inputs: Inputs, result: Plan) -> Plan:
    shoot, section = inputs.shoot, inputs.section
    operator_prices = inputs.landscape.default_prices.get(shoot.spec.provider.type, {}).get(shoot.spec.region)
    if section.config.cheapest_first is None:
        if not operator_prices:
            return result
        return replace(result, node_prices=Pricing(CheapestFirst(), inputs.pools, {}, operator_prices).node_prices)
    ruled = first_selectors(inputs.pools.select_by_rule(section.rules))
    pricing = Pricing(section.config.cheapest_first, inputs.pools, ruled, operator_prices)
    ranks = pricing.ranks()
    price_ranks = {name: (rank, pricing.prices[name]) for name, rank in ranks.items()}
    result = replace(result, price_ranks=price_ranks, node_prices=pricing.node_prices)
    overlaps = capped(_check_price_range(section, pricing, steps=max(ranks.values(), default=0)))
    return result.adding([*checks.check(pricing), *overlaps])


def _check_price_range(section: Section, pricing: Pricing, *, steps: int) -> Iterator[Finding]:
    default, unruled, in_use = section.config.default_priority, len(pricing.candidates), set(pricing.ruled.values())
    # Counts pools, not prices, so that admission, which may know no price, comes to the same verdict.
    if default + unruled > limits.MAX_PRIORITY:
        message = f"cheapestFirst needs free priorities above {default}; use {limits.MAX_PRIORITY - unruled} or less"
        yield error(Code.OUT_OF_RANGE, (*SECTION, "defaultPriority"), message)
    for index, rule in section.rules.items():
        if index in in_use and default < rule.priority <= default + steps:
            yield warning(
                Code.PRICE_RANK_OVERLAP,
                (*SECTION, "priorities", index, "priority"),
                f"cheapestFirst uses the priorities {default + 1} to {default + steps}, so this rule's pools are "
                "mixed in with those ranked by price; choose a priority outside that range",
            )
