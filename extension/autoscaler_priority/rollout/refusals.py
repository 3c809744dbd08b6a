"""Sets aside objects that a shoot refuses, if Ready does not wait for them or their owner never asked for them.

A failing ManagedResource makes the Shoot unhealthy, and the resource manager stops at the first object that fails.
So such an object is taken out, and the others go ahead. Each object is in one of three states:

    delivered  -> frozen, when the shoot refuses a change to it
               -> left out, when the shoot refuses to create it, or refuses it unchanged
    frozen     it stays as it is in the shoot; -> left out, if the shoot refuses even that
    left out   it is not in the ManagedResource

It is delivered again when its content changes, and with gardenlet's next request.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from autoscaler_priority.api.status import Record
from autoscaler_priority.planning.findings import printable, shorten
from autoscaler_priority.planning.managed_resource import ManagedResource, Manifest, ref
from autoscaler_priority.rollout import messages
from autoscaler_priority.rollout.observed import Observed

# The resource manager goes on tracking such an object, and does not change it.
_FROZEN = {"resources.gardener.cloud/ignore": "true"}
_MESSAGE_LENGTH = 400


class Refusal(Record):
    """An object that the shoot has refused."""

    ref: str
    # Of the content that was refused.
    digest: str
    frozen: bool = False
    message: str


def review(
    resources: Iterable[ManagedResource], observed: Mapping[str, Observed], known: Sequence[Refusal]
) -> tuple[Refusal, ...]:
    """The refusals that still hold for `resources`, and those that have come since."""
    by_ref = {refusal.ref: refusal for refusal in known}
    refusals: list[Refusal] = []
    for resource in resources:
        current = observed.get(resource.name)
        if not by_ref and not (current and current.failure):
            continue
        holding = {}
        for obj in resource.objects:
            if (refusal := by_ref.get(ref(obj))) and refusal.digest == _digest(obj):
                holding[refusal.ref] = refusal
        # A failure counts only against the content that the resource manager has.
        if current and current.digest == set_aside(resource, holding.values()).digest:
            holding |= _newly_refused(resource, current, holding)
        refusals += holding.values()
    return tuple(refusals)


def set_aside(resource: ManagedResource, refusals: Iterable[Refusal]) -> ManagedResource:
    by_ref = {refusal.ref: refusal for refusal in refusals}
    if not by_ref:
        return resource
    objects = []
    for obj in resource.objects:
        refusal = by_ref.get(ref(obj))
        if refusal is None:
            objects.append(obj)
        elif refusal.frozen:
            annotations = obj["metadata"].get("annotations", {}) | _FROZEN
            objects.append(obj | {"metadata": obj["metadata"] | {"annotations": annotations}})
    return replace(resource, objects=tuple(objects))


def _newly_refused(resource: ManagedResource, current: Observed, known: Mapping[str, Refusal]) -> dict[str, Refusal]:
    if current.deleting or not messages.is_refusal(current.failure):
        return {}
    for obj in resource.objects:
        if messages.failed_at(current.failure, ref(obj)):
            is_change = ref(obj) in current.tracked and not current.was_applied
            message = shorten(printable(current.failure or ""), _MESSAGE_LENGTH)
            frozen = is_change and not resource.gates_ready and ref(obj) not in known
            return {ref(obj): Refusal(ref=ref(obj), digest=_digest(obj), frozen=frozen, message=message)}
    return {}


def _digest(obj: Manifest) -> str:
    return hashlib.sha256(json.dumps(obj).encode()).hexdigest()[:8]
