"""Admission, as kubectl and the garden's API server see it."""

import asyncio
import json
import ssl
from base64 import b64decode

import aiohttp
import pytest

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import LEASES, SECRETS, VALIDATING_WEBHOOKS
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import run, until
from hack.sandbox.removal import remove
from tests.builders import pool, rules, shoot
from tests.scene import Scene, eventually

CONFIGURATION = VALIDATING_WEBHOOKS.path(name="gardener-extension-autoscaler-priority")
CERTIFICATES = SECRETS.path("garden", "gardener-extension-admission-autoscaler-priority-certificates")


async def refuses_faults(garden):
    try:
        await garden.create(SHOOTS.path("garden-dev") + "?dryRun=All", shoot({"oops": 1}, name="probe"))
    except ApiError as error:
        return "UnknownField" in str(error)
    return False


@pytest.fixture(scope="module", autouse=True)
async def legacy(landscape, admission):
    """A faulty Shoot from before admission; then two replicas, started at once with no certificates."""
    scene = Scene(landscape, "legacy")
    await scene.put(rules(gone=1, spot=2) | {"oops": 1})
    await landscape.seed.admin.delete(CERTIFICATES)
    await asyncio.gather(admission.launch().ready(), admission.launch().ready())
    await until(lambda: refuses_faults(landscape.garden.admin))
    yield scene
    await scene.clear()


@pytest.fixture
def kubectl(landscape):
    async def call(*arguments, stdin=""):
        return await run(*await landscape.garden.kubectl_command(), "-n", "garden-dev", *arguments, stdin=stdin)

    return call


@pytest.fixture
async def post(landscape, admission):
    bundle = (await landscape.garden.admin.get(CONFIGURATION))["webhooks"][0]["clientConfig"]["caBundle"]
    tls = ssl.create_default_context(cadata=b64decode(bundle).decode())
    async with aiohttp.ClientSession() as session:

        async def call(body, replica=admission.replicas[0], **options):
            url = f"https://127.0.0.1:{replica.webhook_port}/webhooks/validate"
            async with session.post(url, data=body, ssl=tls, **options) as response:
                return response.status, await response.text()

        yield call


async def test_errors_refuse_all_at_once_in_the_words_of_plan(kubectl):
    result = await kubectl("apply", "-f", "-", stdin=json.dumps(shoot(rules(sopt=1) | {"defaultPriority": -2})))
    assert result.returncode == 1
    assert (
        "spec.extensions[0].providerConfig.priorities[0].pools[0]: the Shoot has no worker pool 'sopt'" in result.stderr
    )
    assert "spec.extensions[0].providerConfig.defaultPriority: -2 is too low; use -1 or more" in result.stderr


async def test_warnings_reach_kubectl(kubectl):
    section = {"priorityClasses": [{"name": "low", "value": -11}]}
    result = await kubectl("apply", "--dry-run=server", "-f", "-", stdin=json.dumps(shoot(section)))
    assert result.returncode == 0
    assert "Warning: spec.extensions[0].providerConfig.priorityClasses[0].value: pods of class 'low'" in result.stderr


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "priority,least-waste"),
        ("most-pods,random", "priority,most-pods,random"),
        ("least-waste,priority", "priority,least-waste"),
    ],
)
async def test_the_expander_is_switched_on(scene, before, after):
    stored = await scene.put(rules(spot=1), expander=before)
    assert stored["spec"]["kubernetes"]["clusterAutoscaler"]["expander"] == after
    changed = await scene.garden.merge(SHOOTS.path(*scene.key), {"spec": {"purpose": "testing"}})
    assert changed["spec"] == stored["spec"] | {"purpose": "testing"}
    labelled = await scene.garden.merge(SHOOTS.path(*scene.key), {"metadata": {"labels": {"team": "web"}}})
    assert labelled["metadata"]["generation"] == changed["metadata"]["generation"]


@pytest.mark.parametrize("file", sorted((ROOT / "examples" / "shoots").iterdir()), ids=lambda file: file.stem)
async def test_the_examples_are_admitted_without_a_warning(landscape, file):
    await landscape.garden.namespace("garden")
    result = await run(*await landscape.garden.kubectl_command(), "apply", "--dry-run=server", "-f", file)
    assert (result.returncode, result.stderr) == (0, "")


