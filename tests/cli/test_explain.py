"""`explain`, in memory. tests/autoscaler checks it against the real autoscaler."""

import json
import random
import re
import shlex

import jsonpatch
import pytest
import yaml

from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.features.output import Kind
from autoscaler_priority.features.workloads.pod_action import PodAction
from autoscaler_priority.webhooks.pods import mutate
from hack.sandbox.charts import ROOT
from tests.builders import pool, rules, shoot, stored
from tests.pods import GPU, PROFILE, ZONE, affinity, container, pod

POOLS = [pool("spot", "small"), pool("cpu", "small"), pool("big", "large")]
ORDER = rules(spot=3, cpu=2, big=1)
TAINT = {"key": "team", "value": "a", "effect": "NoSchedule"}


def named(kind, name, **fields):
    return {"kind": kind, "metadata": {"name": name} | fields.pop("metadata", {})} | fields


@pytest.fixture
def run(cli, tmp_path):
    def call(objects, cluster=None, *flags, sized=True):
        (tmp_path / "shoot.json").write_text(json.dumps([cluster or shoot(ORDER, POOLS), PROFILE]))
        flags = [*flags, "--cloud-profile", tmp_path / "shoot.json"] if sized else flags
        content = json.dumps(objects) if isinstance(objects, list | dict) else objects
        return cli("explain", tmp_path / "shoot.json", "--pod", "-", "-o", "json", *flags, stdin=content)

    return call


@pytest.fixture
def explained(run):
    def call(*arguments, **options):
        result = run(*arguments, **options)
        assert result.exit_code == 0, result.output
        (answer,) = json.loads(result.stdout)["pods"]
        return answer | {"why": {entry["name"]: entry["reason"] for entry in answer["pools"]}}

    return call


def test_the_highest_pool_that_fits_grows(explained):
    answer = explained(pod(), None, "--without", "spot")
    assert answer["grows"] == ["cpu"]
    assert answer["pools"] == [
        {"name": "spot", "priority": 3, "fits": False, "reason": "it is left out with --without"},
        {"name": "cpu", "priority": 2, "fits": True, "reason": "fits, and grows"},
        {"name": "big", "priority": 1, "fits": True, "reason": "fits, but ranks below 'cpu'"},
    ]


SIDECAR = container(cpu="1") | {"restartPolicy": "Always"}
LIMITED = container(limits={"cpu": "2", "memory": "1Ki"}, cpu="500m")


@pytest.mark.parametrize(
    ("spec", "want"),
    [
        pytest.param({"containers": [container(cpu="1"), container(cpu=0.5)]}, {"cpu": "1500m"}, id="sum"),
        pytest.param({"containers": [LIMITED]}, {"cpu": "500m", "memory": "1024"}, id="limit-without-request"),
        pytest.param({"initContainers": [container(cpu="3"), container(cpu="2")]}, {"cpu": "3"}, id="largest-init"),
        pytest.param({"initContainers": [SIDECAR]}, {"cpu": "2"}, id="sidecar"),
        pytest.param({"initContainers": [SIDECAR, container(cpu="3")]}, {"cpu": "4"}, id="init-after-sidecar"),
        pytest.param({"initContainers": [container(cpu="3"), SIDECAR]}, {"cpu": "3"}, id="init-before-sidecar"),
        pytest.param({"overhead": {"cpu": "250m"}}, {"cpu": "1250m"}, id="overhead"),
        pytest.param({"resources": {"requests": {"cpu": "3"}}}, {"cpu": "3"}, id="pod-level"),
        pytest.param(
            {"resources": {"limits": {"cpu": "3", "memory": "1Ki"}}}, {"cpu": "1", "memory": "1024"}, id="pod-limits"
        ),
    ],
)
def test_requests_are_counted_as_the_scheduler_does(explained, spec, want):
    assert explained(pod(**spec))["requests"] == want


def test_pod_level_resources_need_their_feature(explained):
    answer = explained(pod(resources={"requests": {"cpu": "9"}}), shoot(ORDER, POOLS, version="1.33.5"))
    assert answer["requests"] == {"cpu": "1"}


