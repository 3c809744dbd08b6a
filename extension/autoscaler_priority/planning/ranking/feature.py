"""What the ranking adds to a plan."""

from collections.abc import Iterator
from dataclasses import replace

from autoscaler_priority.planning.findings import SECTION, Code, Finding, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.ranking import autoscaler, expander, order_checks, table
from autoscaler_priority.planning.ranking.selectors import Pools
from autoscaler_priority.planning.result import Plan


def plan(inputs: Inputs, result: Plan) -> Plan:
    shoot, section = inputs.shoot, inputs.section
    result = result.adding(section.warnings)
    # Nothing else in a section looks at each pool.
    if (section.ranks or section.config.headroom) and (refusal := section.cost.with_pools(shoot).refusal):
        return result.adding([refusal])
    if not section.ranks:
        return result.adding(_check_unused_default(section))
    pools = Pools(shoot, inputs.machine_types)
    prices = inputs.landscape.default_prices.get(shoot.spec.provider.type, {}).get(shoot.spec.region)
    ranked = table.rank(section, pools, inputs.groups, prices)
    result = result.adding([*ranked.findings, *autoscaler.check_autoscaler(shoot)])
    if not shoot.workers or shoot.has_native_priorities:
        return result.adding(autoscaler.check_native_conflict(shoot))
    result = replace(result, pools=ranked.pools, table=ranked.table, config_map=expander.config_map(ranked.table))
    # With a rule left out for its faults, this is not the order that was meant.
    return result if section.errors else result.adding(order_checks.check(ranked.pools, pools))


def _check_unused_default(section: Section) -> Iterator[Finding]:
    if section.config.default_priority and not section.errors:
        message = "without priorities or cheapestFirst there is no ranking; add one of them or remove this field"
        yield warning(Code.DEFAULT_PRIORITY_UNUSED, (*SECTION, "defaultPriority"), message)
