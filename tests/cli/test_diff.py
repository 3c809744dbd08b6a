"""`diff`: changes in words, and broken input that never reads as "no change"."""

import itertools
import json
import random

import pytest
import yaml
from markdown_it import MarkdownIt

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.cli.diff.compare import compare
from autoscaler_priority.features.output import Side
from autoscaler_priority.planning import planner
from tests.builders import SPOT, pool, rules, shoot, stored

SPOT_FIRST = rules(spot=100, cpu=50)
BATCH = {"name": "batch", "value": 5}
RULE = {"namespaces": ["a", "b"], "priorityClassName": "system-cluster-critical"}
CPU_RULE = {"namespaces": ["a"], "cpuRequest": "50m"}
WEB = {"name": "web", "replicas": 2, "requests": {"cpu": "1"}}


def classes(*entries, **fields):
    return {"criticalPriorityClasses": False, "priorityClasses": list(entries)} | fields


@pytest.fixture
def write(tmp_path):
    def call(name, *objects):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(yaml.safe_dump_all(objects))
        return path

    return call


@pytest.fixture
def changes(cli, write):
    """Takes two Shoots, or their sections."""

    def call(old, new):
        old, new = (side if side and "spec" in side else shoot(side) for side in (old, new))
        result = cli("diff", write("old.yaml", old), write("new.yaml", new), "-o", "json")
        body = json.loads(result.stdout)
        found = [change for entry in body["shoots"] for change in entry["changes"]]
        assert result.exit_code == (2 if "incomplete" in body else int(bool(found))), result.output
        return found

    return call


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param(SPOT_FIRST, rules(cpu=1, spot=2), id="renumbered"),
        pytest.param(SPOT_FIRST, {"priorities": [{"priority": 7, "pools": ["s*"]}]}, id="selected-another-way"),
        pytest.param({"workloads": [RULE]}, {"workloads": [RULE | {"namespaces": ["b", "a"]}]}, id="list-reordered"),
        pytest.param({"headroom": [WEB]}, {"headroom": [WEB | {"requests": {"cpu": "1000m"}}]}, id="other-unit"),
        pytest.param(SPOT_FIRST, SPOT_FIRST | {"fallback": {"retryAfter": "1800s"}}, id="default-spelt-out"),
        pytest.param({}, {"fallback": {"enabled": False}}, id="fallback-without-ranking"),
        pytest.param(classes({"name": "theirs", "external": True}), classes(), id="external-class-dropped"),
        pytest.param(
            shoot(rules(spot=2, fixed=3), [pool("spot"), pool("fixed", maximum=0)]),
            shoot(rules(spot=2, fixed=1), [pool("spot"), pool("fixed", maximum=0)]),
            id="pool-that-cannot-grow",
        ),
    ],
)
def test_no_change(changes, old, new):
    assert changes(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "want"),
    [
        (SPOT_FIRST, rules(spot=1, cpu=2), "pool 'cpu' now grows before 'spot' (priorities[1])"),
        (SPOT_FIRST, rules(spot=2, cpu=2), "pool 'cpu' now ties with 'spot' (priorities[1])"),
        (SPOT_FIRST, {}, "the pools are no longer ranked; the order was 'spot', then 'cpu'"),
        (
            SPOT_FIRST,
            shoot(SPOT_FIRST, [pool("spot"), pool("cpu"), pool("gpu")]),
            "pool 'gpu' is added; the order is 'spot', then 'cpu', then 'gpu'",
        ),
        (rules(spot=1), shoot(rules(spot=1), [pool("spot")]), "pool 'cpu' is removed"),
        (
            SPOT_FIRST,
            shoot(SPOT_FIRST, [pool("spot", maximum=0), pool("cpu")]),
            "pool 'spot' can no longer grow: its minimum equals its maximum",
        ),
        (
            SPOT_FIRST,
            stored(shoot(SPOT_FIRST, expander=None)),
            "the expander changes from 'priority,least-waste' to 'least-waste'; the autoscaler now ignores the ranking",
        ),
        (
            shoot(SPOT_FIRST, expander="priority"),
            stored(shoot(SPOT_FIRST, expander="most-pods,priority")),
            "the expander changes from 'priority' to 'most-pods,priority'; the ranking now only breaks ties",
        ),
        (
            SPOT_FIRST,
            SPOT_FIRST | {"fallback": {"enabled": False}},
            "fallback is now off; it was on (retry after 30m)",
        ),
        (
            classes(BATCH),
            classes(BATCH | {"globalDefault": True}),
            "the globalDefault changes from no class to class 'batch'; it applies to new pods that name no class",
        ),
        (
            {"workloads": [CPU_RULE]},
            {"workloads": [CPU_RULE | {"cpuRequest": "0.1"}]},
            "new pods in 'a' now get: CPU request 100m (before: CPU request 50m)",
        ),
        (
            {"workloads": [CPU_RULE, RULE]},
            {"workloads": [RULE]},
            "new pods in 'a' no longer get: CPU request 50m",
        ),
        (
            {},
            {"workloads": [{"namespaceSelector": {"matchLabels": {"tier": "x"}}, "spread": True}]},
            "new pods in any namespace but kube-system labelled 'tier=x' now get: spread over nodes",
        ),
        (
            {"workloads": [CPU_RULE, RULE]},
            {"workloads": [RULE, CPU_RULE]},
            "the order of the workload rules changes; a later rule overrides an earlier one",
        ),
        ({}, {"headroom": [WEB | {"pool": "cpu"}]}, "headroom 'web' is now 2 x 1 cpu in pool 'cpu'; it was absent"),
        (
            classes(BATCH),
            classes(BATCH | {"allowedNamespaces": ["ci-*"]}),
            "class 'batch' may now be used in 'ci-*' (before: every namespace)",
        ),
        ({}, {"handEdits": "Deny"}, "handEdits is now Deny; it was Warn"),
    ],
)
def test_one_change_in_words(changes, old, new, want):
    assert [(change["message"], change["destructive"]) for change in changes(old, new)] == [(want, False)]