@pytest.mark.parametrize(
    ("fields", "spec", "want"),
    [
        ({"taints": [TAINT]}, {}, "the pod does not tolerate its taint 'team=a:NoSchedule'"),
        ({"taints": [TAINT]}, {"tolerations": [TAINT]}, None),
        ({"taints": [TAINT]}, {"tolerations": [{"operator": "Exists"}]}, None),
        (
            {"taints": [TAINT]},
            {"tolerations": [TAINT | {"effect": "NoExecute"}, TAINT | {"value": "b"}]},
            "the pod does not tolerate its taint 'team=a:NoSchedule'",
        ),
        ({"taints": [TAINT | {"effect": "PreferNoSchedule"}]}, {}, None),
        ({"minimum": 9}, {}, "it cannot grow, as its minimum and maximum are both 9"),
        ({}, {"nodeSelector": {"worker.gardener.cloud/pool": "p", "kubernetes.io/os": "linux"}}, None),
        ({}, {"nodeSelector": {"topology.ebs.csi.aws.com/zone": "a", "node-role.kubernetes.io/worker": ""}}, None),
        (
            {"systemComponents": {"allow": False}},
            {"nodeSelector": {"worker.gardener.cloud/system-components": "true"}},
            "the node selector wants worker.gardener.cloud/system-components to be 'true', "
            "and its nodes have no such label",
        ),
        (
            {"machine": "arm"},
            {"nodeSelector": {"kubernetes.io/arch": "amd64"}},
            "the node selector wants the architecture (kubernetes.io/arch) to be 'amd64', and its nodes have 'arm64'",
        ),
        (
            {"zones": ["a", "b"]},
            affinity([(ZONE, "In", "c", "d")]),
            f"the node affinity wants {ZONE} to be one of 'c', 'd', and its nodes have 'a' or 'b'",
        ),
        (
            {"zones": ["a", "b"], "maximum": 1},
            {"nodeSelector": {ZONE: "b"}},
            "it cannot grow in 'b', because its maximum is divided among its zones and leaves no room there",
        ),
        ({"labels": {"n": "7"}}, affinity([("n", "Lt", "7")], [("n", "Gt", "6"), ("x", "NotIn", "y")]), None),
        ({}, affinity([]), "the node affinity has an empty term, which selects no node"),
        ({}, {"containers": [container(cpu="3920m", memory="15260Mi")]}, None),
        ({}, {"containers": [container(cpu="4")]}, "the pod requests 4 cpu, and a node offers 3920m of its 4"),
        (
            {"kubernetes": {"kubelet": {"evictionHard": {"memoryAvailable": "25%"}}}},
            {"containers": [container(memory="12Gi")]},
            "the pod requests 12Gi memory, and a node offers 11Gi of its 16Gi",
        ),
        ({}, {"containers": [container({GPU: 1})]}, "the pod requests 1 nvidia.com/gpu, and a node offers none"),
        ({"machine": "gpu"}, {"containers": [container({GPU: 1})]}, None),
        ({"providerConfig": {"nodeTemplate": {"capacity": {"gpu": 1}}}}, {"containers": [container({GPU: 1})]}, None),
        (
            {},
            {"containers": [container({"a.io/b": 1})]},
            "the pod requests 1 a.io/b, which the pool's node template does not list; "
            "only a running node could offer it",
        ),
        ({"minimum": 1, "volume": {"size": "50Gi"}}, {"containers": [container({"ephemeral-storage": "9Gi"})]}, None),
    ],
)
def test_why_a_pool_does_not_fit(explained, fields, spec, want):
    answer = explained(pod(**spec), shoot(rules(p=1), [pool("p", **{"machine": "small"} | fields)]))
    assert (answer["grows"], answer["why"]["p"]) == (([], want) if want else (["p"], "fits, and grows"))


def test_azure_names_a_zone_after_its_region(explained):
    cluster = shoot({}, [pool("p", "small", zones=["1", "2"])], provider="azure")
    assert explained(pod(nodeSelector={ZONE: "eu-west-1-2"}), cluster)["why"] == {"p": "fits in '2', and grows"}


@pytest.mark.parametrize(
    ("section", "expander", "grows", "likeliest"),
    [
        (rules(big=2, cpu=2), "priority,least-waste", ["big", "cpu"], ["cpu"]),
        (rules(big=2, cpu=2), "priority", ["big", "cpu"], ["big", "cpu"]),
        (rules(big=2, cpu=1), "least-waste", ["big", "cpu", "spot"], ["cpu", "spot"]),
        (rules(big=2, cpu=1), "least-waste,priority", ["big", "cpu"], ["cpu"]),
        (rules(big=2, cpu=1), "random,priority", [], []),
    ],
)
def test_expanders(explained, section, expander, grows, likeliest):
    answer = explained(pod(), stored(shoot(section, POOLS, expander=expander)))
    assert (answer["grows"], answer["likeliest"]) == (grows, likeliest)


