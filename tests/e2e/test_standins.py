"""The stand-ins' habits that the controller must cope with. These tests pass on the real resource manager too."""

import asyncio
import json

import pytest

from autoscaler_priority.gardener.resources import CLUSTERS, MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, NAMESPACES, SECRETS
from hack.sandbox import gardener_programs
from hack.sandbox.control_plane import SERVICE_ACCOUNTS
from hack.sandbox.processes import until
from hack.standins.extension_client import ExtensionError
from hack.standins.gardenlet import ShootFailedError
from hack.standins.resource_manager import FINALIZER, condition
from hack.standins.shoot_objects import DEPLOYMENTS, POLICIES, POLICY_BINDINGS, PREFIX, PRIORITY_CLASSES, annotation
from tests.scene import ASLEEP, Scene, eventually

CLASS = PRIORITY_CLASSES.path(name="probe")
CLASS_NAME = '"scheduling.k8s.io/v1/PriorityClass/default/probe"'
DENIAL = "ValidatingAdmissionPolicy 'probe' with binding 'probe' denied request: not you"


def priority_class(annotations=None):
    own = {PREFIX + key: value for key, value in (annotations or {}).items()}
    return PRIORITY_CLASSES.new({"name": "probe", "annotations": own}, value=1)


def policy(operations, user):
    rule = {"apiGroups": ["*"], "apiVersions": ["*"], "resources": ["priorityclasses"], "operations": operations}
    spec = {
        "matchConstraints": {"resourceRules": [rule | {"resourceNames": ["probe"]}]},
        "validations": [{"expression": f"request.userInfo.username != {json.dumps(user)}", "message": "not you"}],
    }
    binding = {"policyName": "probe", "validationActions": ["Deny"]}
    return POLICIES.new({"name": "probe"}, spec=spec), POLICY_BINDINGS.new({"name": "probe"}, spec=binding)


class Probe(Scene):
    """A Shoot with a ManagedResource of the test's own."""

    revision = 0

    @property
    def path(self):
        return MANAGED_RESOURCES.path(self.namespace, "probe")

    async def deliver(self, *objects, **metadata):
        self.revision += 1
        name, text = f"probe-{self.revision}", "\n---\n".join(map(json.dumps, objects))
        await self.seed.create(SECRETS.path(self.namespace), SECRETS.new({"name": name}, stringData={"all": text}))
        spec = {"secretRefs": [{"name": name}] if objects else []}
        await self.seed.apply(self.path, MANAGED_RESOURCES.new({"name": "probe"} | metadata, spec=spec))

    async def verdict(self, kind="ResourcesApplied"):
        found = condition(await self.seed.get(self.path), kind)
        return found.get("status"), found.get("reason"), found.get("message")

    async def apply(self, *objects):
        async def observed():
            resource = await self.seed.get(self.path)
            return resource.get("status", {}).get("observedGeneration") == resource["metadata"]["generation"]

        await self.deliver(*objects)
        await self.manager.start()
        await until(observed)

    async def health(self):
        return (await self.verdict("ResourcesHealthy"))[:2]

    async def deny(self, operation):
        """Refuse the resource manager, and it alone, one operation on the class."""
        identity = self.manager.identity
        await self.landscape.shoot.apply(policy([operation], identity.user))

        async def denied():
            try:
                if operation == "DELETE":
                    await identity.client.delete(f"{CLASS}?dryRun=All")
                else:
                    await identity.client.merge(f"{CLASS}?dryRun=All", {})
            except ApiError as error:
                return error.status == 422
            return False

        await until(denied)


@pytest.fixture
async def probe(landscape, replicas, request):
    """No controller of ours runs."""
    await replicas.stop()
    scene = Probe(landscape, request.node.name.replace("_", "-")[5:20].strip("-"))
    await landscape.seed.namespace(scene.namespace)
    yield scene
    for kind in (POLICY_BINDINGS, POLICIES):
        await scene.shoot.delete(kind.path(name="probe"))
    await scene.clear()


async def test_any_422_on_unchanged_content_deletes_an_object_that_asks_for_it(probe):
    await probe.apply(priority_class({"delete-on-invalid-update": "true"}))
    uid = (await probe.shoot.get(CLASS))["metadata"]["uid"]
    await probe.deny("UPDATE")
    await probe.manager.resync()
    assert (await until(lambda: probe.shoot.find(CLASS)))["metadata"]["uid"] != uid


