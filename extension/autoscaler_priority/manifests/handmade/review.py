"""Judges a hand-made ConfigMap: what the Shoot's autoscaler makes of it, and what it was meant to say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.manifests.handmade import reading
from autoscaler_priority.manifests.handmade.effects import Effects, is_catch_all
from autoscaler_priority.manifests.handmade.reading import IGNORED, TEXT, Entry, Reading
from autoscaler_priority.planning import expander, planner
from autoscaler_priority.planning.expander import CONFIG_MAP_KEY, CONFIG_MAP_NAME, CONFIG_MAP_NAMESPACE, RankedPool
from autoscaler_priority.planning.findings import Code, Finding, error, listing, quote, warning
from autoscaler_priority.planning.node_groups import NodeGroups

_GLOB_ITEM = re.compile(r"""^([ \t]*-[ \t]+)(["']?)(\*[\w*.?-]*)\2""", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class Review:
    """A hand-made ConfigMap, as the autoscaler reads it and as it was meant."""

    pools: tuple[RankedPool, ...]
    # Paths start at the ConfigMap.
    findings: tuple[Finding, ...]
    ignored: bool
    # The pools as they would rank with obvious slips repaired. None if the text cannot be repaired.
    meant: tuple[RankedPool, ...] | None
    # The priority meant for a pool that is added later.
    catch_all: int | None
    # The patterns that match no node group, but plainly stand for some; and the pools that they name by machine type.
    mended: tuple[str, ...] = ()
    by_machine_type: frozenset[str] = frozenset()


def review(config_map: dict[str, Any], shoot: Shoot, groups: NodeGroups) -> Review:
    by_json = reading.reads_by_json(shoot.spec.kubernetes.version)
    text, findings = _text(config_map)
    findings += _check_place(config_map)
    repaired = None
    if text is not None:
        actual, other = reading.read(text, by_json=by_json), reading.read(text, by_json=not by_json)
        findings += [*actual.findings, *_check_versions(actual, other, by_json=by_json)]
        repaired = actual if actual.table is not None else _repair(text)
    ignored = any(finding.is_error for finding in findings)

    effects = Effects(repaired.entries, shoot, groups) if repaired else None
    if effects and not ignored:
        findings += effects.findings()
        if repaired and not repaired.entries:
            findings.append(
                warning(Code.CONFIG_MAP_RANKS_NOTHING, TEXT, "the text is valid but ranks nothing; add patterns")
            )
    elif effects and effects.pools:
        message = f"nothing is ranked now; once repaired, the order would be {expander.describe_order(effects.pools)}"
        findings.append(warning(Code.CONFIG_MAP_RANKS_NOTHING, TEXT, message))
    if shoot.has_native_priorities:
        message = "workers[].priority is set, so Gardener overwrites this ConfigMap with its own; remove that field"
        findings.append(warning(Code.CONFIG_MAP_OVERWRITTEN, ("metadata", "name"), message))
    judged = Review(
        pools=effects.pools if effects and not ignored else planner.unranked(shoot, groups, "the ConfigMap is ignored"),
        findings=tuple(findings),
        ignored=ignored,
        meant=effects.pools if effects else None,
        catch_all=expander.best(
            entry.priority for entry in (repaired.entries if repaired else ()) if is_catch_all(entry.pattern)
        ),
    )
    return _mend(judged, effects, repaired.entries, shoot, groups) if effects and repaired else judged


def _mend(judged: Review, effects: Effects, entries: Sequence[Entry], shoot: Shoot, groups: NodeGroups) -> Review:
    """Give patterns that match nothing the node groups that they were plainly written for."""
    named, typed = {}, {}
    for entry in effects.idle:
        slips = (effects.with_namespace, effects.without_prefix, effects.in_any_case)
        if found := next(filter(None, (slip(entry.pattern) for slip in slips)), None):
            named[entry] = found
        # A bare word such as `large` is as likely the name of a pool that is gone.
        elif (effects.all_tie or re.search(r"\d", entry.pattern)) and (found := effects.by_machine_type(entry.pattern)):
            typed[entry] = found
    meant = Effects(entries, shoot, groups, named | typed) if named or typed else effects
    if meant.all_tie and any(meant.names_another_cluster(entry.pattern) for entry in meant.idle):
        return replace(judged, meant=None)
    if [pool.groups for pool in meant.pools] == [pool.groups for pool in effects.pools]:
        return judged
    mended = tuple(entry.pattern for entry in named | typed)
    return replace(judged, meant=meant.pools, mended=mended, by_machine_type=meant.won_by(typed))


def _text(config_map: dict[str, Any]) -> tuple[str | None, list[Finding]]:
    """Return the text that is, or was meant to be, under the expander's key."""
    data = config_map.get("data")
    data = data if isinstance(data, dict) else {}
    if CONFIG_MAP_KEY not in data:
        texts = [text for text in data.values() if isinstance(text, str)]
        fix = f"rename {listing(map(quote, data))} to {CONFIG_MAP_KEY}" if len(data) == 1 else "add it"
        message = f"there is no key {CONFIG_MAP_KEY}, {IGNORED}; {fix}"
        return texts[0] if len(texts) == 1 else None, [error(Code.CONFIG_MAP_INVALID, ("data",), message)]
    text = data[CONFIG_MAP_KEY]
    if text is None or isinstance(text, str):
        return text or "", []
    message = f"this is not text, so Kubernetes refuses the ConfigMap; write `{CONFIG_MAP_KEY}: |`"
    return None, [error(Code.CONFIG_MAP_INVALID, TEXT, message)]


def _check_place(config_map: dict[str, Any]) -> Iterator[Finding]:
    metadata = config_map.get("metadata")
    metadata = metadata if isinstance(metadata, dict) else {}
    for field, wanted in (("name", CONFIG_MAP_NAME), ("namespace", CONFIG_MAP_NAMESPACE)):
        path, found = ("metadata", field), metadata.get(field)
        if field == "namespace" and not found:
            yield warning(Code.CONFIG_MAP_MISPLACED, path, f"the autoscaler looks only in {wanted}; set the namespace")
        elif found != wanted:
            message = f"the autoscaler reads only {CONFIG_MAP_NAMESPACE}/{CONFIG_MAP_NAME}; set the {field} to {wanted}"
            yield error(Code.CONFIG_MAP_MISPLACED, path, message)


def _check_versions(actual: Reading, other: Reading, *, by_json: bool) -> Iterator[Finding]:
    if actual.table != other.table:
        if other.table is None:
            outcome = "is rejected"
        elif actual.table is None:
            outcome = "applies"
        else:
            outcome = "ranks differently"
        when = "up to Kubernetes 1.34" if by_json else "after the upgrade to Kubernetes 1.35"
        message = f"{when} the same text {outcome}; use plain whole numbers and quoted patterns in any version"
        yield warning(Code.VERSION_DEPENDENT, TEXT, message)


def _repair(text: str) -> Reading | None:
    """Read shell globs as patterns, with whichever version accepts the text."""
    text = _GLOB_ITEM.sub(lambda item: f"{item[1]}'{_glob_as_pattern(item[3])}'", text)
    readings = (reading.read(text, by_json=by_json) for by_json in (False, True))
    return next((found for found in readings if found.table is not None), None)


def _glob_as_pattern(glob: str) -> str:
    return glob.replace(".", r"\.").replace("*", ".*").replace("?", ".")