def test_a_hand_made_ranking(explained, tmp_path):
    metadata = {"name": "cluster-autoscaler-priority-expander", "namespace": "kube-system"}
    made = {"kind": "ConfigMap", "metadata": metadata, "data": {"priorities": "5: [.*big.*]\n1: [.*]"}}
    (tmp_path / "made.json").write_text(json.dumps(made))
    assert "--config-map" in explained(pod(), shoot(False, POOLS))["notes"][0]
    assert explained(pod(), shoot(False, POOLS), "--config-map", tmp_path / "made.json")["grows"] == ["big"]


CLASSES = [{"name": "idle", "value": -11}, {"name": "edge", "value": -10}]
IDLE = {"namespaces": ["default"], "priorityClassName": "idle"}
BY_TIER = {"namespaceSelector": {"matchLabels": {"tier": "x"}}, "priorityClassName": "idle"}
DEFAULT_EDGE = [CLASSES[0], CLASSES[1] | {"globalDefault": True}]


@pytest.mark.parametrize(
    ("section", "own", "beside", "priority"),
    [
        pytest.param({}, "edge", [], -10, id="at-the-cut-off"),
        pytest.param({}, "idle", [], -11, id="below-it"),
        pytest.param({}, "theirs", [], None, id="unknown-class"),
        pytest.param({}, "theirs", [named("PriorityClass", "theirs", value=-50)], -50, id="class-beside-the-pod"),
        pytest.param({"priorityClasses": DEFAULT_EDGE}, None, [], -10, id="global-default"),
        pytest.param({"workloads": [IDLE]}, "edge", [], -11, id="rule"),
        pytest.param({"workloads": [IDLE]}, "system-cluster-critical", [], 2 * 10**9, id="system-class-stays"),
        pytest.param({"workloads": [IDLE | {"namespaces": ["x"]}]}, None, [], 0, id="other-namespace"),
        pytest.param({"workloads": [IDLE | {"keepOwnClass": True}]}, "edge", [], -10, id="own-class-kept"),
        pytest.param(
            {"priorityClasses": DEFAULT_EDGE, "workloads": [IDLE | {"keepOwnClass": True}]},
            None,
            [],
            -11,
            id="the-default-is-not-its-own",
        ),
        pytest.param({"workloads": [BY_TIER]}, None, [], 0, id="namespace-labels-unknown"),
        pytest.param(
            {"workloads": [BY_TIER]},
            None,
            [named("Namespace", "default", metadata={"labels": {"tier": "x"}})],
            -11,
            id="namespace-beside-the-pod",
        ),
    ],
)
def test_priority(explained, section, own, beside, priority):
    cluster = shoot(ORDER | {"priorityClasses": CLASSES} | section, POOLS)
    answer = explained([pod(priorityClassName=own), *beside], cluster)
    assert (answer["priority"], answer["grows"]) == (priority, [] if priority in (-11, -50) else ["spot"])


@pytest.mark.parametrize(("namespace", "grows"), [("ci-1", True), ("kube-system", True), ("ruled", True), ("x", False)])
def test_a_reserved_class_is_refused_elsewhere(explained, namespace, grows):
    section = {
        "priorityClasses": [{"name": "ci", "value": 5, "allowedNamespaces": ["ci-*"]}],
        "workloads": [{"namespaces": ["ruled"], "priorityClassName": "ci"}],
    }
    answer = explained(pod(priorityClassName="ci"), shoot(ORDER | section, POOLS), "-n", namespace)
    assert (bool(answer["grows"]), "allowedNamespaces" in answer["why"]["spot"]) == (grows, not grows)


def test_a_rule_opens_the_control_plane(explained):
    pools = [pool("cp", "small", controlPlane={})]
    section = {"workloads": [{"namespaces": ["default"], "tolerateControlPlane": True}]}
    assert [explained(pod(), shoot(each, pools))["grows"] for each in ({}, section)] == [[], ["cp"]]


def test_a_cpu_rule_has_the_webhooks_effect(run):
    generator = random.Random(3)

    def some():
        return [container({"cpu": generator.choice("1369")}, cpu="1") for _ in range(generator.randint(1, 3))]

    pods = [pod(containers=some(), initContainers=[*some(), SIDECAR, *some()]) for _ in range(20)]
    pods.append(pod(resources={"requests": {"cpu": "2"}}))
    patched = [jsonpatch.apply_patch(each, mutate(each, PodAction(cpu_millicores=5000))) for each in pods]
    section = {"workloads": [{"namespaces": ["default"], "cpuRequest": 5}]}
    modelled, real = (
        [parse_quantity(answer["requests"]["cpu"]) for answer in json.loads(result.stdout)["pods"]]
        for result in (run(pods, shoot(section, POOLS)), run(patched))
    )
    assert modelled == real
    assert len(set(real)) > 5


