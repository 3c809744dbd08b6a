"""The classes that `plan` shows, and what `diff` says that an edit does to them."""

from collections.abc import Iterator

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.features.classes.rollout import identity
from autoscaler_priority.features.output import Change, Description, Kind, Row, Side, keeps
from autoscaler_priority.planning.findings import quote
from autoscaler_priority.planning.result import Plan


def describe(plan: Plan) -> Description:
    own = [entry for entry in plan.classes if not entry.external]
    external = [entry for entry in plan.config.priority_classes if entry.external]
    return Description(rows=[_row(entry) for entry in (*own, *external)])


def _row(entry: PriorityClass) -> Row:
    return {
        "PRIORITY CLASS": entry.name,
        "VALUE": "external" if entry.external else entry.value,
        "PREEMPTS": "-" if entry.external else _yes(entry.preemption_policy != "Never"),
        "DEFAULT": "-" if entry.external else _yes(entry.global_default),
        "RESERVED FOR": ", ".join(entry.allowed_namespaces) or None,
    }


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def diff(old: Side, new: Side) -> Iterator[Change]:
    yield from _classes(old, new)
    yield from _default(old, new)


def _classes(old: Side, new: Side) -> Iterator[Change]:
    before, after = ({entry.name: entry for entry in side.plan.classes} for side in (old, new))
    for name in before:
        if name in after and new.plan.from_default and identity(before[name]) != identity(after[name]):
            message = f"class {quote(name)} changes only in new shoots, because it comes from the operator's default"
            yield Change(Kind.CLASS_CHANGED, message)
        elif name in after:
            yield from _class(before[name], after[name])
        elif name in new.external_classes or keeps(old, new):
            why = "it is external now" if name in new.external_classes else "deletionPolicy is Keep"
            yield Change(Kind.CLASS_RELEASED, f"class {quote(name)} stays in the shoot unmanaged, because {why}")
        elif old.plan.from_default:
            message = f"class {quote(name)} stays in the shoot unmanaged, because it came from the operator's default"
            yield Change(Kind.CLASS_RELEASED, message)
        else:
            message = f"class {quote(name)} is deleted; new pods that name it are refused"
            yield Change(Kind.CLASS_DELETED, message, destructive=True)
    for name, entry in after.items():
        if name in old.external_classes:
            message = f"class {quote(name)} is adopted with value {entry.value}; it is recreated if the shoot's differs"
            yield Change(Kind.CLASS_ADDED, message)
        elif name not in before:
            yield Change(Kind.CLASS_ADDED, f"class {quote(name)} is added with value {entry.value}")


def _class(old: PriorityClass, new: PriorityClass) -> Iterator[Change]:
    immutable = {"value": (old.value, new.value), "preemptionPolicy": (old.preemption_policy, new.preemption_policy)}
    if edits := [f"{field} goes from {was} to {now}" for field, (was, now) in immutable.items() if was != now]:
        yield Change(
            Kind.CLASS_RECREATED,
            f"class {quote(new.name)} is deleted and recreated, because its {' and its '.join(edits)}; "
            "new pods that name it are refused meanwhile, and running pods keep their old priority",
            destructive=True,
        )
    elif old.description != new.description:
        yield Change(Kind.CLASS_CHANGED, f"class {quote(new.name)} now has the description {quote(new.description)}")


def _global_default(side: Side) -> str | None:
    return next((entry.name for entry in side.plan.classes if entry.global_default), None)


def _default(old: Side, new: Side) -> Iterator[Change]:
    before, after = _global_default(old), _global_default(new)
    left_as_it_is = before not in {entry.name for entry in new.plan.classes} and (
        before in new.external_classes or keeps(old, new)
    )
    if before == after or (left_as_it_is and not after):
        return
    now, was = (f"class {quote(name)}" if name else "no class" for name in (after, before))
    message = f"the globalDefault changes from {was} to {now}; it applies to new pods that name no class"
    if before and left_as_it_is:
        message += f". The old {was} stays in the shoot, which refuses a new default until you unset the old one"
    yield Change(Kind.GLOBAL_DEFAULT, message)