async def test_delete_on_invalid_update_is_read_after_the_merge(probe, landscape):
    probe.manager.identity = landscape.manager_bootstrap
    await probe.apply(priority_class({"delete-on-invalid-update": "true"}))
    await probe.deny("UPDATE")
    uid = (await probe.shoot.get(CLASS))["metadata"]["uid"]
    await probe.deliver(priority_class())
    message = f'error during apply of object {CLASS_NAME}: priorityclasses.scheduling.k8s.io "probe" is forbidden: '
    await eventually(probe.verdict, ("False", "ApplyFailed", message + DENIAL))
    assert (await probe.shoot.get(CLASS))["metadata"]["uid"] == uid


async def test_a_refused_deletion_is_pending_and_only_the_message_says_why(probe):
    await probe.apply(priority_class())
    await probe.deny("DELETE")
    await probe.deliver()
    message = (
        f"Could not clean all old resources: 1 error occurred: deletion of old resource {CLASS_NAME} is still pending: "
        f'priorityclasses.scheduling.k8s.io "probe" is forbidden: {DENIAL}'
    )
    await eventually(probe.verdict, ("Progressing", "DeletionPending", message))


async def test_mode_ignore_lets_go_and_whoever_writes_the_status_decides_what_is_deleted(probe):
    await probe.apply(priority_class({"one": "1", "two": "2"}))
    await probe.shoot.merge(CLASS, {"metadata": {"annotations": {PREFIX + "two": "edited"}}})
    await probe.apply(priority_class())
    live = await probe.shoot.get(CLASS)
    assert [annotation(live, name) for name in ("one", "two", "origin")] == [None, "edited", f"{probe.namespace}/probe"]

    listed = (await probe.seed.get(probe.path))["status"]["resources"]
    await probe.apply(priority_class({"mode": "Ignore"}))
    assert annotation(await probe.shoot.get(CLASS), "origin") is None
    assert "resources" not in (await probe.seed.get(probe.path))["status"]

    await probe.manager.stop()
    await probe.deliver(finalizers=[FINALIZER])
    await probe.seed.merge(f"{probe.path}/status", {"status": {"resources": listed}})
    await probe.seed.delete(probe.path)
    await probe.manager.start()
    await eventually(lambda: probe.seed.find(probe.path), None)
    assert await probe.shoot.find(CLASS) is None


async def test_every_kind_comes_and_goes_and_a_deployment_has_health(probe):
    own, labels = {"name": "probe", "namespace": "kube-system"}, {"app": "probe"}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "main", "image": "none"}]}}
    deployment = DEPLOYMENTS.new(own, spec={"selector": {"matchLabels": labels}, "template": template})
    others = (*policy(["UPDATE"], "nobody"), SERVICE_ACCOUNTS.new(own), NAMESPACES.new({"name": "managed"}))
    await probe.apply(deployment, *others)
    unhealthy = 'Deployment "kube-system/probe" is unhealthy: observed generation outdated (0/1)'
    await eventually(lambda: probe.verdict("ResourcesHealthy"), ("False", "DeploymentUnhealthy", unhealthy))
    listed = [entry["kind"] for entry in (await probe.seed.get(probe.path))["status"]["resources"]]
    assert listed == ["Namespace", "ServiceAccount", POLICIES.kind, POLICY_BINDINGS.kind, "Deployment"]

    await probe.apply(deployment | {"metadata": own | {"annotations": {PREFIX + "skip-health-check": "true"}}}, *others)
    await eventually(probe.health, ("True", "ResourcesHealthy"))

    await probe.deliver(CONFIG_MAPS.new({"name": "probe", "namespace": "default"}))
    message = (
        'error during apply of object "v1/ConfigMap/default/probe": '
        "unable to get: default/probe because of unknown namespace for the cache"
    )
    await eventually(probe.verdict, ("False", "ApplyFailed", message))
    assert await probe.shoot.find(DEPLOYMENTS.path("kube-system", "probe")) is None
    assert await probe.shoot.find(NAMESPACES.path(name="managed")) is None