KEEP, DELETE = {"deletionPolicy": "Keep"}, {"deletionPolicy": "Delete"}
DISABLED = {"type": "autoscaler-priority", "disabled": True, "providerConfig": KEEP}


@pytest.mark.parametrize(
    ("old", "new", "kind", "destructive"),
    [
        pytest.param(classes(BATCH), classes(), "ClassDeleted", True, id="dropped"),
        pytest.param(classes(BATCH), False, "ClassDeleted", True, id="section-removed"),
        pytest.param(classes(BATCH, **KEEP), classes(**DELETE), "ClassDeleted", True, id="new-says-delete"),
        pytest.param(classes(BATCH, **KEEP), classes(), "ClassReleased", False, id="old-says-keep"),
        pytest.param(classes(BATCH, **KEEP), False, "ClassReleased", False, id="section-removed-under-keep"),
        pytest.param(classes(BATCH), shoot(None, extensions=[DISABLED]), "ClassReleased", False, id="disabled-to-keep"),
        pytest.param(classes(BATCH), classes(**KEEP), "ClassReleased", False, id="new-says-keep"),
        pytest.param(classes(BATCH), classes(BATCH | {"external": True}), "ClassReleased", False, id="external"),
        pytest.param(classes(BATCH), classes(BATCH | {"value": 6}), "ClassRecreated", True, id="value"),
        pytest.param(
            classes(BATCH, **KEEP),
            classes(BATCH | {"preemptionPolicy": "Never"}, **KEEP),
            "ClassRecreated",
            True,
            id="keep-does-not-prevent-recreation",
        ),
        pytest.param(classes(BATCH), classes(BATCH | {"description": "x"}), "ClassChanged", False, id="description"),
        pytest.param(classes(), classes(BATCH), "ClassAdded", False, id="added"),
    ],
)
def test_what_becomes_of_a_class(changes, old, new, kind, destructive):
    found = [change for change in changes(old, new) if change["kind"].startswith("Class")]
    assert [(change["kind"], change["destructive"]) for change in found] == [(kind, destructive)]


