"""The visits to a shoot that moving needs, and the rights for them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from autoscaler_priority.access.rights import Right
from autoscaler_priority.access.visits import Request, Visit
from autoscaler_priority.api.moving import MoveBack
from autoscaler_priority.features.moving import marks, obstacles, stand_ins, view
from autoscaler_priority.features.moving.candidates import Candidate
from autoscaler_priority.features.moving.state import Eviction, Move, Phase
from autoscaler_priority.features.moving.view import View
from autoscaler_priority.kube.objects import NODES, PODS, Json, Resource
from autoscaler_priority.planning import pause_pods

BUDGETS = Resource("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets")
VOLUMES = Resource("v1", "PersistentVolume", "persistentvolumes")

TO_LOOK = (
    Right("", "nodes", ("get", "list")),
    Right("", "pods", ("list",)),
    # Only its volume says whether a claim ties a pod to a zone or to one node's disk.
    Right("", "persistentvolumes", ("list",)),
    Right("policy", "poddisruptionbudgets", ("list",)),
)
TO_MOVE = (*TO_LOOK, Right("", "nodes", ("patch",)), Right("", "pods/eviction", ("create",)))

UNREACHABLE = "the extension cannot read from the shoot's API server"

# A visit costs more in a larger shoot, so the pause between two grows with the number of nodes.
_PAUSE_SECONDS, _NODES_PER_PAUSE = 2, 100
# These answers to a write are ignored, since their text could quote a pod. The next read shows what has happened.
_REFUSALS = (400, 403, 404, 409, 422, 429, 500)


class _Part(NamedTuple):
    """One request of a visit that reads, and what its answer is for."""

    kind: Literal["node", "nodes", "residents", "neighbours", "stand-ins", "budgets", "volumes"]
    request: Request
    node: str = ""


_ALL_BUDGETS = _Part("budgets", Request("LIST", BUDGETS.path()))
_ALL_VOLUMES = _Part("volumes", Request("LIST", VOLUMES.path()))
_STAND_INS = _Part("stand-ins", Request("LIST", PODS.path(pause_pods.NAMESPACE), {"labelSelector": stand_ins.LABEL}))


def survey(candidates: Sequence[Candidate], config: MoveBack, tag: str) -> Visit:
    """Check the candidates' pods. The answer has, for each node, the reason why it cannot move or None."""
    nodes = [candidate.node for candidate in candidates]
    parts = [*map(_node, nodes), *map(_residents, nodes), _ALL_BUDGETS, _ALL_VOLUMES]

    def judge(answers: Sequence[Any]) -> dict[str, str | None]:
        seen = _read(parts, answers)
        return {it.node: obstacles.before_a_move(it.node, seen, it.targets, config) for it in candidates}

    return Visit(requests=tuple(part.request for part in parts), read=judge, tag=tag)


def during(move: Move) -> Visit:
    """Read what the move's phase needs, again and again. The answer is a View.

    Nodes are read before pods. So if the View shows a node's taint, it also has every pod that came before the taint.
    """
    leaving = move.node_names
    if move.phase is Phase.CLEANING:
        parts = [_Part("nodes", Request("LIST", NODES.path(), {"labelSelector": marks.LABEL}))]
    elif move.phase in (Phase.CHECKING, Phase.PROVING, Phase.TAINTING):
        parts = [_Part("nodes", Request("LIST", NODES.path())), *map(_residents, leaving), _STAND_INS, _ALL_BUDGETS]
    else:
        # A replacement that is seen Ready has taken its room by the time that the nodes' pods are read.
        involved = [*leaving, *move.receiving]
        parts = [*map(_node, involved), *map(_neighbours, move.namespaces), _STAND_INS, *map(_residents, involved)]
        parts.append(_ALL_BUDGETS)
    if move.has_claims and move.phase is not Phase.CLEANING:
        parts.append(_ALL_VOLUMES)
    every = _PAUSE_SECONDS * (1 + move.shoot_size // _NODES_PER_PAUSE)
    return Visit(requests=tuple(part.request for part in parts), read=partial(_read, parts), every=every)


def marking(patches: Mapping[str, Json]) -> Visit:
    """Patch the nodes, and repeat that for as long as the move asks for it."""
    requests = (
        Request("PATCH", NODES.path(name=node), body=body, expected=_REFUSALS) for node, body in patches.items()
    )
    return Visit(requests=tuple(requests), read=_nothing, every=5)


def evicting(evictions: Iterable[Eviction]) -> Visit:
    return Visit(requests=tuple(map(_eviction, evictions)), read=_nothing)


def _eviction(pod: Eviction) -> Request:
    body = {
        "apiVersion": "policy/v1",
        "kind": "Eviction",
        "metadata": {"namespace": pod.namespace, "name": pod.name},
        # A StatefulSet's replacement has the same name, and must not be hit by a repeated request.
        "deleteOptions": {"preconditions": {"uid": pod.uid}},
    }
    return Request("POST", f"{PODS.path(pod.namespace, pod.name)}/eviction", body=body, expected=_REFUSALS)


def _node(name: str) -> _Part:
    return _Part("node", Request("GET", NODES.path(name=name)))


def _residents(node: str) -> _Part:
    return _Part("residents", Request("LIST", PODS.path(), {"fieldSelector": f"spec.nodeName={node}"}), node)


def _neighbours(namespace: str) -> _Part:
    # This leaves out the pods of DaemonSets, which are most of kube-system.
    return _Part("neighbours", Request("LIST", PODS.path(namespace), {"labelSelector": "!pod-template-generation"}))


def _read(parts: Sequence[_Part], answers: Sequence[Any]) -> View:
    found: dict[str, list[Json]] = defaultdict(list)
    residents = {}
    for part, answer in zip(parts, answers, strict=True):
        if part.kind == "residents":
            residents[part.node] = tuple(filter(None, map(view.read_whole_pod, answer)))
        elif part.kind == "node":
            found["nodes"] += [answer] if answer else []
        else:
            found[part.kind] += answer
    return View(
        nodes={node.name: node for node in map(view.read_node, found["nodes"])},
        residents=residents,
        neighbours=tuple(filter(None, map(view.read_pod, found["neighbours"]))),
        stand_ins=tuple(filter(None, map(view.read_pod, found["stand-ins"]))),
        budgets=tuple(map(view.read_budget, found["budgets"])),
        volumes={volume.claim: volume for volume in map(view.read_volume, found["volumes"]) if volume},
    )


def _nothing(answers: Sequence[Any]) -> None:
    """Discard the answers to writes."""