def test_a_runtime_class_adds_overhead_and_a_selector(explained):
    scheduling = {"nodeSelector": {"worker.gardener.cloud/pool": "cpu"}}
    runtime = named("RuntimeClass", "kata", overhead={"podFixed": {"cpu": "1"}}, scheduling=scheduling)
    answer = explained([pod(runtimeClassName="kata"), runtime])
    assert (answer["requests"], answer["grows"]) == ({"cpu": "2"}, ["cpu"])


TEMPLATE = {"spec": pod(containers=[container(cpu="9")])["spec"]}


@pytest.mark.parametrize(
    ("workload", "grows"),
    [
        (named("StatefulSet", "w", spec={"template": TEMPLATE}), ["big"]),
        (named("CronJob", "w", spec={"jobTemplate": {"spec": {"template": TEMPLATE}}}), ["big"]),
        (named("RayCluster", "w", spec={"groups": [{"template": TEMPLATE}]}), ["big"]),
        ({"kind": "PodList", "items": [{"metadata": {"name": "w"}} | TEMPLATE]}, ["big"]),
        (named("Pod", "w", metadata={"uid": "1"}, spec=TEMPLATE["spec"] | {"nodeName": "n"}), ["big"]),
        (named("Pod", "w", spec=TEMPLATE["spec"] | {"nodeName": "n"}), []),
        (named("Pod", "w", spec=TEMPLATE["spec"] | {"schedulingGates": [{"name": "g"}]}), []),
        (named("DaemonSet", "w", spec={"template": TEMPLATE}), []),
    ],
)
def test_kinds_of_workload(explained, workload, grows):
    answer = explained([named("Service", "s", spec={}), workload])
    assert (answer["name"], answer["grows"]) == ("w", grows)


@pytest.mark.parametrize(
    ("spec", "sized", "note"),
    [
        ({}, False, "CPU, memory and GPUs are not checked for 'big', 'cpu', 'spot'"),
        ({"containers": [container(cpu="4")]}, True, "the pod would fit 'cpu', 'spot' without the kubelet's"),
        (
            {"volumes": [{"persistentVolumeClaim": {}}]},
            True,
            "the pod's vol",
        ),
        ({"nodeSelector": {"node-role.kubernetes.io/worker": ""}}, True, "only running nodes have node-role."),
        ({"nodeSelector": {"feature.node.kubernetes.io/x": "1"}}, True, "neither Gardener nor any pool sets 'feature."),
        (affinity([("a.io/b", "DoesNotExist")]), True, "neither Gardener nor any pool sets 'a.io/b'"),
        ({"containers": [{}], "nodeSelector": {"kubernetes.io/arch": "arm64"}}, False, "the architecture is not che"),
    ],
)
def test_it_says_what_it_cannot_know(explained, spec, sized, note):
    assert [text[: len(note)] for text in explained(pod(**spec), sized=sized)["notes"]] == [note]


@pytest.mark.parametrize(
    ("objects", "section", "path"),
    [
        (pod(containers=[container(memory="1GB")]), {}, "spec.containers[0].resources.requests.memory"),
        (pod(nodeSelector={"spot": True}), {}, "spec.nodeSelector.spot"),
        (named("Deployment", "w", spec={}), {}, "spec.template"),
        (named("Service", "s"), {}, ""),
        (pod(), {"priorities": 1}, "spec.extensions[0].providerConfig.priorities"),
    ],
)
def test_bad_input_gives_an_error_and_no_answer(run, objects, section, path):
    result = run(objects, shoot(section, POOLS))
    body = json.loads(result.stdout)
    assert (result.exit_code, body["pods"], [finding["path"] for finding in body["findings"]]) == (1, [], [path])


def test_the_shoot_and_the_pool_must_be_clear(run, explained):
    fleet = {"kind": "List", "items": [shoot(ORDER, POOLS), shoot(rules(big=1), POOLS, name="other")]}
    assert [run(pod(), fleet).exit_code, run(pod(), None, "--without", "spto").exit_code] == [2, 2]
    assert explained(pod(), fleet, "--shoot", "garden-dev/other")["grows"] == ["big"]