def test_moving_from_gardeners_own_field_keeps_the_order(changes):
    native = shoot(False, [pool("spot", priority=9), pool("cpu", priority=1)], expander=None)
    found = changes(native, SPOT_FIRST | classes())
    assert [change["kind"] for change in found] == ["SectionAdded", "FallbackChanged"]


@pytest.mark.parametrize("section", [{"priorities": [{"priority": "high"}]}, rules(spot=100, cpu=50, spto=1)])
def test_an_invalid_section_is_one_change_and_deletes_nothing(changes, section):
    assert [change["kind"] for change in changes(SPOT_FIRST, section)] == ["SectionInvalid"]


def test_each_pair_of_pools_that_changes_places_is_told_once():
    generator, names = random.Random(1), "abcde"
    for _ in range(60):
        old, new = ({name: generator.randint(1, 4) for name in names} for _ in range(2))
        sides = []
        for numbers in (old, new):
            model = Shoot.model_validate(shoot(rules(**numbers), [pool(name) for name in names]))
            sides.append(Side(model, planner.plan(model, rules(**numbers))))
        told = [
            (quoted[0], "before" in change.message, other)
            for change in compare(*sides)
            for quoted in [change.message.split("'")[1::2]]
            for other in quoted[1:]
        ]
        assert sorted(told, key=lambda entry: entry[::2]) == [
            (a, new[a] > new[b], b)
            for a, b in itertools.permutations(names, 2)
            if (new[a] > new[b] and old[a] <= old[b]) or (new[a] == new[b] and old[a] < old[b])
        ]


def test_folders_pair_by_name_and_tell_equal_changes_once(cli, write, tmp_path):
    bare = shoot(SPOT_FIRST, name="same")
    del bare["metadata"]["namespace"]
    write("old/all.yaml", *(shoot(SPOT_FIRST, name=name) for name in ("a", "b", "same", "gone")))
    write("new/x.yaml", shoot(rules(cpu=1), name="b"), bare)
    write("new/y.yaml", shoot(rules(cpu=1), name="a"), shoot(False, name="fresh"))
    assert cli("diff", tmp_path / "old", tmp_path / "new").stdout == (
        "2 Shoots: garden-dev/a, garden-dev/b\n  pool 'cpu' now grows before 'spot' (priorities[0])\n\n"
        "Shoot garden-dev/fresh\n  the Shoot is added\n\n"
        "Shoot garden-dev/gone\n  the Shoot is removed\n\n"
        "Changes in 4 of 5 Shoots.\n"
    )


def test_new_prices_are_previewed(cli, write):
    fleet = write("fleet.yaml", shoot({"cheapestFirst": {}}, [pool("m", "m"), pool("c", "c")]))
    today, soon = (write(f"{c}.yaml", {"aws": {"eu-west-1": {"m": 2, "c": c}}}) for c in (1, 3))
    assert cli("diff", fleet, fleet, "--default-prices", today).stdout == "No change in 1 Shoot.\n"
    for flags in (
        ("--default-prices", today, "--new-default-prices", soon),
        ("--default-prices", soon, "--old-default-prices", today),
    ):
        assert "pool 'm' now grows before 'c' (cheapestFirst: 2 " in cli("diff", fleet, fleet, *flags).stdout
    assert "[PriceMissing]" in cli("diff", fleet, fleet).stderr
    assert "[PriceMissing]" not in cli("diff", fleet, fleet, "--ignore", "PriceMissing").stderr


def test_a_new_default_reaches_only_shoots_without_a_section(cli, write):
    fleet = write("fleet.yaml", shoot(SPOT_FIRST, name="own"), shoot(False, name="plain"))
    today, soon = write("today.yaml", classes(BATCH)), write("soon.yaml", classes())
    result = cli("diff", fleet, fleet, "--default-config", today, "--new-default-config", soon, "-o", "json")
    stays = "class 'batch' stays in the shoot unmanaged, because it came from the operator's default"
    assert json.loads(result.stdout)["shoots"] == [
        {
            "name": "plain",
            "namespace": "garden-dev",
            "changes": [{"kind": "ClassReleased", "message": stays, "destructive": False}],
        }
    ]


