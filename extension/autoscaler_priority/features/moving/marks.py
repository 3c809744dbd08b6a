"""A move's marks on nodes: a taint or an annotation, and a label by which the marked nodes can always be found."""

from enum import StrEnum

from autoscaler_priority import API_GROUP, EXTENSION_TYPE
from autoscaler_priority.api.shoot import Taint
from autoscaler_priority.features.moving.view import DISABLED_FOR_ROLLING, SCALE_DOWN_DISABLED, Node
from autoscaler_priority.kube.objects import Json

LABEL = f"{API_GROUP}/move"
# Without this prefix the autoscaler copies a taint to the nodes that it expects, and the pool cannot grow.
TAINT = f"status-taint.cluster-autoscaler.kubernetes.io/{EXTENSION_TYPE}-move"
# A cordon would count as a missing node in the Shoot's health.
LEAVING_TAINT = Taint(key=TAINT, effect="NoSchedule")


class Role(StrEnum):
    """A node's part in a move, and the label's value."""

    # The node's pods are being moved, and it must take no others.
    LEAVING = "leaving"
    # The node is in a lower pool too, so the scheduler should prefer another.
    AVOIDED = "avoided"
    # The node has the room for the pods. The autoscaler must not remove it while it is still empty.
    RECEIVING = "receiving"


_EFFECTS = {Role.LEAVING: LEAVING_TAINT.effect, Role.AVOIDED: "PreferNoSchedule"}


def patch(node: Node, role: Role | None) -> Json | None:
    """Return the merge patch that gives the node this role, or None if it has it. Without a role, the marks go."""
    annotated_by_us = node.labels.get(LABEL) == Role.RECEIVING
    is_annotated = node.annotations.get(SCALE_DOWN_DISABLED) == "true"
    if role is Role.RECEIVING and SCALE_DOWN_DISABLED in node.annotations and not annotated_by_us:
        # Someone else has set the annotation, so it must outlast the move as it is.
        role = None

    metadata: Json = {}
    if node.labels.get(LABEL) != role:
        metadata["labels"] = {LABEL: role}
    if role is Role.RECEIVING and not is_annotated:
        metadata["annotations"] = {SCALE_DOWN_DISABLED: "true"}
    # During a rolling update the machine controller sets the same annotation, and removes it itself.
    if role is not Role.RECEIVING and annotated_by_us and DISABLED_FOR_ROLLING not in node.annotations:
        metadata["annotations"] = {SCALE_DOWN_DISABLED: None}

    ours = [taint["effect"] for taint in node.taints if taint["key"] == TAINT]
    wanted = [_EFFECTS[role]] if role in _EFFECTS else []
    if ours == wanted and not metadata:
        return None
    # The version keeps us from overwriting a taint or an annotation that has come since we looked.
    changes: Json = {"metadata": metadata | {"resourceVersion": node.version}}
    if ours != wanted:
        others = [taint for taint in node.taints if taint["key"] != TAINT]
        changes["spec"] = {"taints": others + [{"key": TAINT, "effect": effect} for effect in wanted]}
    return changes
