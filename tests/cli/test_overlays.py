"""Patches, and Shoots inside other objects: never taken for whole Shoots, and never passed over in silence."""

import json

import pytest
import yaml

from tests.builders import pool, rules, shoot

BASE = shoot(rules(spot=5))
HEAD = {key: BASE[key] for key in ("apiVersion", "kind", "metadata")}
PURPOSE = HEAD | {"spec": {"purpose": "production"}}
OPERATIONS = "- {op: remove, path: /spec/extensions}"
SHOOTS, DEPLOYMENTS = {"kind": "Shoot"}, {"kind": "Deployment"}


@pytest.fixture
def folder(tmp_path):
    def write(files):
        for name, content in files.items():
            (path := tmp_path / "cluster" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(yaml.safe_dump(content))
        return tmp_path / "cluster"

    return write


@pytest.mark.parametrize(
    "other",
    [
        pytest.param(PURPOSE, id="fragment"),
        pytest.param(HEAD | {"spec": {"provider": {"workers": [pool("cpu")]}}}, id="fragment-with-pools"),
        pytest.param({"patches": [{"target": SHOOTS, "patch": OPERATIONS}]}, id="inline-operations"),
        pytest.param({"patches": [{"target": {"name": "web"}, "path": "operations"}]}, id="target-of-any-kind"),
        pytest.param({"patches": [{"patch": yaml.safe_dump(PURPOSE)}]}, id="inline-merge"),
        pytest.param({"patchesStrategicMerge": [yaml.safe_dump(PURPOSE)]}, id="old-inline-merge"),
        pytest.param({"patchesJson6902": [{"target": SHOOTS, "path": "operations"}]}, id="old-operations"),
        pytest.param({"replacements": [{"targets": [{"select": SHOOTS, "fieldPaths": ["a"]}]}]}, id="replacement"),
        pytest.param({"kind": "Kustomization", "spec": {"patches": [{"target": SHOOTS, "patch": ""}]}}, id="flux"),
        pytest.param({"kind": "PatchTransformer", "target": SHOOTS, "path": "operations"}, id="transformer"),
        pytest.param({"kind": "Object", "spec": {"forProvider": {"manifest": BASE}}}, id="crossplane"),
        pytest.param({"kind": "ResourceSet", "spec": {"resourcesTemplate": yaml.safe_dump(BASE)}}, id="as-text"),
        pytest.param({"kind": "ConfigMap", "data": {"shoot.json": json.dumps(BASE)}}, id="as-json-text"),
        pytest.param({"extraObjects": [BASE]}, id="helm-values"),
    ],
)
def test_what_is_not_read_is_neither_clean_nor_no_change(cli, folder, other):
    path = folder({"shoot.yaml": BASE, "other.yaml": other})
    body = json.loads(cli("plan", path, "-o", "json").stdout)
    assert [len(body["shoots"]), *(finding["code"] for finding in body["findings"])] == [1, "NotRead"]
    assert [cli("plan", path, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]
    compared = cli("diff", path, path)
    assert (compared.exit_code, "No change" in compared.stdout) == (2, False)
    assert cli("plan", path, "--strict", "--ignore", "NotRead").exit_code == 0
    assert cli("diff", path, path, "--ignore", "NotRead").exit_code == 0


@pytest.mark.parametrize(
    "other",
    [
        {"resources": ["shoot.yaml"], "patches": [{"path": "deployment.yaml"}]},
        {"patches": [{"target": DEPLOYMENTS, "patch": OPERATIONS}, {"target": {"group": "apps"}, "path": "a"}]},
        {"kind": "Secret", "metadata": {"ownerReferences": [SHOOTS | {"name": "web"}]}},
        {"kind": "Kustomization", "spec": {"path": "./a", "targetNamespace": "b", "healthChecks": [SHOOTS]}},
    ],
)
def test_what_leaves_shoots_alone_gives_no_warning(cli, folder, other):
    assert cli("plan", folder({"shoot.yaml": BASE, "kustomization.yaml": other}), "--strict").exit_code == 0


@pytest.mark.parametrize(
    "listed", [{"patches": [{"path": "./more/a.yaml"}]}, {"patchesStrategicMerge": ["more/a.yaml"]}]
)
def test_a_patch_that_looks_whole_is_known_by_its_kustomization(cli, folder, listed):
    path = folder({"kustomization.yml": listed, "more/a.yaml": shoot(False, [pool("cpu", priority=1)])})
    for command in ("plan", "import"):
        result = cli(command, path / "more" / "a.yaml")
        assert (result.exit_code, result.stdout) == (1, "")
        assert "lists this file as a patch" in result.stderr
        assert "kubectl kustomize" in result.stderr


@pytest.mark.parametrize(("patch", "status"), [(PURPOSE, 0), (HEAD | {"spec": {"extensions": [{"type": "dns"}]}}, 1)])
def test_import_writes_into_no_patch_and_under_none_that_would_undo_it(cli, folder, tmp_path, patch, status):
    path = folder({"shoot.yaml": BASE, "patch.yaml": patch})
    (tmp_path / "classes").write_text("{kind: PriorityClass, metadata: {name: nightly}}")
    assert cli("import", "-i", path, "--priority-classes", tmp_path / "classes").exit_code == status
    assert yaml.safe_load((path / "patch.yaml").read_text()) == patch
    assert ("nightly" in (path / "shoot.yaml").read_text()) == (status == 0)


def test_explain_answers_for_the_base_and_names_the_patch(cli, folder):
    path = folder({"shoot.yaml": BASE, "patch.yaml": PURPOSE})
    result = cli("explain", path, "--pod", "-", stdin="{kind: Pod, spec: {containers: [{}]}}")
    assert (result.exit_code, "pool 'spot' grows" in result.stdout, "[NotRead]" in result.stderr) == (0, True, True)


NATIVE = shoot(False, [pool("spot", priority=2), pool("cpu", priority=1)])
DNS = HEAD | {"spec": {"extensions": [{"type": "dns"}]}}


def operation(path, op="add"):
    return {"patches": [{"target": SHOOTS, "patch": yaml.safe_dump([{"op": op, "path": path, "value": 1}])}]}


def replacement(field):
    return {"replacements": [{"targets": [{"select": SHOOTS, "fieldPaths": [field]}]}]}


@pytest.mark.parametrize("given", [".", "base/shoot.yaml"])
@pytest.mark.parametrize(
    ("overlay", "is_refused"),
    [
        ({"patches": [{"patch": yaml.safe_dump(DNS)}]}, True),
        ({"patches": [{"patch": yaml.safe_dump(HEAD | {"spec": {"extensions": None}})}]}, True),
        ({"patches": [{"patch": yaml.safe_dump(HEAD | {"spec": {"$patch": "replace"}})}]}, True),
        ({"patches": [{"target": {"name": "w.*"}, "patch": yaml.safe_dump(DNS | {"metadata": {"name": "x"}})}]}, True),
        ({"patchesStrategicMerge": [yaml.safe_dump(DNS)]}, True),
        ({"patches": [{"path": "merge.txt"}]}, True),
        ({"patchesJson6902": [{"target": SHOOTS, "path": "operations.txt"}]}, True),
        ({"patches": [{"target": SHOOTS, "path": "missing"}]}, True),
        ({"patches": [{"target": SHOOTS, "patch": "- {"}]}, True),
        ({"kind": "Kustomization", "spec": operation("/spec/extensions")}, True),
        (operation("/spec/provider/workers/0/priority", "replace"), True),
        (operation("/spec/provider/workers/-"), True),
        (operation("/spec/kubernetes/clusterAutoscaler"), True),
        (replacement("spec.provider.workers.[name=a.b].priority"), True),
        (replacement("spec.region"), False),
        (operation("/spec/extensions/-"), False),
        (operation("/spec/provider/workers/0/maximum", "replace"), False),
        ({"patches": [{"patch": yaml.safe_dump(PURPOSE)}]}, False),
        ({"patches": [{"patch": yaml.safe_dump(DNS | {"metadata": {"name": "api"}})}]}, False),
        ({"patches": [{"target": DEPLOYMENTS, "patch": OPERATIONS}]}, False),
    ],
)
def test_import_keeps_the_priorities_if_a_patch_would_undo_it(cli, folder, given, overlay, is_refused):
    path = folder(
        {
            ".git/HEAD": "",
            "base/shoot.yaml": NATIVE,
            "base/kustomization.yaml": {"resources": ["shoot.yaml"]},
            "prod/kustomization.yaml": {"resources": ["../base"]} | overlay,
            "prod/merge.txt": DNS,
            "prod/operations.txt": yaml.safe_load(OPERATIONS),
        }
    )
    result = cli("import", "-i", path / given)
    assert (result.exit_code, "undo the import" in result.stderr) == (int(is_refused), is_refused)
    assert (yaml.safe_load((path / "base/shoot.yaml").read_text()) == NATIVE) == is_refused
