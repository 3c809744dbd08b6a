"""Reads what the controller has stored, and brings what earlier releases stored up to date.

Names of features occur here only as stored keys.
"""

from typing import Any

import structlog

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import PriorityStatus
from autoscaler_priority.controller.state import Cause, State
from autoscaler_priority.features import FEATURES
from autoscaler_priority.gardener import extension as protocol
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning.managed_resource import CLASS_REF

log = structlog.get_logger("state")

# Release 0.2 stored the words of its Events.
_CAUSES_OF_0_2 = {
    "an edit of the section": Cause.SECTION_EDITED,
    "the operator's default section": Cause.DEFAULT,
    "an edit of the Shoot": Cause.SHOOT_EDITED,
    "new prices from the operator": Cause.PRICES,
    "new prices from the operator, or a correction by the extension": Cause.PRICES_OR_RELEASE,
    "a change in the landscape": Cause.LANDSCAPE,
    "a move to another seed": Cause.MIGRATION,
    "the end of an error": Cause.REPAIR,
}


def read_state(extension: Extension) -> State:
    if stored := extension.state:
        try:
            state = _validate(_state_of_0_2(stored))
            return state if state.holder == extension.uid else _moved(state, extension.uid)
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            log.error("Starting over, as status.state is damaged", **extension.key._asdict(), error=str(error))
    # Release 0.1 stored no state. Its status shows whether it may have ranked.
    unfinished = extension.last_state not in (None, protocol.State.SUCCEEDED)
    ranked = unfinished or bool(dig(extension.provider_status, "pools"))
    return _validate({"holder": extension.uid, "features": {"ranking": {"delivered": True}} if ranked else {}})


def record_annotations(stored: dict[str, str]) -> dict[str, str]:
    """The annotations of a ManagedResource. Up to 0.2, some had other names, and classes stood in for objects."""
    annotations = dict(stored)
    if "classes" in annotations and "objects" not in annotations:
        names = (identity.partition("=")[0] for identity in annotations["classes"].split())
        annotations["objects"] = " ".join(CLASS_REF + name for name in names)
    if released := annotations.pop("released-classes", ""):
        annotations["released"] = " ".join(CLASS_REF + name for name in released.split())
    if annotations.pop("follows-rules", ""):
        annotations["lingers"] = "true"
    return annotations


def same_order(planned: PriorityStatus, reported: PriorityStatus) -> bool:
    """Release 0.1 stored no inputs. Today's stand in for them only if they give the order that is in force."""
    before, now = ({(pool.name, pool.priority) for pool in status.pools} for status in (reported, planned))
    return before == now


def _state_of_0_2(stored: Json) -> Json:
    """Release 0.2 had the features' states at the top. A newer state comes out as it went in."""
    state, features = dict(stored), dict(stored.get("features", {}))
    if state.pop("ranked", False):
        features["ranking"] = {"delivered": True}
    if verdicts := state.pop("verdicts", ()):
        features["fallback"] = {"pools": [{"consecutiveFailures": old.get("strikes"), **old} for old in verdicts]}
    if inventory := state.get("inventory"):
        state["inventory"] = {name: record_annotations(record) for name, record in inventory.items()}
        if "features" not in stored and _was_unasked(state.get("basis", {})):
            classes = state["inventory"].get("classes", {}).get("objects", "").split()
            features["ownership"] = {"origins": dict.fromkeys(classes, "Default")}
    causes = [_CAUSES_OF_0_2.get(cause, cause) for cause in state.get("causes", ())]
    return state | {"features": features, "causes": causes}


def _was_unasked(basis: Json) -> bool:
    """Whether the inputs were the operator's default, or those of a Shoot that does not list the extension."""
    return bool(basis) and ("defaultJson" in basis or Shoot.model_validate_json(basis["shootJson"]).entry is None)


def _validate(stored: Json) -> State:
    states: dict[str, Any] = stored["features"]
    known = {
        feature.name: feature.state.model_validate(states[feature.name])
        for feature in FEATURES
        if feature.name in states
    }
    return State.model_validate(stored | {"features": known})


def _moved(state: State, holder: str) -> State:
    """The state has come from another seed, where its ManagedResources have stayed behind."""
    features = {name: own.after_migration() for name, own in state.features.items()}
    return state.updated(holder=holder, inherited=tuple(state.inventory or ()), features=features)
