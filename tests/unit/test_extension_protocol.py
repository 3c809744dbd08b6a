"""How an Extension's fields decide what we do."""

import itertools

import pytest

from autoscaler_priority.gardener.extension import Extension
from hack.standins.extension_client import is_ready

NOON = "2030-01-01T12:00:00.999999999Z"


def raw(annotation=None, last=None, *, deleting=False, updated="2030-01-01T12:00:00Z", **status):
    annotations = {"gardener.cloud/timestamp": NOON} | ({"gardener.cloud/operation": annotation} if annotation else {})
    metadata = {"name": "x", "uid": "u", "resourceVersion": "1", "generation": 2, "annotations": annotations}
    if last:
        status["lastOperation"] = {"type": last[0], "state": last[1], "lastUpdateTime": updated}
    return {
        "metadata": metadata | ({"deletionTimestamp": NOON} if deleting else {}),
        "spec": {"type": "autoscaler-priority"},
        "status": status,
    }


@pytest.mark.parametrize(
    ("obj", "want"),
    [
        (raw(), "Create"),
        (raw("reconcile", ("Create", "Error")), "Create"),
        (raw("reconcile", ("Create", "Succeeded")), "Reconcile"),
        (raw(None, ("Restore", "Processing")), "Restore"),
        (raw(None, ("Migrate", "Processing")), "Migrate"),
        (raw("restore", ("Migrate", "Succeeded")), "Restore"),
        (raw("restore", deleting=True), "Delete"),
        (raw("migrate", deleting=True), "Migrate"),
    ],
)
def test_operation(obj, want):
    assert Extension.from_json(obj).operation == want


def test_needs_reconcile_is_exactly_not_ready():
    ready = 0
    for annotation, state, updated, generation, error in itertools.product(
        [None, "reconcile"],
        ["Succeeded", "Processing"],
        ["2030-01-01T11:59:59Z", "2030-01-01T12:00:00Z"],
        [1, 2],
        [{}, {"lastError": {"description": ""}}],
    ):
        obj = raw(annotation, ("Reconcile", state), updated=updated, observedGeneration=generation, **error)
        assert Extension.from_json(obj).needs_reconcile != is_ready(obj, NOON)
        ready += is_ready(obj, NOON)
    assert ready == 1