async def test_health_can_be_made_to_lag(probe):
    if not hasattr(probe.manager, "health_lag_seconds"):
        pytest.skip("the real resource manager cannot be told to")
    await probe.apply(priority_class())
    await eventually(probe.health, ("True", "ResourcesHealthy"))
    probe.manager.health_lag_seconds = 60
    await probe.shoot.delete(CLASS)
    await asyncio.sleep(0.2)
    assert (await probe.health(), await probe.shoot.find(CLASS)) == (("True", "ResourcesHealthy"), None)
    probe.manager.health_lag_seconds = 0
    await until(lambda: probe.shoot.find(CLASS))


async def test_a_failed_shoot_that_confines_its_rollouts_needs_a_retry(probe):
    fields = {"maintenance": {"confineSpecUpdateRollout": True}} | ASLEEP
    await probe.roll_out(False, **fields)
    await probe.gardenlet.sync("Failed")
    probe.gardenlet.seed_annotations = {"note": "seen"}
    await probe.gardenlet.on_schedule(hibernate=False)
    with pytest.raises(ShootFailedError):
        await probe.roll_out(False, purpose="development", **fields)
    cluster = (await probe.seed.get(CLUSTERS.path(name=probe.namespace)))["spec"]
    assert cluster["shoot"]["spec"]["purpose"] == "development"
    assert cluster["shoot"]["status"]["lastOperation"]["state"] == "Failed"
    assert cluster["seed"]["metadata"]["annotations"] == {"note": "seen"}
    await probe.gardenlet.reconcile(retry=True)
    assert not probe.gardenlet.failed


async def test_a_deleting_extension_keeps_its_spec(probe):
    await probe.extension.deploy({"a": 1})
    await probe.seed.merge(probe.extension.path, {"metadata": {"finalizers": ["example.com/held"]}})
    await probe.extension.destroy()
    await probe.extension.deploy({"a": 1})
    with pytest.raises(ExtensionError, match="cannot update extension spec"):
        await probe.extension.deploy({"a": 2})


@pytest.mark.parametrize(("loses_state", "restored"), [(False, {"state": {"kept": True}}), (True, {})])
async def test_migration_carries_the_state_from_before_it_began(probe, loses_state, restored):
    await probe.request(None)
    await probe.seed.merge(f"{probe.extension.path}/status", {"status": {"state": {"kept": True}}})
    await probe.gardenlet.request_migration()
    await probe.seed.merge(f"{probe.extension.path}/status", {"status": {"state": {"late": True}}})
    await probe.extension.destroy()
    probe.gardenlet.loses_state = loses_state
    await probe.gardenlet.request(restore=True)
    assert await probe.extension.state() == restored


async def test_shoot_deletion_waits_for_anyones_managed_resource(probe):
    await probe.put(False)
    await probe.deliver()
    probe.extension.timeout = 0.1
    with pytest.raises(TimeoutError, match=r"still exist: \['probe'\]"):
        await probe.gardenlet.delete()


async def test_auto_enable_covers_a_shoot_that_does_not_opt_out(probe, landscape, monkeypatch):
    if gardener_programs.API_SERVER:
        pytest.skip("the real API server has a labeller of its own")
    monkeypatch.setattr(landscape.labeller, "auto_enable", True)
    probe.gardenlet.auto_enable = True
    label = "extensions.extensions.gardener.cloud/autoscaler-priority"
    await probe.request(False, **ASLEEP)
    assert probe.gardenlet.shoot["metadata"]["labels"][label] == "true"
    assert (await probe.extension.read())["spec"] == {"type": "autoscaler-priority"}
    await probe.request(False, extensions=[{"type": "autoscaler-priority", "disabled": True}], **ASLEEP)
    assert label not in probe.gardenlet.shoot["metadata"]["labels"]
    assert await probe.extension.read() is None


async def test_the_seed_may_patch_the_status_of_its_own_shoots_alone(probe, landscape):
    extension = (await landscape.garden.identity("extension", landscape.garden_token)).client
    await probe.put(False)
    constraint = {"type": "Probe", "status": "True", "reason": "Probe", "message": "-"}
    patched = await extension.merge(f"{SHOOTS.path(*probe.key)}/status", {"status": {"constraints": [constraint]}})
    assert (patched["status"]["constraints"][0]["type"], patched["metadata"]["generation"]) == ("Probe", 1)
    with pytest.raises(ApiError) as raised:
        await extension.get(SHOOTS.path(probe.key.namespace, "elsewhere"))
    assert raised.value.status == 403
