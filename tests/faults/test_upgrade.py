"""Today's servers take over what release ed60ca6 stored.

Each fixture holds the three clusters at one moment of a Shoot's life, and the course that each object in the shoot
took from there under the release. Today's controller may leave out steps of that course, but add none.
"""

import hashlib
import re

import pytest
import yaml

from autoscaler_priority.gardener.resources import CLUSTERS, EXTENSIONS, MACHINE_DEPLOYMENTS, MANAGED_RESOURCES, SHOOTS
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import LEASES, SECRETS, VALIDATING_WEBHOOKS, Key
from hack.standins.shoot_objects import KINDS, annotation
from tests import builders
from tests.scene import Scene, eventually
from tests.takeover import FIXTURES, MANAGED, carry_on, watching

STATES = [file.stem.removeprefix("shoot-") for file in sorted(FIXTURES.glob("shoot-*.yaml"))]
RESOURCES = KINDS | {
    resource.kind: resource
    for resource in (
        CLUSTERS,
        EXTENSIONS,
        LEASES,
        MACHINE_DEPLOYMENTS,
        MANAGED_RESOURCES,
        SECRETS,
        SHOOTS,
        VALIDATING_WEBHOOKS,
    )
}
# A field of each kind whose generation is compared with something. Changing it raises the generation.
DRAFTS = {
    "Extension": lambda text: {"providerConfig": {"draft": text}},
    "ManagedResource": lambda text: {"secretRefs": [{"name": text}]},
    "Shoot": lambda text: {"tolerations": [{"key": text}]},
}


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def path(obj):
    return RESOURCES[obj["kind"]].path(*Key.of(obj))


def load(name, url, replacements=None):
    """A fixture as the release would have written it had it served `url`, which its hashes cover."""
    text = (FIXTURES / f"{name}.yaml").read_text()
    captured = yaml.load(text, yaml.CSafeLoader)
    replacements = {captured["url"]: url} | (replacements or {})
    for secret in (obj for obj in captured["seed"] if obj["kind"] == "Secret" and captured["url"] in str(obj)):
        (old,) = secret["stringData"].values()
        new, old_name = old.replace(captured["url"], url), secret["metadata"]["name"]
        assert old_name.endswith(sha256(sha256(old))[:8])
        new_name = old_name[:-8] + sha256(sha256(new))[:8]
        replacements |= {old_name: new_name, f"secret-{sha256(old_name)[:8]}": f"secret-{sha256(new_name)[:8]}"}
        replacements[sha256(old)] = sha256(new)
    text = re.sub("|".join(map(re.escape, replacements)), lambda match: replacements[match[0]], text)
    return yaml.load(text, yaml.CSafeLoader)


async def replay(client, obj):
    """Store an object with its generation, status, owners of fields, and pending deletion."""
    metadata = {key: value for key, value in obj["metadata"].items() if key != "uid"}
    owners, deleting = metadata.pop("managedFields", None), metadata.pop("deletionTimestamp", None)
    versions = [obj]
    if draft := DRAFTS.get(obj["kind"]):
        earlier = range(metadata["generation"] - 1 - bool(deleting))
        versions[:0] = (obj | {"spec": obj["spec"] | draft(f"draft-{number}")} for number in earlier)
    collection = RESOURCES[obj["kind"]].path(metadata.get("namespace", ""))
    live = await client.create(collection, versions[0] | {"metadata": metadata})
    for version in versions[1:]:
        live = await client.update(path(obj), live | {"spec": version["spec"]})
    if obj.get("status"):
        live = await client.update(f"{path(obj)}/status", live | {"status": obj["status"]})
    if owners:
        live = await client.merge(path(obj), {"metadata": {"managedFields": owners}})
        assert sorted(map(str, live["metadata"]["managedFields"])) == sorted(map(str, owners))
    if deleting:
        live = await client.delete(path(obj))
    assert not draft or live["metadata"]["generation"] == metadata["generation"]
    return live


async def replay_own(client, objects):
    for obj in objects:
        await client.delete(path(obj))
    return [await replay(client, obj) for obj in objects]


async def assert_taken_over(client, objects):
    """The certificates are served as they are, and the same Leases are held, or an old replica could lead too."""
    for obj in objects:
        if obj["kind"] == "Secret":
            live = await client.get(path(obj))
            assert (live["metadata"]["uid"], live["data"]) == (obj["metadata"]["uid"], obj["data"])
            continue

        async def renewed(obj=obj):
            live = await client.get(path(obj))
            return live["metadata"]["uid"], live["spec"]["renewTime"] != obj["spec"]["renewTime"]

        await eventually(renewed, (obj["metadata"]["uid"], True))


