"""Names and reads the objects that an owner may have created too: the expander's ConfigMap and PriorityClasses."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from autoscaler_priority.access.rights import Right
from autoscaler_priority.access.visits import Request, Visit
from autoscaler_priority.features.classes.rollout import CLASSES
from autoscaler_priority.features.ranking.rollout import RANKING, is_giving_back
from autoscaler_priority.kube.objects import CONFIG_MAPS, PRIORITY_CLASSES
from autoscaler_priority.planning.expander import CONFIG_MAP_NAME, CONFIG_MAP_NAMESPACE, CONFIG_MAP_REF
from autoscaler_priority.planning.managed_resource import CLASS_REF, Manifest
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.rollout.observed import Observed

WAITING = "Checking which of the section's objects already exist in the shoot"
# Usually the first answer ends the visit. It goes on while the objects are too large to copy.
_REPEAT_SECONDS = 20


def name_of(ref: str) -> str:
    return ref.rpartition("/")[2]


def described(ref: str) -> str:
    return f"ConfigMap {CONFIG_MAP_NAME}" if ref == CONFIG_MAP_REF else f"PriorityClass {name_of(ref)}"


def resource_of(ref: str) -> str:
    """The name of the ManagedResource that delivers the object."""
    return RANKING if ref == CONFIG_MAP_REF else CLASSES


def planned(plan: Plan) -> set[str]:
    return {CLASS_REF + entry.name for entry in plan.classes} | ({CONFIG_MAP_REF} if plan.config_map else set())


def delivered(observed: Mapping[str, Observed]) -> set[str]:
    """The objects that our ManagedResources have put into the shoot, or will with the next apply attempt."""
    refs = set()
    if (ranking := observed.get(RANKING)) and not ranking.deleting:
        refs.add(CONFIG_MAP_REF)
    if (classes := observed.get(CLASSES)) and not classes.deleting:
        refs |= {*classes.owned, *classes.record.objects}.difference(classes.record.released)
    return refs


def unwritten(plan: Plan, observed: Mapping[str, Observed]) -> set[str]:
    """The planned objects that do not have our content yet, or are about to lose it."""
    written = delivered(observed)
    if is_giving_back(observed.get(RANKING)):
        written.discard(CONFIG_MAP_REF)
    return planned(plan) - written


def check(refs: Collection[str], tag: str) -> Visit:
    """The visit that reads these objects. Its answer has those that exist, by `ref`."""
    ordered = sorted(refs)

    def read(answers: Sequence[Any]) -> dict[str, Manifest]:
        return {ref: obj for ref, obj in zip(ordered, answers, strict=True) if obj}

    requests = tuple(Request("GET", _path(ref)) for ref in ordered)
    return Visit(requests=requests, read=read, tag=tag, every=_REPEAT_SECONDS)


def unreadable(error: str) -> str:
    return f"the extension cannot read from the shoot ({error})"


def rights_to_read(refs: Collection[str]) -> tuple[Right, ...]:
    rights = []
    if CONFIG_MAP_REF in refs:
        rights.append(Right("", CONFIG_MAPS.plural, ("get",), (CONFIG_MAP_NAME,), only_in_kube_system=True))
    if names := sorted(name_of(ref) for ref in refs if ref != CONFIG_MAP_REF):
        rights.append(Right("scheduling.k8s.io", PRIORITY_CLASSES.plural, ("get",), tuple(names)))
    return tuple(rights)


def _path(ref: str) -> str:
    if ref == CONFIG_MAP_REF:
        return CONFIG_MAPS.path(CONFIG_MAP_NAMESPACE, CONFIG_MAP_NAME)
    return PRIORITY_CLASSES.path(name=name_of(ref))
