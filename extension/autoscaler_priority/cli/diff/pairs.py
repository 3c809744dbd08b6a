"""Pairs the Shoots of two fleets, and keeps what could not be compared apart from what did not change."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from autoscaler_priority.cli.diff.compare import compare
from autoscaler_priority.cli.shoots import Result
from autoscaler_priority.features.output import Change, Side
from autoscaler_priority.manifests.files import Placed, unless_ignored, unless_ignored_warnings
from autoscaler_priority.planning.findings import Code, error

# The namespace and the name.
Key = tuple[str, str]

# With these the order is a guess, so even "no change" may be wrong.
_GUESSES = (Code.PRICE_MISSING, Code.MACHINE_SIZE_UNKNOWN)


@dataclass
class Report:
    """The outcome for all Shoots."""

    total: int = 0
    changed: dict[Key, list[Change]] = field(default_factory=dict)
    # What kept a file or a Shoot from being compared.
    faults: list[Placed] = field(default_factory=list)
    warnings: list[Placed] = field(default_factory=list)


def compare_fleets(
    old: Sequence[Result],
    old_faults: Sequence[Placed],
    new: Sequence[Result],
    new_faults: Sequence[Placed],
    *,
    ignored: Collection[Code],
) -> Report:
    old_faults, new_faults = (unless_ignored_warnings(faults, ignored) for faults in (old_faults, new_faults))
    report = Report(faults=[*old_faults, *new_faults])
    before, after = _by_key(old), _by_key(new)
    _match_bare_names(before, after)
    _match_bare_names(after, before)
    for key in sorted(before.keys() | after.keys()):
        olds, news = before.get(key, []), after.get(key, [])
        if clashes := [*_clashes(olds, "OLD"), *_clashes(news, "NEW")]:
            report.faults += clashes
        # A Shoot that is missing from a side with faults may be in the part that could not be read.
        elif (olds or not old_faults) and (news or not new_faults):
            _add(report, key, next(iter(olds), None), next(iter(news), None))
    report.faults = list(dict.fromkeys(report.faults))
    report.warnings = unless_ignored(report.warnings, ignored)
    return report


def _by_key(results: Sequence[Result]) -> dict[Key, list[Result]]:
    found = defaultdict(list)
    for result in results:
        found[result.shoot.metadata.namespace, result.shoot.metadata.name].append(result)
    return dict(found)


def _match_bare_names(side: dict[Key, list[Result]], other: dict[Key, list[Result]]) -> None:
    """Pair a Shoot that has no namespace with the other side's only Shoot of that name."""
    unpaired = defaultdict(list)
    for key in other.keys() - side.keys():
        unpaired[key[1]].append(key)
    for name, keys in unpaired.items():
        if len(keys) == 1 and ("", name) in side and ("", name) not in other:
            side[keys[0]] = side.pop(("", name))


def _clashes(results: Sequence[Result], side: str) -> Iterator[Placed]:
    if any(result.shoot != results[0].shoot for result in results[1:]):
        message = f"{results[0].title} is defined {len(results)} times, and the copies differ; keep only one"
        yield Placed(error(Code.INVALID_FILE, (), message), side)


def _add(report: Report, key: Key, old: Result | None, new: Result | None) -> None:
    report.total += 1
    if changes := compare(*(Side(side.shoot, side.plan) if side else None for side in (old, new))):
        report.changed[key] = changes
    if new is None:
        return
    report.faults += new.fatal_errors
    if old and not new.plan.fatal_errors:
        # Only new warnings are reported. A missing section has been reported as a change.
        known = {placed.finding.code for placed in old.findings}.difference(_GUESSES) | {Code.SECTION_INACTIVE}
        report.warnings += [p for p in new.findings if not p.finding.is_error and p.finding.code not in known]
