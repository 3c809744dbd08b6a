"""What the ranking adds to a plan."""

from collections.abc import Iterator
from dataclasses import replace

from autoscaler_priority.planning.findings import SECTION, Code, Finding, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.ranking import autoscaler, expander, table
from autoscaler_priority.planning.result import Plan


def plan(inputs: Inputs, result: Plan) -> Plan:
    shoot, section = inputs.shoot, inputs.section
    if not section.ranks:
        return result.adding(_check_unused_default(section))
    prices = inputs.landscape.default_prices.get(shoot.spec.provider.type, {}).get(shoot.spec.region, {})
    ranked = table.rank(section, shoot, inputs.groups, inputs.machine_types, prices)
    if shoot.workers and not shoot.has_native_priorities:
        result = replace(result, pools=ranked.pools, table=ranked.table, config_map=expander.config_map(ranked.table))
    return result.adding(
        [*ranked.findings, *autoscaler.check_autoscaler(shoot), *autoscaler.check_native_conflict(shoot)]
    )


def _check_unused_default(section: Section) -> Iterator[Finding]:
    if section.config.default_priority and not section.errors:
        message = "without priorities or cheapestFirst there is no ranking; add one of them or remove this field"
        yield warning(Code.DEFAULT_PRIORITY_UNUSED, (*SECTION, "defaultPriority"), message)