@pytest.fixture(scope="module")
async def upgraded(landscape, replicas):
    """The controller starts once, on a seed with all the Shoots. They take turns at the one shoot API server."""
    await replicas.stop()
    seed, url, shoots = landscape.seed, landscape.controller.url, {}
    own = await replay_own(seed.admin, load("controller", url)["seed"])
    for state in STATES:
        scene = Scene(landscape, state)
        (captured,) = load(f"shoot-{state}", url)["garden"]
        uid = (await replay(scene.garden, captured))["metadata"]["uid"]
        fixture = load(f"shoot-{state}", url, {captured["metadata"]["uid"]: uid})
        await seed.namespace(scene.namespace)
        for obj in fixture["seed"]:
            await replay(scene.seed, obj)
        await scene.gardenlet.recover()
        shoots[state] = scene, fixture
    replica = await replicas.launch("--apply-timeout=600").ready()
    yield own, shoots
    await replicas.stop()
    for scene, _ in shoots.values():
        await scene.clear()
    await seed.admin.delete(replicas.certificates)
    assert "Traceback" not in replica.process.output


@pytest.fixture(params=STATES)
async def stored(request, upgraded):
    scene, fixture = upgraded[1][request.param]
    for obj in fixture["shoot"]:
        await replay(scene.shoot, obj)
    yield scene, fixture["courses"]
    await scene.clear()
    del upgraded[1][request.param]


async def platform_pod(scene):
    spec = (await scene.pod("upgrade-platform", labels={"app": "web"}, cpu="1"))["spec"]
    tolerated = "node-role.kubernetes.io/control-plane" in [entry.get("key") for entry in spec["tolerations"]]
    spread = bool(spec.get("topologySpreadConstraints") or spec.get("affinity"))
    return spec.get("priorityClassName"), spec["containers"][0]["resources"]["requests"]["cpu"], tolerated, spread


async def test_the_controller_keeps_its_certificates_and_leases(landscape, upgraded):
    assert len(upgraded[0]) == 3
    await assert_taken_over(landscape.seed.admin, upgraded[0])


async def test_a_shoot_is_taken_over_unharmed_and_later_left_clean(stored):
    scene, allowed = stored
    async with watching(scene.shoot) as courses:
        # No resource manager runs yet, so these are the stored URLs, and the stored CA.
        await eventually(lambda: platform_pod(scene), ("shoot-platform-critical", "50m", True, True))
        await carry_on(scene)
    assert len(allowed) >= 6
    for name, course in allowed.items():
        assert courses[name][-1] == course[-1], f"{name} ends otherwise than under the release"
        remaining = iter(course)
        for version in courses[name]:
            assert version in remaining, f"{name} took a step that it never took under the release: {version}"
    assert await scene.extension.ready() if scene.gardenlet.entry else await scene.extension.read() is None

    await scene.roll_out(False)
    assert await scene.leftovers() == []
    assert [name for name in allowed if await scene.shoot.find(name)] == []
    managed = [obj for kind in KINDS.values() for obj in await scene.shoot.items(kind.path(), MANAGED)]
    assert [obj for obj in managed if "autoscaler-priority" in annotation(obj, "origin")] == []


async def test_admission_answers_at_the_stored_urls_with_the_stored_certificates(landscape, admission):
    fixture, garden = load("admission", admission.url), landscape.garden.admin
    own = await replay_own(landscape.seed.admin, fixture["seed"])
    hooks = await replay_own(garden, fixture["garden"])
    await admission.launch().ready()

    async def verdict(section):
        try:
            shoot = builders.shoot(section, name="probe", expander=None)
            admitted = await garden.create(SHOOTS.path("garden-dev") + "?dryRun=All", shoot)
        except ApiError as error:
            return "UnknownField" if "UnknownField" in str(error) else str(error)
        return admitted["spec"]["kubernetes"].get("clusterAutoscaler", {}).get("expander")

    await eventually(lambda: verdict({"oops": 1}), "UnknownField")
    await eventually(lambda: verdict(builders.rules(spot=1)), "priority,least-waste")
    await assert_taken_over(landscape.seed.admin, own)
    for hook in hooks:
        live = await garden.get(path(hook))
        assert live["metadata"]["uid"] == hook["metadata"]["uid"]
        assert hook["webhooks"][0]["clientConfig"] in [entry["clientConfig"] for entry in live["webhooks"]]
    await admission.stop()
    for obj in own:
        await landscape.seed.admin.delete(path(obj))
