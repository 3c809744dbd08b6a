"""Charts and registrations, against the real API server."""

import json
import tomllib
from base64 import b64decode

import pytest
import yaml

from hack.sandbox import charts
from hack.sandbox.charts import ROOT, render, the

REGISTRATION = ROOT / "examples" / "registration"
SERVERS = ["controller", "admission-runtime"]


@pytest.mark.parametrize("chart", SERVERS)
async def test_pods_meet_the_restricted_security_standard(landscape, chart):
    spec = the("Deployment", await render(chart))["spec"]["template"]["spec"]
    assert spec["containers"][0]["securityContext"]["readOnlyRootFilesystem"] is True
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "restricted", "labels": labels}}
    account = {
        "apiVersion": "v1",
        "kind": "ServiceAccount",
        "metadata": {"name": spec["serviceAccountName"], "namespace": "restricted"},
    }
    await landscape.seed.apply([namespace, account])
    pod = {"metadata": {"name": "probe"}, "spec": spec | {"priorityClassName": ""}}
    admitted = await landscape.seed.admin.create("/api/v1/namespaces/restricted/pods?dryRun=All", pod)
    assert admitted["spec"]["securityContext"]["runAsNonRoot"] is True


async def test_the_controller_follows_gardeners_conventions():
    objects = await render("controller")
    deployment, service = the("Deployment", objects), the("Service", objects)
    template = deployment["spec"]["template"]
    assert deployment["metadata"]["labels"]["high-availability-config.resources.gardener.cloud/type"] == "server"
    assert template["spec"]["priorityClassName"] == "gardener-system-900"
    assert template["metadata"]["annotations"]["prometheus.io/port"] == "8080"
    assert template["metadata"]["labels"]["networking.gardener.cloud/to-runtime-apiserver"] == "allowed"
    allowed = service["metadata"]["annotations"][
        "networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports"
    ]
    assert json.loads(allowed) == [{"protocol": "TCP", "port": 10250}]
    assert (
        f"--webhook-url=https://{service['metadata']['name']}.{charts.CONTROLLER_NAMESPACE}:443"
        in template["spec"]["containers"][0]["args"]
    )


async def test_optional_objects_and_a_bootstrapping_self_hosted_shoot(landscape):
    values = {
        "alerts": {"enabled": True},
        "dashboard": {"enabled": True},
        "usablePorts": [40001, 40002, 40003, 40004, 40005],
        "gardener": {"selfHostedShootCluster": True},
    }
    objects = await render("controller", values)
    admission = await render("admission-runtime", {"alerts": {"enabled": True}})
    await landscape.seed.apply(objects + admission, "--dry-run=server")
    assert (
        "--health-bind-address=:40002"
        in the("Deployment", objects)["spec"]["template"]["spec"]["containers"][0]["args"]
    )
    opened = the("Service", objects)["metadata"]["annotations"][
        "networking.resources.gardener.cloud/from-world-to-ports"
    ]
    assert json.loads(opened) == [{"protocol": "TCP", "port": 40001}]


@pytest.mark.parametrize("chart", SERVERS)
async def test_pod_settings_and_what_restarts_a_pod(chart):
    async def template(**values):
        return the("Deployment", await render(chart, values))["spec"]["template"]

    own = {"tolerations": [{"key": "infra", "operator": "Exists"}], "podAnnotations": {"prometheus.io/scrape": "false"}}
    plain = await template(**own, defaultConfig={"defaultPriority": 1})
    assert plain["spec"]["tolerations"] == own["tolerations"]
    assert plain["metadata"]["annotations"]["prometheus.io/scrape"] == "false"
    assert await template(**own, defaultConfig={"defaultPriority": 1}, defaultPrices="aws: {}") == plain
    assert await template(**own, defaultConfig={"defaultPriority": 2}) == plain
    assert await template(**own) != plain


@pytest.mark.parametrize("chart", SERVERS)
@pytest.mark.parametrize(("prices", "written"), [("", ""), ([], "[]")])
async def test_an_empty_setting_reaches_the_server_as_it_is_and_not_as_none(chart, prices, written):
    objects = await render(chart, {"defaultPrices": prices, "defaultConfig": ""})
    assert the("ConfigMap", objects)["data"] == {"default-prices.json": written, "default-config.yaml": ""}
    (container,) = the("Deployment", objects)["spec"]["template"]["spec"]["containers"]
    assert "--default-config=/etc/autoscaler-priority/default-config.yaml" in container["args"]


@pytest.mark.parametrize("chart", SERVERS)
async def test_a_default_without_a_value_is_not_taken_for_its_removal(chart):
    """The documented patch gives this for an empty or missing file."""
    with pytest.raises(RuntimeError, match="defaultConfig"):
        await render(chart, {"defaultConfig": None})


async def test_the_controllers_switches_bring_their_flags_and_files():
    values = {"shootConstraint": False, "keepObjects": True, "allowMoveBack": False, "priceUnit": "$(h): net"}
    objects = await render("controller", values | {"imageVectorOverwrite": "images: []"})
    (container,) = the("Deployment", objects)["spec"]["template"]["spec"]["containers"]
    assert {"--no-shoot-constraint", "--price-unit=$$(h): net", "--keep-objects"} <= set(container["args"])
    assert container["env"] == [
        {"name": "IMAGEVECTOR_OVERWRITE", "value": "/etc/autoscaler-priority/images-overwrite.yaml"}
    ]
    assert the("ConfigMap", objects)["data"]["images-overwrite.yaml"] == "images: []"
    rights = {rule["resources"][0]: rule["verbs"] for rule in the("ClusterRole", objects)["rules"]}
    assert rights["machinedeployments"] == ["list", "watch"]


@pytest.mark.parametrize("chart", SERVERS)
@pytest.mark.parametrize(
    "values", [{"replicas": 3}, {"defaultPrices": {"aws": {"m6i.large": 1}}}], ids=["typo", "no-region"]
)
async def test_the_values_schema_refuses_mistakes(chart, values):
    with pytest.raises(RuntimeError, match="values don't meet the specifications"):
        await render(chart, values)


@pytest.mark.parametrize("name", ["extension.yaml", "extension-auto-enable.yaml", "extension-self-hosted.yaml"])
async def test_the_operator_extension_is_accepted_and_its_values_fit_the_charts(landscape, name):
    extension = yaml.safe_load((REGISTRATION / name).read_text())
    await landscape.seed.apply([extension], "--dry-run=server")
    deployment = extension["spec"]["deployment"]
    for chart, part in (
        ("controller", "extension"),
        ("admission-runtime", "admission"),
        ("admission-virtual-garden", "admission"),
    ):
        assert await render(chart, deployment[part]["values"])


async def test_the_embedded_chart_is_the_chart(tmp_path):
    deployment, _ = yaml.safe_load_all((REGISTRATION / "controller-registration.yaml").read_text())
    (tmp_path / "chart.tgz").write_bytes(b64decode(deployment["helm"]["rawChart"]))
    assert await render("controller", source=tmp_path / "chart.tgz") == await render("controller")


def test_charts_and_package_have_one_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    for file in (ROOT / "charts").glob("*/Chart.yaml"):
        chart = yaml.safe_load(file.read_text())
        assert (chart["version"], chart["appVersion"]) == (version, version)
