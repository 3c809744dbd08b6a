"""What `diff` says about reserved classes, handEdits and deletionPolicy."""

from collections.abc import Iterator, Mapping, Sequence

from autoscaler_priority.features.output import Change, Kind, Side, all_names, keeps
from autoscaler_priority.planning.findings import quote


def diff(old: Side, new: Side) -> Iterator[Change]:
    before, after = _reservations(old), _reservations(new)
    remaining = {entry.name for entry in new.plan.classes} | new.external_classes | old.external_classes
    for name in {**before, **after}:
        was, now = (all_names(allowed.get(name, ())) or "every namespace" for allowed in (before, after))
        if was != now and (name in remaining or keeps(old, new)):
            yield Change(Kind.POLICY, f"class {quote(name)} may now be used in {now} (before: {was})")
    if old.has_section and new.has_section:
        was_set, now_set = old.plan.config, new.plan.config
        if was_set.hand_edits != now_set.hand_edits:
            yield Change(Kind.POLICY, f"handEdits is now {now_set.hand_edits}; it was {was_set.hand_edits}")
        if was_set.deletion_policy != now_set.deletion_policy:
            message = f"deletionPolicy is now {now_set.deletion_policy}; it was {was_set.deletion_policy}"
            yield Change(Kind.POLICY, message)


def _reservations(side: Side) -> Mapping[str, Sequence[str]]:
    return {entry.name: entry.allowed_namespaces for entry in side.plan.config.priority_classes}
