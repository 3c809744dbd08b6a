"""The desired state that the features start from. Pure."""

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.controller import causes
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.controller.state import AcceptedInputs, State
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.planning import deletion_policy
from autoscaler_priority.planning.result import Plan
from autoscaler_priority.rollout.desired import Desired


def accept(extension: Extension, state: State, inputs: AcceptedInputs, config: PriorityConfig) -> State:
    """The state in which `inputs` are the ones to roll out. What the shoot has refused gets another try."""
    why = dict.fromkeys([*state.causes, *causes.of_request(extension, state.accepted, inputs)])
    keep = config.deletion_policy == "Keep" if "deletion_policy" in config.model_fields_set else state.keep
    return state.updated(accepted=inputs, causes=tuple(why), keep=keep, refusals=())


def rollout(planned: Planned, cluster: Cluster | None) -> Desired:
    """`cluster` is None if it was not read."""
    asleep = planned.shoot.spec.hibernation.enabled
    if cluster:
        # Deletion wakes a shoot up.
        asleep = (asleep or cluster.asleep) and not cluster.deleting
    unasked = planned.plan.from_default or planned.shoot.entry is None
    return Desired(plan=planned.plan, unasked=unasked, asleep=asleep, gardener_ranks=_gardener_ranks(planned.shoot))


def removal(extension: Extension, state: State, cluster: Cluster | None, *, keep_objects: bool) -> Desired:
    shoot = cluster.shoot if cluster else Shoot()
    # An entry that is disabled in the same edit never reaches the Extension, so the Shoot is asked first.
    keep = deletion_policy.keeps(shoot.written_section, extension.provider_config, otherwise=state.keep)
    # A class that has turned external may not have been let go yet.
    classes = dig(state.accepted.effective_section, "priorityClasses") if state.accepted else None
    external = [PriorityClass(name=it["name"], value=0, external=True) for it in classes or () if it.get("external")]
    return Desired(
        plan=Plan(config=PriorityConfig().model_copy(update={"priority_classes": external})),
        keep=keep or keep_objects,
        asleep=cluster is not None and cluster.asleep,
        leaving=True,
        gardener_ranks=_gardener_ranks(shoot),
    )


def _gardener_ranks(shoot: Shoot) -> bool:
    return shoot.has_native_priorities and shoot.has_autoscaler