def test_a_default_ranking_comes_with_its_expander(cli, write):
    fleet, default = write("fleet.yaml", shoot(False, expander=None)), write("default.yaml", SPOT_FIRST | classes())
    assert cli("diff", fleet, fleet, "--new-default-config", default).stdout.splitlines()[1:4] == [
        "  the operator's default section now applies",
        "  pool 'spot' now grows before 'cpu' (priorities[0])",
        "  the expander changes from 'least-waste' to 'priority,least-waste'; "
        "the autoscaler now uses the ranking first",
    ]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("kind: Shoot\nspec: [", id="not-yaml"),
        pytest.param("", id="empty"),
        pytest.param(yaml.safe_dump(shoot({"priorities": 1})), id="invalid-on-both-sides"),
        pytest.param(yaml.safe_dump_all([shoot({}), shoot(SPOT_FIRST)]), id="two-of-one-name"),
    ],
)
def test_broken_input_is_not_no_change(cli, tmp_path, content):
    (path := tmp_path / "shoot.yaml").write_text(content)
    for form in ("table", "markdown"):
        result = cli("diff", path, path, "-o", form)
        assert (result.exit_code, "incomplete" in result.stdout, "No change" in result.stdout) == (2, True, False)
    body = json.loads(cli("diff", path, path, "-o", "json").stdout)
    assert (body["shoots"], body["incomplete"], body["findings"][0]["severity"]) == ([], True, "error")


def test_a_shoot_in_a_broken_file_is_not_called_removed(cli, write, tmp_path):
    write("old/all.yaml", shoot({}, name="a"), shoot({}, name="b"))
    write("new/a.yaml", shoot({"handEdits": "Deny"}, name="a"))
    (tmp_path / "new" / "b.yaml").write_text("kind: Shoot\nspec: [")
    body = json.loads(cli("diff", tmp_path / "old", tmp_path / "new", "-o", "json").stdout)
    assert ([entry["name"] for entry in body["shoots"]], body["incomplete"]) == (["a"], True)


def test_users_text_stays_text_in_markdown(cli, write):
    text = "**b** <img src=x> [a](b) ``c` @team #1 www.a.io\n# h"
    old, new = (shoot(classes(BATCH | {"description": words}), name="`<i>") for words in ("", text))
    printed = cli("diff", write("old.yaml", old), write("new.yaml", new), "-o", "markdown").stdout
    heading, item = [token.children for token in MarkdownIt().parse(printed) if token.type == "inline"][1:3]
    assert [(token.type, token.content) for token in heading] == [
        ("text", "Shoot "),
        ("code_inline", "garden-dev/`<i>"),
    ]
    assert {token.type for token in item} == {"text", "code_inline"}
    assert "".join(token.content for token in item) == "class batch now has the description '" + repr(text)[1:]
    assert set("".join(token.content for token in item if token.type == "text")) & set("@#.") == set()


@pytest.mark.parametrize(
    ("provider", "before", "after", "words"),
    [
        ("aws", {"providerConfig": SPOT}, {}, "capacity type on-demand (was spot)"),
        ("aws", {}, {"machine": "m6i.8xlarge"}, "machine type 'm6i.8xlarge' (was 'm6i.xlarge')"),
        ("aws", {}, {"minimum": 2, "maximum": 3}, "minimum 2 (was 0), maximum 3 (was 9)"),
        ("aws", {"zones": ["a", "b"]}, {}, "zones 'a' (was 'a', 'b')"),
        ("aws", {}, {"taints": [{"key": "k", "effect": "NoSchedule"}]}, "taints 'k=:NoSchedule' (was none)"),
        ("gcp", {}, {"providerConfig": {"gpu": {"count": 2}}}, "attached GPUs 2 (was 0)"),
    ],
)
def test_an_edit_that_changes_what_the_ranking_buys(changes, provider, before, after, words):
    def sides(section):
        return (shoot(section, [pool("spot", **own), pool("cpu")], provider=provider) for own in (before, after))

    found = [change["message"] for change in changes(*sides(SPOT_FIRST)) if change["kind"] == "PoolChanged"]
    assert found == [f"pool 'spot' now has {words}"]
    assert changes(*sides({})) == []
