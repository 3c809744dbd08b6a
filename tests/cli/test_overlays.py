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
