"""Alerts and the dashboard: under the real promtool, and against what the servers expose."""

import json
import re
import shutil

import pytest
import yaml

from hack.sandbox.charts import ROOT, render, the
from hack.sandbox.processes import output_of
from tests.scene import eventually

CONTROLLER, ADMISSION = 'job="autoscaler-priority"', 'job="admission-autoscaler-priority"'
HEALTHY = {
    f"up{{{ADMISSION}}}": "1x90",
    f'autoscaler_priority_watch_healthy{{{CONTROLLER},resource="machines"}}': "1x90",
    f'autoscaler_priority_reconciles_total{{{CONTROLLER},result="failed"}}': "0+5x90",
    f'autoscaler_priority_api_requests_total{{{ADMISSION},cluster="garden",code="200"}}': "0+5x90",
    # An owner's troubles page nobody.
    f'autoscaler_priority_shoot_failing{{{CONTROLLER},shoot_namespace="a",blame="owner"}}': "1x90",
    f'autoscaler_priority_pool_demoted{{{CONTROLLER},shoot_namespace="a",pool="spot",kind="late"}}': "1x90",
    **{
        f"autoscaler_priority_{name}{{{job}}}": values
        for job in (CONTROLLER, ADMISSION)
        for name, values in {
            "leader": "1x90",
            "price_list_refused": "0x90",
            "default_config_refused": "0x90",
            "certificate_expiry_timestamp_seconds": "9000000x90",
        }.items()
    },
}
# The alert, the series that differs, and the minutes after which it fires.
FAULTS = [
    ("HasNoLeader", f"autoscaler_priority_leader{{{CONTROLLER}}}", "0x90", 5),
    ("WatchBroken", f'autoscaler_priority_watch_healthy{{{CONTROLLER},resource="machines"}}', "0x90", 15),
    ("PassesFail", f'autoscaler_priority_reconciles_total{{{CONTROLLER},result="error"}}', "0+1x90", 21),
    (
        "ExtensionsInError",
        f'autoscaler_priority_shoot_failing{{{CONTROLLER},shoot_namespace="b",blame="operator"}}',
        "1x90",
        30,
    ),
    ("PriceListRefused", f"autoscaler_priority_price_list_refused{{{CONTROLLER}}}", "1x90", 10),
    ("DefaultConfigRefused", f"autoscaler_priority_default_config_refused{{{CONTROLLER}}}", "1x90", 10),
    ("CertificateNotRotated", f"autoscaler_priority_certificate_expiry_timestamp_seconds{{{CONTROLLER}}}", "9x90", 60),
    ("AdmissionDown", f"up{{{ADMISSION}}}", "0x90", 5),
    ("AdmissionCannotRegister", f"autoscaler_priority_leader{{{ADMISSION}}}", "0x90", 30),
    (
        "AdmissionCannotRegister",
        f'autoscaler_priority_api_requests_total{{{ADMISSION},cluster="garden",code="403"}}',
        "0+1x90",
        31,
    ),
    ("AdmissionErrors", f'autoscaler_priority_admission_reviews_total{{{ADMISSION},result="error"}}', "0+1x90", 21),
    ("AdmissionDefaultConfigRefused", f"autoscaler_priority_default_config_refused{{{ADMISSION}}}", "1x90", 10),
    ("AdmissionPriceListRefused", f"autoscaler_priority_price_list_refused{{{ADMISSION}}}", "1x90", 10),
    (
        "AdmissionCertificateNotRotated",
        f"autoscaler_priority_certificate_expiry_timestamp_seconds{{{ADMISSION}}}",
        "9x90",
        60,
    ),
    (
        "SeedAlert",
        'ALERTS{alertname="AutoscalerPriorityHasNoLeader",alertstate="firing",seed="one",severity="critical"}',
        "0 _x3 1x90",
        0,
    ),
]


@pytest.fixture(scope="module")
async def charts():
    alerts = {"enabled": True, "labels": {"team": "compute"}}
    return {
        "controller": await render("controller", {"alerts": alerts, "dashboard": {"enabled": True}}),
        "admission": await render("admission-runtime", {"alerts": alerts | {"relaySeeds": True}}),
    }


