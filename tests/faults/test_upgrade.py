"""Today's servers take over what earlier releases stored.

Each fixture holds the three clusters at one moment of a Shoot's life, and the course that each object in the shoot
took from there under the release. Today's controller may leave out steps of that course, but add none.
"""

import itertools
import json
import re

import pytest

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.errors import ApiError
from hack.sandbox.processes import until
from tests import builders
from tests.replay import load, path, replay, replay_own
from tests.scene import Scene, eventually
from tests.takeover import FIXTURES, carry_on, remove_section, settings_flags, watching

RELEASES = sorted(folder.name for folder in FIXTURES.iterdir())
CASES = [(file.parent.name, file.stem.removeprefix("shoot-")) for file in sorted(FIXTURES.glob("*/shoot-*.yaml"))]
# Nothing is under way in these, so their resource manager runs while the controller starts, and passes on any slip.
AT_REST = ("settled", "demoted", "kept", "headroom", "landscape-default")
# The releases deleted these on removal. Today a default's classes stay, and so does all that is older than the
# ManagedResources, which a migration has made anew.
KEEPS_MORE = ("landscape-default", "migrated")
# Release 0.1 deleted the classes when this shoot woke up. Today they stay, since a sleeping shoot cannot be asked
# whether they were its owner's.
KEEPS_CLASSES = ("0.1", "removed-asleep")
# The end of an object's origin annotation. Which of our ManagedResources holds the object may change.
OUR_RESOURCE = re.compile(r"(?<=/extension-autoscaler-priority-)[a-z0-9-]+")
# The keys of a status up to release 0.2. It has gained others since.
OLD_KEYS = {"apiVersion", "kind", "applied", "checksum", "pools", "correctedPools", "priorityClasses", "workloadRules"}
OLD_KEYS |= {"findings", "demotions", "fromDefault"}
# Release 0.2 warned of every rule with an external class. Such a rule now waits for its class.
ENDED_FINDINGS = ("ExternalClass",)


class Upgrade:
    """One Shoot as a release left it, and today's controller."""

    def __init__(self, landscape, replicas, release, state):
        self.scene = Scene(landscape, state)
        self.fixture = load(release, f"shoot-{state}", landscape.controller.url)
        self._controller = load(release, "controller", landscape.controller.url)
        self._replicas = replicas

    async def restore(self):
        scene, fixture = self.scene, self.fixture
        (shoot,) = fixture["garden"]
        uid = (await replay(scene.garden, shoot))["metadata"]["uid"]
        await scene.landscape.seed.namespace(scene.namespace)
        # The Cluster holds a copy of the Shoot, with its UID.
        for obj in json.loads(json.dumps(fixture["seed"]).replace(shoot["metadata"]["uid"], uid)):
            await replay(scene.seed, obj)
        for obj in fixture["shoot"]:
            await replay(scene.shoot, obj)
        await scene.gardenlet.recover()

    async def start_controller(self):
        scene = self.scene
        own = await replay_own(scene.seed, self._controller["seed"])
        assert len(own) == 3
        flags = settings_flags(scene.landscape.site, self._controller.get("settings", {}))
        replica = await self._replicas.launch("--apply-timeout=600", *flags).ready()
        await assert_taken_over(scene.seed, own)
        return replica


@pytest.fixture
async def upgrade(landscape, replicas, release, state):
    await replicas.stop()
    upgrade = Upgrade(landscape, replicas, release, state)
    await upgrade.restore()
    yield upgrade
    output = "".join(replica.process.output for replica in replicas.deployment.replicas)
    await replicas.stop()
    await upgrade.scene.clear()
    await landscape.seed.admin.delete(replicas.certificates)
    assert "Traceback" not in output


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


def without_wording(status):
    """A PriorityStatus without new keys, whose findings have only codes and paths: a release may word them anew."""
    status = {key: value for key, value in status.items() if key in OLD_KEYS}
    findings = [entry for entry in status.get("findings", ()) if entry["code"] not in ENDED_FINDINGS]
    return status | {"findings": [(entry["code"], entry["path"]) for entry in findings]}


