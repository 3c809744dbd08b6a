"""What a new node of a pool offers, and whether a pod fits it."""

import pytest

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.pod import PodSpec
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.capacity import GPU, STORAGE
from autoscaler_priority.planning.fitting import Unknown, fit
from autoscaler_priority.planning.nodes import new_nodes
from tests.builders import plan, pool, shoot
from tests.pods import affinity, container, pod

TYPES = {
    entry["name"]: MachineType.model_validate({"cpu": 4, "memory": "16Gi"} | entry)
    for entry in ({"name": "plain"}, {"name": "with-disk", "storage": {"size": "40Gi"}})
}
ROOT_DISK = {"volume": {"size": "100Gi"}}
DATA_DISKS = {"dataVolumes": [{"name": "other", "size": "900Gi"}, {"name": "kubelet", "size": "400Gi"}]}


def kubelet(**settings):
    return {"kubernetes": {"kubelet": settings}}


def template(capacity, **more):
    return {"providerConfig": {"nodeTemplate": {"capacity": capacity, **more}}}


def node(fields, provider="aws", **spec):
    model = Shoot.model_validate(shoot({}, [pool("p", **{"machine": "plain"} | fields)], provider=provider, **spec))
    return new_nodes(model, planner.plan(model, {}).pools, TYPES)[0]


def fitted(new_node, requests=None, **spec):
    return fit(PodSpec.model_validate(pod(containers=[container(requests)], **spec)["spec"]), new_node)


@pytest.mark.parametrize(
    ("fields", "want"),
    [
        (ROOT_DISK, "95Gi"),
        (ROOT_DISK | DATA_DISKS, "95Gi"),
        (ROOT_DISK | DATA_DISKS | {"kubeletDataVolumeName": "kubelet"}, "380Gi"),
        ({"machine": "with-disk"}, "38Gi"),
        (ROOT_DISK | {"machine": "with-disk"}, "95Gi"),
        (ROOT_DISK | kubelet(kubeReserved={"ephemeralStorage": "20Gi"}), "75Gi"),
        (ROOT_DISK | kubelet(evictionHard={"nodeFSAvailable": "15%"}), "85Gi"),
        (ROOT_DISK | kubelet(evictionHard={"nodeFSAvailable": "1Gi"}), "99Gi"),
        (ROOT_DISK | kubelet(kubeReserved={"ephemeralStorage": "1Ti"}), "0"),
        (ROOT_DISK | template({STORAGE: "10Gi"}), "95Gi"),
    ],
)
def test_storage_is_the_kubelets_disk_less_its_reserve(fields, want):
    assert node(fields).offer.allocatable[STORAGE] == parse_quantity(want)


def test_a_pools_kubelet_settings_replace_the_shoots_whole():
    common = {"kubelet": {"kubeReserved": {"cpu": "1", "memory": 0}}}
    offers = [node(own, kubernetes=common).offer.allocatable for own in ({}, kubelet(maxPods=64))]
    assert [(offer["cpu"] * 1000, offer["memory"] / 2**20) for offer in offers] == [(3000, 16284), (3920, 15260)]


WHOLE = {"cpu": 4, "memory": "16Gi", "gpu": 0}


