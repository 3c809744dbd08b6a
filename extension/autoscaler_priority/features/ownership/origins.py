"""Finds out who owns each object. state.py describes the states."""

from collections.abc import Mapping
from typing import NamedTuple

from autoscaler_priority.features.classes.manifest import priority_class
from autoscaler_priority.features.hooks import Context
from autoscaler_priority.features.ownership import copies, objects
from autoscaler_priority.features.ownership.state import Origin, State
from autoscaler_priority.gardener.resources import GARDENERS_AUTOSCALER
from autoscaler_priority.kube.objects import whole_seconds
from autoscaler_priority.planning import defaults
from autoscaler_priority.planning.expander import CONFIG_MAP_REF
from autoscaler_priority.planning.managed_resource import CLASS_REF, ORIGIN, Manifest
from autoscaler_priority.rollout.wire import INJECTED_LABELS


class Unchecked(NamedTuple):
    """The objects that must be checked in the shoot."""

    # These are about to be written for the first time.
    new: set[str]
    # These are of unknown origin, and about to be deleted.
    leaving: set[str]
    # These were left to their owner at an earlier request. The owner may have deleted them since.
    owners: set[str]

    @property
    def all(self) -> set[str]:
        return self.new | self.leaving | self.owners


def updated(context: Context, state: State) -> State:
    """Update the state with all that is known without a check."""
    desired = context.desired
    planned, delivered = objects.planned(desired.plan), objects.delivered(context.observed)
    outdated = set()
    if state.checked_at != context.request:
        # The copy has not reached the shoot since the last request, and the owner may have edited the originals.
        outdated, state = copies.refs(state.uncopied), state.updated(uncopied="")
    origins = {
        ref: origin
        for ref, origin in state.origins.items()
        if ref not in outdated and _still_holds(context, ref, origin, planned, delivered)
    }

    new = objects.unwritten(desired.plan, context.observed) - origins.keys()
    if new and _is_empty(context):
        origins |= dict.fromkeys(sorted(new), Origin.CREATED)
    elif CONFIG_MAP_REF in new and desired.gardener_has_config_map:
        origins[CONFIG_MAP_REF] = Origin.CREATED
    if desired.unasked:
        # Pods may come to name any class of the default, so none of them is ever deleted.
        for ref in sorted(planned - {CONFIG_MAP_REF}):
            if origins.get(ref) is Origin.CREATED or (ref in delivered and ref not in origins):
                origins[ref] = Origin.DEFAULT

    first_delivery = {}
    for ref in sorted(delivered - origins.keys()):
        if since := state.first_delivery.get(ref) or context.observed[objects.resource_of(ref)].created:
            first_delivery[ref] = since
    original = state.original_config_map if origins.get(CONFIG_MAP_REF) is Origin.ADOPTED else ""
    return state.updated(origins=origins, first_delivery=first_delivery, original_config_map=original)


def _still_holds(context: Context, ref: str, origin: Origin, planned: set[str], delivered: set[str]) -> bool:
    if origin is Origin.OWNERS and not context.desired.unasked:
        # The owner's own section adopts what the default left alone.
        return False
    if origin is Origin.ADOPTED and not may_adopt(context, ref):
        # The default has replaced the section. The origin is needed until the object has been given back.
        return ref in delivered
    return ref in planned or ref in delivered


def _is_empty(context: Context) -> bool:
    """Whether the shoot is too new to hold anything of its owner's.

    One failing pool can keep a Shoot in its Create operation for days, while its owner works on the other nodes.
    """
    if context.cluster is None or not context.cluster.creating:
        return False
    # A new leader answers requests before it has listed the Machines, but not before the MachineDeployments.
    has_ready_node = any(deployment.has_ready_node for deployment in context.machine_deployments.values())
    return not has_ready_node and not any(machine.joined for machine in context.machines)


def may_adopt(context: Context, ref: str) -> bool:
    """An owner's section adopts any object. The operator's default adopts only a ConfigMap that was handed over."""
    return not context.desired.unasked or (ref == CONFIG_MAP_REF and defaults.is_handed_over(context.shoot))


def unchecked(context: Context, state: State) -> Unchecked:
    desired = context.desired
    planned, delivered = objects.planned(desired.plan), objects.delivered(context.observed)
    leaving = set()
    if not desired.keep:
        leaving = delivered - planned - state.origins.keys() - taken_back(context)
    if desired.gardener_has_config_map:
        leaving.discard(CONFIG_MAP_REF)
    owners = {ref for ref, origin in state.origins.items() if origin is Origin.OWNERS}
    return Unchecked(
        new=objects.unwritten(desired.plan, context.observed) - state.origins.keys(),
        leaving=leaving,
        owners=owners if state.checked_at != context.request else set(),
    )


def off_limits(context: Context, state: State) -> set[str]:
    """The owner's objects that the operator's default must not write."""
    return {
        ref
        for ref, origin in state.origins.items()
        if origin is Origin.OWNERS or (origin is Origin.ADOPTED and not may_adopt(context, ref))
    }


def taken_back(context: Context) -> set[str]:
    """The objects that their owner has taken back, whatever their origin."""
    plan = context.desired.plan
    refs = {CLASS_REF + entry.name for entry in plan.config.priority_classes if entry.external}
    if plan.from_default and defaults.may_be_handmade(context.shoot):
        refs.add(CONFIG_MAP_REF)
    return refs


def after_check(context: Context, state: State, checked: Unchecked, found: Mapping[str, Manifest]) -> State:
    """Record the result of a check. `found` has the checked objects that exist."""
    origins = {ref: _origin_of_new(context, ref, found.get(ref)) for ref in sorted(checked.new | checked.owners)}
    if adopted := [found[ref] for ref, origin in origins.items() if origin is Origin.ADOPTED]:
        state = state.updated(uncopied=copies.as_json(adopted))
    if origins.get(CONFIG_MAP_REF) is Origin.ADOPTED:
        state = state.updated(original_config_map=copies.content_of(found[CONFIG_MAP_REF]))
    origins |= {ref: _origin_of_unknown(state, ref, found.get(ref)) for ref in sorted(checked.leaving)}
    return updated(context, state.updated(origins=state.origins | origins, checked_at=context.request))


def _origin_of_new(context: Context, ref: str, live: Manifest | None) -> Origin:
    if live is None:
        return Origin.CREATED
    if live["metadata"].get("annotations", {}).get(ORIGIN, "").endswith(f"/{GARDENERS_AUTOSCALER}"):
        # Gardener wrote this ConfigMap for workers[].priority, so there is nothing to give back.
        return Origin.CREATED
    if may_adopt(context, ref):
        return Origin.ADOPTED
    if ref != CONFIG_MAP_REF and _is_left_by_default(context, live):
        return Origin.DEFAULT
    return Origin.OWNERS


def _is_left_by_default(context: Context, live: Manifest) -> bool:
    """Whether we delivered this class before, and it is still just as the default defines it."""
    entry = next(entry for entry in context.desired.plan.classes if entry.name == live["metadata"]["name"])
    ours = priority_class(entry)
    # The API server leaves out what is false or empty.
    same = all((live.get(key) or None) == (ours[key] or None) for key in ours.keys() - {"metadata"})
    return same and INJECTED_LABELS.items() <= live["metadata"].get("labels", {}).items()


def _origin_of_unknown(state: State, ref: str, live: Manifest | None) -> Origin:
    if live is None:
        return Origin.CREATED
    since = state.first_delivery.get(ref)
    is_ours = since is not None and whole_seconds(live["metadata"]["creationTimestamp"]) >= since
    return Origin.CREATED if is_ours else Origin.ADOPTED
