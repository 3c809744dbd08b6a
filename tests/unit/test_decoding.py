"""JSON from API servers."""

import pytest

from autoscaler_priority.kube.objects import decode


def test_only_the_innermost_part_of_a_deep_object_is_lost():
    deep = b"[" * 9000 + b"]" * 9000
    decoded = decode(b'{"text": "]]\\" [{", "deep": ' + deep + b', "after": [1]}')
    assert (decoded["text"], decoded["after"]) == (']]" [{', [1])
    assert str(decoded["deep"]) == "[" * 98 + "None" + "]" * 98


@pytest.mark.parametrize(
    "data", [b"", b"{", b"[" * 20_000, b"[" * 300 + b'"'], ids=["empty", "cut", "too-deep", "deep-and-cut"]
)
def test_broken_json(data):
    with pytest.raises(ValueError, match=r"EOF|nested deeper|recursion|expected"):
        decode(data)
