"""Picks what to do with an Extension, and says why. Pure.

The controller plans from *accepted inputs*: the section, the Shoot and the operator's settings as they were when
gardenlet asked. Only a request changes them. Between requests, any reconcile may roll them out again.
"""

from enum import Enum, auto
from typing import NamedTuple

from autoscaler_priority.controller.state import AcceptedInputs, State, request_of
from autoscaler_priority.gardener.actuator import CONFIGURATION_PROBLEM
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension


class Verb(Enum):
    # Plan the request's inputs. Accept and roll them out, or refuse the request.
    ACCEPT = auto()
    # Go on rolling out the accepted inputs, as the answer to the request.
    ANSWER = auto()
    # Roll out the accepted inputs, and answer nothing.
    RESYNC = auto()
    # Make accepted inputs for a shoot that an earlier release left without any.
    TAKE_OVER = auto()
    # Change nothing but the webhook's URL and CA, without which it would stop working.
    RENEW_CA = auto()


class Decision(NamedTuple):
    verb: Verb
    reason: str
    # The reason can end with a change of the Cluster, which no watch shows.
    recheck: bool = False


def on_request(extension: Extension, state: State, cluster: Cluster, *, emergency_stop: bool) -> Decision:
    """For an Extension that is not Ready."""
    retrying = extension.answered and extension.last_error is not None
    if retrying and _is_paused(state, cluster, emergency_stop):
        return Decision(Verb.RENEW_CA, "reconciles are paused, and the request has had its answer", recheck=True)
    if _is_for_this_request(state.accepted, extension) and extension.annotation != "reconcile":
        return Decision(Verb.ANSWER, "the request was accepted, and its rollout is under way")

    # In both cases, what gardenlet really wants is on its way.
    meanwhile = Verb.RESYNC if state.accepted else Verb.RENEW_CA
    if extension.confirmed:
        return Decision(meanwhile, "gardenlet has confirmed a deletion, which asks for nothing yet", recheck=True)
    if _is_overtaken(extension, cluster):
        return Decision(meanwhile, "the Cluster is that of a later flow, with another section", recheck=True)
    return Decision(Verb.ACCEPT, "gardenlet has made a request")


def on_resync(extension: Extension, state: State, cluster: Cluster | None, *, emergency_stop: bool) -> Decision:
    """For a reconcile that nobody asked for. `state` is from `for_resync`."""
    if cluster is None:
        return Decision(Verb.RENEW_CA, "there is no Cluster", recheck=True)
    if _is_paused(state, cluster, emergency_stop):
        return Decision(Verb.RENEW_CA, "reconciles are paused", recheck=True)
    if state.accepted:
        return Decision(Verb.RESYNC, "the shoot differs from its accepted inputs")
    if _is_ready(extension) and extension.holds(cluster.shoot.section):
        return Decision(Verb.TAKE_OVER, "an earlier release has answered, and stored no inputs")
    return Decision(Verb.RENEW_CA, "no inputs were accepted so far")


def for_resync(extension: Extension, state: State) -> State:
    """After a rollback, an older release may have answered requests that the accepted inputs know nothing of."""
    if _is_ready(extension) and not _is_for_this_request(state.accepted, extension):
        return state.updated(accepted=None)
    return state


def section_is_in_force(extension: Extension, state: State) -> bool:
    """Whether the request's section was accepted before, by this release or by one that stored no inputs."""
    if state.accepted:
        return bool(state.accepted.section == extension.provider_config)
    unchanged = extension.observed_generation == extension.generation
    return unchanged and bool(extension.provider_status) and CONFIGURATION_PROBLEM not in extension.error_codes


def _is_ready(extension: Extension) -> bool:
    return not extension.needs_reconcile and not extension.confirmed


def _is_for_this_request(accepted: AcceptedInputs | None, extension: Extension) -> bool:
    return accepted is not None and accepted.request == request_of(extension)


def _is_paused(state: State, cluster: Cluster, emergency_stop: bool) -> bool:
    # gardenlet obeys the Shoot's annotation only if configured to. A request in spite of it shows that it does not.
    ignored = cluster.ignored and not (state.accepted and state.accepted.despite_ignore)
    return ignored or cluster.stopped or emergency_stop


def _is_overtaken(extension: Extension, cluster: Cluster) -> bool:
    """gardenlet writes the Cluster at the start of a flow, and the Extension much later."""
    request_is_old = extension.answered and extension.observed_generation == extension.generation
    cluster_is_newer = bool(extension.timestamp) and cluster.updated > extension.requested_at
    return (request_is_old or cluster_is_newer) and not extension.holds(cluster.shoot.section)
