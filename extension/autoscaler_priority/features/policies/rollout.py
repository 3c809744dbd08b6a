"""Rolls out the policy that reserves classes.

The policy admits the pods that the workload rules give a reserved class. So the old policy is deleted before the
webhook changes, or it could refuse pods that the new rules mutate, and the new policy comes only afterwards.
"""

from collections.abc import Iterator, Mapping

from autoscaler_priority.features.policies.reservations import RESERVATIONS
from autoscaler_priority.features.workloads import rollout as workloads
from autoscaler_priority.rollout.desired import Desired
from autoscaler_priority.rollout.observed import Observed
from autoscaler_priority.rollout.order import Rollout
from autoscaler_priority.rollout.steps import Apply, Hold, Step, blocks, ensure, remove

_DIGEST = "digest"


def _steps(desired: Desired, observed: Mapping[str, Observed]) -> Iterator[Step | Hold]:
    resource, current = desired.managed_resource(RESERVATIONS), observed.get(RESERVATIONS)
    if not resource and not current:
        return
    webhook_step, withheld = workloads.next_step(desired, observed)
    rules_are_final = not blocks(webhook_step) and not withheld
    unchanged = resource and current and not current.deleting and _digest(current) == resource.digest
    if resource and (unchanged or rules_are_final):
        yield ensure(resource, current)
        return
    yield remove(RESERVATIONS, current)
    if current and isinstance(webhook_step, Apply):
        yield Hold(workloads.WORKLOADS)


def _digest(current: Observed) -> str:
    """After a migration, there is at first only the note of what the last seed delivered."""
    return current.digest or current.record.note(_DIGEST)


ROLLOUT = Rollout(
    name=RESERVATIONS,
    steps=_steps,
    notes_for_next_seed=lambda current: {_DIGEST: _digest(current)},
    essential_notes=(_DIGEST,),
)
