"""Plans the operator's default section for a Shoot that has no section of its own."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from autoscaler_priority import API_GROUP
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.autoscaler import EXPANDER
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, error, summarize, warning
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.result import Plan

# The mark: an annotation that is "true" if the default may write the expander's ConfigMap. Admission sets it when it
# turns the priority expander on. An owner sets it to hand a ConfigMap over.
MARK = f"{API_GROUP}/manages-expander"
# Admission adds this annotation when it sets the mark, because its mark does not hand an owner's ConfigMap over.
MARKED_BY_ADMISSION = f"{API_GROUP}/marked-by-admission"
# The paths of findings about the default start with this, since the default is not in the Shoot.
PATH: Path = ("defaultConfig",)

_RANKING = ("priorities", "cheapestFirst", "defaultPriority", "fallback", "moveBack")
# These findings are dropped. One section for all Shoots is bound to have parts that mean nothing for some of them.
_EXPECTED = frozenset(
    {
        Code.UNKNOWN_POOL,
        Code.RULE_MATCHES_NOTHING,
        Code.RULE_SHADOWED,
        Code.PRICE_UNUSED,
        Code.NO_SCALABLE_POOL,
        Code.MOVE_BACK_UNUSED,
    }
)


def is_marked(shoot: Shoot) -> bool:
    return shoot.metadata.annotations.get(MARK) == "true"


def is_handed_over(shoot: Shoot) -> bool:
    """Whether the owner has set the mark, and so allows the default to adopt their ConfigMap."""
    return is_marked(shoot) and MARKED_BY_ADMISSION not in shoot.metadata.annotations


def may_be_handmade(shoot: Shoot) -> bool:
    """Whether the owner turned the priority expander on, which suggests that they have a ConfigMap of their own."""
    return "priority" in shoot.expanders and not is_marked(shoot)


def ranks(default: Any) -> bool:
    return isinstance(default, dict) and (bool(default.get("priorities")) or default.get("cheapestFirst") is not None)


def plan(shoot: Shoot, default: Any, plan_section: Callable[[Any], Plan]) -> Plan:
    """Plan as much of `default` as suits the Shoot. Errors become warnings, since the owner did not cause them."""
    section, notes = default, []
    if ranks(default) and (not shoot.workers or shoot.has_native_priorities):
        section = _without(default, *_RANKING)
    elif ranks(default) and may_be_handmade(shoot):
        section = _without(default, *_RANKING)
        message = (
            "the operator's default ranking is not applied, because the priority expander was already on and its "
            f"ConfigMap may be yours; to use the default, annotate the Shoot with {MARK}=true; to keep your "
            "ConfigMap and silence this, list the extension with `disabled: true`"
        )
        notes = [warning(Code.DEFAULT_NOT_APPLIED, EXPANDER, message)]
    result = plan_section(section)
    if notes:
        reason = "the owner's ConfigMap, if any"
        result = replace(result, pools=tuple(replace(pool, reason=reason) for pool in result.pools))
    if fatal_errors := result.fatal_errors:
        # Only these parts depend on the pools.
        result, left_out = plan_section(_without(section, *_RANKING, "headroom")), "its ranking and headroom are"
        if result.fatal_errors:
            result, left_out = plan_section(None), "it is"
        causes = summarize([_in_default(finding) for finding in fatal_errors], most=1)
        message = f"the operator's default section does not suit this Shoot, so {left_out} not applied ({causes})"
        notes.append(warning(Code.DEFAULT_NOT_APPLIED, PATH, f"{message}; give the Shoot a section of its own"))
    kept = [_in_default(finding) for finding in result.findings if finding.code not in _EXPECTED]
    softened = [warning(finding.code, finding.path, finding.message) for finding in kept]
    return replace(result, from_default=True, findings=(*notes, *softened))


def faults(default: Any, plan_section: Callable[[Any], Plan]) -> Iterator[Finding]:
    """Find the errors that `default` would have for any Shoot. Paths start at the section's root."""
    planned = plan_section(default)
    found = [*planned.fatal_errors, *(finding for finding in planned.errors if finding.code is Code.MANY_WEBHOOK_CALLS)]
    section = parse_section(default)
    if section.config.move_back and section.config.move_back.mode == "Move":
        message = "a default section must not evict pods, as only a Shoot's owner may allow that; set mode to Report"
        found.append(error(Code.INVALID_VALUE, (*SECTION, "moveBack", "mode"), message))
    for index, entry in section.classes.items():
        if entry.global_default:
            message = "a default section cannot set globalDefault, as a shoot may have such a class already; remove it"
            found.append(error(Code.INVALID_VALUE, (*SECTION, "priorityClasses", index, "globalDefault"), message))
    for finding in found:
        if finding.path[:1] == SECTION:
            yield replace(finding, path=finding.path[1:])


def _without(section: Any, *fields: str) -> Any:
    return {key: value for key, value in section.items() if key not in fields} if isinstance(section, dict) else section


def _in_default(finding: Finding) -> Finding:
    return replace(finding, path=(*PATH, *finding.path[1:])) if finding.path[:1] == SECTION else finding
