"""What the ranking adds to a plan."""

from collections.abc import Iterator
from dataclasses import replace

from autoscaler_priority.features.ranking import order_checks, table
from autoscaler_priority.planning import autoscaler, expander
from autoscaler_priority.planning.findings import SECTION, Code, Finding, warning
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.managed_resource import check_size
from autoscaler_priority.planning.parsing import Section
from autoscaler_priority.planning.result import Plan


def plan(inputs: Inputs, result: Plan) -> Plan:
    shoot, section = inputs.shoot, inputs.section
    if not section.ranks:
        return result.adding(_check_unused_default(section))
    ranked = table.rank(inputs, result)
    result = result.adding([*ranked.findings, *autoscaler.check_autoscaler(shoot)])
    if not shoot.workers or shoot.has_native_priorities:
        return result.adding(autoscaler.check_native_conflict(shoot))
    config_map = expander.config_map(ranked.table)
    result = replace(result, pools=ranked.pools, table=ranked.table, config_map=config_map)
    result = result.adding(check_size([config_map], (*SECTION, "priorities")))
    # With a rule left out for its faults, this is not the order that was meant.
    return result if section.errors else result.adding(order_checks.check(ranked.pools, inputs.pools))


def _check_unused_default(section: Section) -> Iterator[Finding]:
    if section.config.default_priority and not section.errors:
        message = "this field has no effect without priorities or cheapestFirst; add one of them, or remove the field"
        yield warning(Code.DEFAULT_PRIORITY_UNUSED, (*SECTION, "defaultPriority"), message)
