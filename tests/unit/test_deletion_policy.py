"""A policy that cannot be read deletes nothing, and admission refuses it."""

import pytest

from autoscaler_priority.planning import deletion_policy
from autoscaler_priority.webhooks import shoots
from tests.builders import shoot

UNREADABLE = [
    {"deletionPolicy": "keep"},
    {"deletionPolicy": "delete"},
    {"deletionPolicy": ""},
    {"deletionPolicy": False},
    {"deletionPolicy": ["Keep"]},
    {"deletionpolicy": "Keep"},
    {"deletePolicy": "Keep"},
    "deletionPolicy: Keep",
]


def disabled(section, **fields):
    entry = {"type": "autoscaler-priority", "disabled": True, "providerConfig": section}
    return shoot(False, extensions=[entry], **fields)


def refusal(new, old):
    return shoots.validate({"operation": "UPDATE", "object": new, "oldObject": old}, {}).refusal


@pytest.mark.parametrize("section", UNREADABLE, ids=str)
def test_an_unreadable_policy_keeps_and_is_refused(section):
    assert deletion_policy.keeps(section, {"deletionPolicy": "Delete"}, otherwise=False)
    assert refusal(disabled(section), shoot({})).startswith("spec.extensions[0].providerConfig")


def test_an_old_unreadable_policy_does_not_block_other_edits():
    section = {"deletionPolicy": "keep"}
    assert refusal(disabled(section, version="1.35.0"), disabled(section)) is None


def test_other_faults_do_not_block_an_opt_out():
    assert refusal(disabled({"oops": 1}), shoot({"oops": 1})) is None


@pytest.mark.parametrize(
    ("sections", "otherwise", "kept"),
    [
        ([None, {}], True, True),
        ([None, {"deletionPolicy": None}], False, False),
        ([{"deletionPolicy": "Delete"}, {"deletionPolicy": "Keep"}], True, False),
        ([{}, {"deletionPolicy": "Keep"}], False, True),
    ],
)
def test_the_first_policy_that_is_written_decides(sections, otherwise, kept):
    assert deletion_policy.keeps(*sections, otherwise=otherwise) == kept