def test_the_page_shows_what_the_commands_print(cli, monkeypatch, tmp_path):
    page = (ROOT / "docs" / "explain.md").read_text()
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    edited = yaml.safe_load((ROOT / "examples" / "shoot.yaml").read_text())
    section = edited["spec"]["extensions"][0]["providerConfig"]
    section["priorities"][0]["priority"], section["priorityClasses"][0]["value"] = 20, -1
    (tmp_path / "edited.yaml").write_text(json.dumps(edited))
    monkeypatch.chdir(tmp_path)
    shown = re.findall(r"```sh\nautoscaler-priority ([^`]*)```\n\n```text\n([^`]*)```", page)
    assert len(shown) == 2
    for command, printed in shown:
        assert cli(*shlex.split(command.replace("\\\n", ""))).stdout == printed
    assert {kind for kind in Kind if f"`{kind}`" not in page} == set()


@pytest.mark.parametrize(
    ("provider", "config"), [("gcp", {"gpu": {"count": 2}}), ("aws", {"nodeTemplate": {"capacity": {"gpu": 2}}})]
)
@pytest.mark.parametrize(("gpus", "grows", "codes"), [(2, ["added"], []), (3, [], ["HeadroomFitsNoPool"])])
def test_gpus_that_a_pool_adds_count_for_pods_and_placeholders(run, provider, config, gpus, grows, codes):
    section = {"headroom": [{"name": "spare", "requests": {GPU: gpus}}]}
    cluster = shoot(section, [pool("cpu", "small"), pool("added", "small", providerConfig=config)], provider=provider)
    wanting = named("Pod", "train", spec={"containers": [{"resources": {"limits": {GPU: gpus}}}]})
    answer = json.loads(run(wanting, cluster).stdout)
    assert (answer["pods"][0]["grows"], [finding["code"] for finding in answer["findings"]]) == (grows, codes)


@pytest.mark.parametrize(
    ("spec", "fault"),
    [
        ("{nodeSelector: {}, template: {spec: {containers: [{}]}}}", "spec.nodeSelector: there is no field"),
        ("{template: {tolerations: [], spec: {containers: [{}]}}}", "move it to the pod's spec"),
        ("{template: {spec: {nodeselector: {}, containers: [{}]}}}", "did you mean 'nodeSelector'?"),
        ("{template: {spec: {containers: [{requests: {}}]}}}", "move it to a container's resources"),
        ("{template: {spec: {containers: [{resources: {request: {}}}]}}}", "did you mean 'requests'?"),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(run, spec, fault):
    result = run(f"kind: Deployment\nspec: {spec}")
    assert (result.exit_code, fault in result.stderr) == (1, True)


def test_an_answer_says_on_what_it_depends(explained):
    wanting = pod(containers=[container({"ephemeral-storage": "9Gi"})], nodeSelector={"kubernetes.io/arch": "arm64"})
    answer = explained(wanting, shoot(rules(p=1), [pool("p", minimum=1)]), sized=False)
    assert answer["why"]["p"] == (
        "fits if its disk is large enough and it has the architecture that the pod selects, and grows"
    )


@pytest.mark.parametrize(
    "workload",
    [
        named("FlinkDeployment", "w", apiVersion="flink.apache.org/v1beta1", spec={"podTemplate": TEMPLATE}),
        named("Job", "w", apiVersion="batch.volcano.sh/v1alpha1", spec={"tasks": [{"template": TEMPLATE}]}),
    ],
)
def test_a_custom_resource_may_make_other_pods_than_its_template_shows(explained, workload):
    answer = explained(workload)
    assert answer["grows"] == ["big"]
    assert answer["notes"][0].startswith(f"only the pod template of this {workload['kind']} is read")


def test_custom_resources_without_a_template_are_named(run):
    databases = [named("Cluster", name, apiVersion="postgresql.cnpg.io/v1", spec={"instances": 3}) for name in "ab"]
    ordinary = [named("Service", "s", apiVersion="v1"), named("Role", "r", apiVersion="rbac.authorization.k8s.io/v1")]
    result = run([pod(), *ordinary, *databases])
    (finding,) = json.loads(result.stdout)["findings"]
    assert (result.exit_code, finding["code"]) == (0, "NotRead")
    assert finding["message"].startswith("Cluster 'a', 'b' has no pod template")


@pytest.mark.parametrize(
    ("kind", "status", "noted"),
    [
        ("AutoscalerPriorityEffective", "False", True),
        ("AutoscalerPriorityEffective", "True", False),
        ("X", "False", False),
    ],
)
def test_a_status_that_departs_from_the_section_is_quoted(explained, kind, status, noted):
    constraint = {"type": kind, "status": status, "reason": "PoolDemoted", "message": "Pool spot is ranked last"}
    answer = explained(pod(), shoot(ORDER, POOLS) | {"status": {"constraints": [constraint]}})
    assert ["Pool spot is ranked last" in note for note in answer["notes"]] == ([True] if noted else [])