def rules(objects):
    return [rule for group in the("PrometheusRule", objects)["spec"]["groups"] for rule in group["rules"]]


def panel_queries(objects):
    (text,) = the("ConfigMap", objects, "gardener-extension-autoscaler-priority-dashboard")["data"].values()
    return [target["expr"] for panel in json.loads(text)["panels"] for target in panel["targets"]]


def scenario(series, firing):
    """`firing` says which alert, if any, is on its way to the operator at each minute."""
    query = 'count by (alertname) (ALERTS{alertstate="firing",visibility="operator",team="compute"})'
    return {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": [
            {
                "expr": query,
                "eval_time": f"{minute}m",
                "exp_samples": [{"labels": f'{{alertname="AutoscalerPriority{name}"}}', "value": 1}] if name else [],
            }
            for minute, name in firing.items()
        ],
    }


@pytest.mark.skipif(not shutil.which("promtool"), reason="needs promtool, which .ci/run fetches from Debian")
async def test_each_fault_fires_its_own_alert_in_time_and_health_fires_none(charts, tmp_path):
    tested = [rule for objects in charts.values() for rule in rules(objects)]
    assert {rule["alert"] for rule in tested if "alert" in rule} == {f"AutoscalerPriority{row[0]}" for row in FAULTS}
    panels = [{"record": f"panel:{n}", "expr": query} for n, query in enumerate(panel_queries(charts["controller"]))]
    scenarios = [scenario(HEALTHY, {90: None})] + [
        scenario(HEALTHY | {series: values}, ({minute - 1: None} if minute else {}) | {minute: name})
        for name, series, values, minute in FAULTS
    ]
    (tmp_path / "rules.yaml").write_text(yaml.dump({"groups": [{"name": "all", "rules": tested + panels}]}))
    (tmp_path / "test.yaml").write_text(yaml.dump({"rule_files": ["rules.yaml"], "tests": scenarios}))
    assert "SUCCESS" in await output_of("promtool", "check", "rules", tmp_path / "rules.yaml")
    assert "SUCCESS" in await output_of("promtool", "test", "rules", tmp_path / "test.yaml")


def test_alerts_run_where_there_is_an_alertmanager_and_have_a_runbook(charts):
    page = (ROOT / "docs" / "monitoring.md").read_text()
    for server, source, prometheus in (
        ("controller", "ScrapeConfig", "aggregate"),
        ("admission", "ServiceMonitor", "garden"),
    ):
        for kind in (source, "PrometheusRule"):
            assert the(kind, charts[server])["metadata"]["labels"]["prometheus"] == prometheus
        for rule in rules(charts[server]):
            assert f"| `{rule.get('alert') or rule['record']}` |" in page
            assert "record" in rule or rule["annotations"]["runbook"]


async def test_every_query_asks_for_what_its_server_exposes(charts, scene, controllers, admission):
    await scene.request({"oops": 1})
    await eventually(lambda: controllers.replica.metric("autoscaler_priority_shoot_failing", blame="owner"), 1)
    replicas = {"controller": controllers.replica, "admission": await admission.launch().ready()}
    for server, replica in replicas.items():
        template = the("Deployment", charts[server])["spec"]["template"]
        job = template["metadata"]["annotations"]["prometheus.io/name"]
        # A family with labels is announced before it has a sample, and then its labels are not known.
        exposed = {}
        for family in await replica.families():
            suffix = {"counter": "_total", "histogram": "_bucket"}.get(family.type, "")
            exposed[family.name + suffix] = {label for sample in family.samples for label in sample.labels} or None
        queries = [rule["expr"] for rule in rules(charts[server])]
        for query in queries + (panel_queries(charts[server]) if server == "controller" else []):
            grouped = set(re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query))))
            for name, matchers in re.findall(r"(autoscaler_priority_\w+)(\{.*?\})?", query):
                assert name in exposed
                assert f'job="{job}"' in matchers
                asked = (grouped | set(re.findall(r"(\w+)[=!]", matchers))) - {"job", "pod"}
                assert exposed[name] is None or asked <= exposed[name], query
