import pytest

from hack.bench import etcd, race_rows, rows


@pytest.mark.parametrize(
    ("rivals", "rounds", "want"),
    [
        pytest.param([], 2, "ours ours", id="alone"),
        pytest.param(["go"], 2, "go ours go ours go", id="one-rival"),
        pytest.param(["floor", "go", "kopf"], 1, "floor ours go ours kopf ours floor", id="two-pairs-for-each"),
    ],
)
def test_the_controller_runs_between_any_two_rivals(rivals, rounds, want):
    assert race_rows.order(rivals, rounds) == want.split()


def test_a_ratio_is_taken_within_each_pair():
    row = rows.ratio("time", [(10, 10), (30, 20), (24, 30)], 1.1)
    assert (row.value, row.detail) == (1, "0.80 to 1.50 in 3 pairs")


def test_a_copy_has_its_own_name_and_uid():
    uid = b"8f39343b-49a6-4a83-a3e9-575886a13ca8"
    ((key, value),) = etcd.renamed([(b"/shoots/a0", b"a0 " + uid)], "a0", "a1")
    assert (key, value[:3], len(value)) == (b"/shoots/a1", b"a1 ", 39)
    assert uid not in value