async def test_the_admitted_shoot_rolls_out_without_a_warning(scene):
    await scene.roll_out(rules(spot=1), expander=None)
    assert (await scene.status())["providerStatus"]["findings"] == []


async def test_an_old_fault_blocks_only_new_ones(legacy):
    faulty = rules(cpu=3, gone=1, spot=2) | {"oops": 1}
    stored = await legacy.put(faulty, [pool("spot", maximum=20), pool("cpu")])
    assert stored["spec"]["provider"]["workers"][0]["maximum"] == 20
    with pytest.raises(ApiError, match="no field 'more'") as raised:
        await legacy.put(faulty | {"more": 1})
    assert "oops" not in str(raised.value)


async def test_removing_the_extension_warns_of_its_classes(scene, kubectl):
    await scene.put({"priorityClasses": [{"name": "batch", "value": 1}]})
    result = await kubectl("patch", "shoot", scene.key.name, "--type=merge", "-p", '{"spec": {"extensions": null}}')
    assert result.returncode == 0
    assert "this edit deletes the PriorityClass 'batch'" in result.stderr


async def test_both_replicas_serve_one_certificate(admission, post):
    review = json.dumps({"request": {"uid": "u", "operation": "CREATE", "object": shoot(None)}})
    for replica in admission.replicas:
        status, text = await post(review, replica)
        assert (status, json.loads(text)["response"]) == (200, {"uid": "u", "allowed": True})


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(b"", id="empty"),
        pytest.param(b"\xff\xfe", id="binary"),
        pytest.param(b"[]", id="list"),
        pytest.param(b'{"request": {"uid": "u"}}', id="no-operation"),
        pytest.param(b'{"request": {"uid": "u", "operation": "CREATE", "object": 3}}', id="object-is-a-number"),
        pytest.param(b"[" * 500_000, id="deep"),
    ],
)
async def test_malformed_requests_are_refused(post, body):
    status, text = await post(body)
    assert (status, text[:32]) == (400, "expected a whole AdmissionReview")


async def test_an_oversized_request_is_refused_before_it_is_read(post):
    status, text = await post(b"{", headers={"Content-Length": str(50 * 2**20)})
    assert (status, text[:33]) == (413, "Maximum request body size 7340032")


async def test_the_configurations_go_with_the_extensions_namespace(landscape):
    (owner,) = (await landscape.garden.admin.get(CONFIGURATION))["metadata"]["ownerReferences"]
    assert (owner["kind"], owner["name"]) == ("Namespace", "extension-autoscaler-priority")


async def test_the_secret_and_the_lease_go_with_the_charts_role(landscape):
    name = "gardener-extension-admission-autoscaler-priority"
    role = await landscape.seed.admin.get(f"/apis/rbac.authorization.k8s.io/v1/namespaces/garden/roles/{name}")

    async def owners():
        paths = (CERTIFICATES, LEASES.path("garden", f"{name}-leader-election"))
        found = [(await landscape.seed.admin.get(path))["metadata"] for path in paths]
        return [owner["uid"] for metadata in found for owner in metadata.get("ownerReferences", ())]

    await eventually(owners, [role["metadata"]["uid"]] * 2)


async def test_while_admission_is_down_only_spec_changes_of_shoots_with_a_section_wait(scenes, admission):
    ours, unrelated = scenes(), scenes()
    path = SHOOTS.path(*ours.key)
    await ours.put(rules(spot=1))
    await admission.stop()
    try:
        with pytest.raises(ApiError, match="failed calling webhook"):
            await ours.put(rules(spot=2))
        await unrelated.put(False)
        await unrelated.put(None)
        await ours.garden.merge(path, {"metadata": {"finalizers": ["example.com/hold"]}})
        await remove(ours.garden, path)
        await eventually(lambda: ours.garden.find(path), None)
    finally:
        await asyncio.gather(admission.launch().ready(), admission.launch().ready())