def steps(course):
    """A course as it is compared: without the wording of findings, and without the names of our ManagedResources."""
    versions = json.loads(OUR_RESOURCE.sub("*", json.dumps(course)))
    for version in versions:
        if version and "status" in version.get("data", {}):
            version["data"]["status"] = without_wording(json.loads(version["data"]["status"]))
    return [version for version, _ in itertools.groupby(versions)]


def assert_no_new_step(courses, allowed):
    for name, course in allowed.items():
        taken, remaining = steps(courses[name]), iter(steps(course))
        assert taken[-1] == steps(course)[-1], f"{name} ends otherwise than under the release"
        for version in taken:
            assert version in remaining, f"{name} took a step that it never took under the release: {version}"


def with_classes_kept(courses):
    return {
        name: [version for version in course if version] if "/priorityclasses/" in name else course
        for name, course in courses.items()
    }


async def platform_pod(scene):
    spec = (await scene.pod("upgrade-platform", labels={"app": "web"}, cpu="1"))["spec"]
    tolerated = "node-role.kubernetes.io/control-plane" in [entry.get("key") for entry in spec["tolerations"]]
    spread = bool(spec.get("topologySpreadConstraints") or spec.get("affinity"))
    return spec.get("priorityClassName"), spec["containers"][0]["resources"]["requests"]["cpu"], tolerated, spread


@pytest.mark.parametrize(("release", "state"), CASES)
async def test_a_shoot_is_taken_over_unharmed_and_later_left_clean(upgrade, release, state):
    scene, fixture = upgrade.scene, upgrade.fixture
    async with watching(scene.shoot) as courses:
        if state in AT_REST:
            await scene.manager.start()
        replica = await upgrade.start_controller()
        if state in AT_REST:
            await until(lambda: replica.metric("autoscaler_priority_reconciles_total"))
        # The shoot's API server calls the stored URLs, and trusts the stored CA.
        await eventually(lambda: platform_pod(scene), ("shoot-platform-critical", "50m", True, True))
        await carry_on(scene)
    assert len(fixture["courses"]) >= 6
    keeps_classes = (release, state) == KEEPS_CLASSES
    assert_no_new_step(courses, with_classes_kept(fixture["courses"]) if keeps_classes else fixture["courses"])

    if scene.gardenlet.entry:
        assert await scene.extension.ready()
    else:
        assert await scene.extension.read() is None
    if expected := fixture.get("providerStatus"):
        reported = without_wording((await scene.status())["providerStatus"])
        assert {key: reported.get(key) for key in expected} == without_wording(expected)

    classes, ranking = await scene.classes(), await scene.ranking()
    left = await remove_section(scene)
    if state in KEEPS_MORE or keeps_classes:
        assert await scene.classes() == {name: value for name, value in classes.items() if "headroom" not in name}
        assert await scene.ranking() == (ranking if state == "migrated" else None)
    else:
        assert left.keys() == fixture.get("left", {}).keys()
        assert_no_new_step(left, fixture.get("left", {}))
    assert await scene.leftovers() == []


@pytest.mark.parametrize(("release", "state"), [case for case in CASES if case[1] == "demoted"])
async def test_a_stored_demotion_lasts_until_its_own_pool_delivers(upgrade):
    """The failed Machine of `spot` is still there. That of `large` has gone, so only the stored state speaks of it."""
    scene = upgrade.scene

    async def order():
        ranking = await scene.ranking()
        return sorted(ranking, key=ranking.get, reverse=True)

    async def demotions():
        return {entry["pool"]: entry for entry in (await scene.status())["providerStatus"]["demotions"]}

    stored = await demotions()
    await scene.manager.start()
    await upgrade.start_controller()
    assert await order() == ["cpu", "spot", "large"]

    # gardenlet asks for nothing here.
    await scene.machine("spot-failed", "spot-z1", "Running", "Successful")
    await eventually(order, ["spot", "cpu", "large"])
    await eventually(demotions, {"large": stored["large"]})


@pytest.mark.parametrize("release", RELEASES)
async def test_admission_answers_at_the_stored_urls_with_the_stored_certificates(landscape, admission, release):
    fixture, garden = load(release, "admission", admission.url), landscape.garden.admin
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