@pytest.mark.parametrize(
    ("provider", "fields", "requests", "obstacle"),
    [
        ("aws", ROOT_DISK, {STORAGE: "1Gi"}, "only a running node could offer it"),
        ("aws", ROOT_DISK | template({STORAGE: "10Gi"}), {STORAGE: "30Gi"}, "nodeTemplate says 10Gi"),
        ("aws", ROOT_DISK | template({STORAGE: "10Gi"}) | {"minimum": 1}, {STORAGE: "30Gi"}, None),
        ("aws", ROOT_DISK | template({STORAGE: "500Gi"}), {STORAGE: "200Gi"}, "offers 95Gi of its 100Gi"),
        ("aws", template({"memory": "14Gi"}), {"memory": "14Gi"}, None),
        ("aws", template({"memory": "64Gi"}), {"memory": "20Gi"}, "offers 15260Mi of its 16Gi"),
        ("aws", template({}, virtualCapacity={"a.io/b": 2}), {"a.io/b": 2}, None),
        ("aws", {"minimum": 1}, {"a.io/b": 1}, "only if other software adds it"),
        ("alicloud", template({"a.io/b": 2}), {"a.io/b": 1}, "only a running node could offer it"),
        ("alicloud", template({"gpu": 1}), {GPU: 1}, "offers none"),
        ("alicloud", template({"cpu": 1}), {"cpu": 2}, None),
        ("stackit", template({"cpu": 4, "memory": "16Gi"}), {}, "providerConfig.nodeTemplate lacks gpu"),
        ("stackit", template({}), {}, "lacks cpu, memory, gpu"),
        ("stackit", template({}) | {"minimum": 1}, {"cpu": 2}, None),
        ("stackit", template(WHOLE | {"a.io/b": 1}), {"a.io/b": 1}, None),
        ("stackit", {}, {"cpu": 2}, None),
    ],
)
def test_the_template_counts_as_its_provider_passes_it_on_and_only_without_nodes(provider, fields, requests, obstacle):
    found = fitted(node(fields, provider), requests)
    assert [obstacle in text for text in found.obstacles] == ([True] if obstacle else [])


@pytest.mark.parametrize(
    ("provider", "label"),
    [
        ("stackit", "topology.block-storage.csi.stackit.cloud/zone"),
        ("stackit", "topology.cinder.csi.openstack.org/zone"),
        ("alicloud", "topology.diskplugin.csi.alibabacloud.com/zone"),
        ("gcp", "topology.gke.io/zone"),
    ],
)
def test_a_storage_drivers_label_selects_a_zone(provider, label):
    found = fitted(node({"zones": ["a", "b"]}, provider), nodeSelector={label: "b"})
    assert [zone.name for zone in found.zones] == ["b"]


@pytest.mark.parametrize(
    ("fields", "requests", "spec", "assumed"),
    [
        ({"machine": "unlisted"}, {"cpu": 1}, {}, (Unknown.SIZE,)),
        ({"minimum": 1}, {STORAGE: "9Ti"}, {}, (Unknown.DISK,)),
        ({"machine": "unlisted"}, {}, {"nodeSelector": {"kubernetes.io/arch": "arm64"}}, (Unknown.ARCHITECTURE,)),
        ({"machine": "unlisted"}, {}, affinity([("beta.kubernetes.io/arch", "In", "amd64")]), (Unknown.ARCHITECTURE,)),
        ({}, {"cpu": 1}, {"nodeSelector": {"kubernetes.io/arch": "amd64"}}, ()),
    ],
)
def test_what_is_unknown_is_taken_to_fit_and_named(fields, requests, spec, assumed):
    found = fitted(node(fields), requests, **spec)
    assert (found.obstacles, found.assumed) == ((), assumed)


@pytest.mark.parametrize(
    ("fields", "requests", "fits"),
    [
        ({}, {"memory": "14Gi"}, True),
        (kubelet(kubeReserved={"memory": "2Gi"}), {"memory": "14Gi"}, False),
        (kubelet(evictionHard={"memoryAvailable": "10%"}), {"memory": "14Gi"}, False),
        (kubelet(kubeReserved={"cpu": 0}), {"cpu": 4}, True),
        (ROOT_DISK, {STORAGE: "96Gi"}, False),
    ],
)
def test_headroom_is_checked_against_the_same_node(fields, requests, fits):
    section = {"headroom": [{"name": "spare", "requests": requests}]}
    findings = plan(section, [pool("p", "plain", **fields)], machine_types=TYPES).findings
    assert [finding.code for finding in findings] == ([] if fits else ["HeadroomFitsNoPool"])
