"""Whose fault a failed review is: the caller's, which gets 400, or ours, which must not block the request."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.planning import planner
from autoscaler_priority.webhooks import pods, shoots
from tests.builders import rules, shoot

POD_PATH = "/pods/v1/spread"
COSTLY = {"priorities": [{"priority": 1, "nodeGroupPatterns": ["a{0,9}"]}]}


@pytest.fixture
async def post():
    app = web.Application()
    app.add_routes([*shoots.routes(Landscape), *pods.routes()])
    async with TestClient(TestServer(app, host="127.0.0.1")) as client:
        yield lambda path, request: client.post(path, json={"request": request})


def create(obj):
    return {"uid": "u", "operation": "CREATE", "namespace": "garden-dev", "object": obj}


def reviews(webhook, result):
    labels = {"webhook": webhook, "result": result}
    return REGISTRY.get_sample_value("autoscaler_priority_admission_reviews_total", labels) or 0


def raising(error):
    def broken(*args, **kwargs):
        raise error

    return broken


@pytest.mark.parametrize("section", [rules(cpu=1), COSTLY], ids=["quick", "in-a-thread"])
@pytest.mark.parametrize("kind", [KeyError, ValueError, ZeroDivisionError])
async def test_a_bug_in_the_planner_is_logged_and_counted_and_lets_the_shoot_pass(post, monkeypatch, kind, section):
    monkeypatch.setattr(planner, "plan", raising(kind()))
    before = reviews("validate-shoots", "error")
    with capture_logs() as logs:
        answer = await post(shoots.VALIDATE_PATH, create(shoot(section)))
    assert answer.status == 200
    response = (await answer.json())["response"]
    assert (response["uid"], response["allowed"]) == ("u", True)
    assert "internal error" in response["warnings"][0]
    (line,) = logs
    assert (line["log_level"], line["error"], line["namespace"]) == ("error", kind.__name__, "garden-dev")
    assert "in broken" in line["stack"]
    assert reviews("validate-shoots", "error") == before + 1


async def test_a_bug_in_the_pod_webhook_changes_nothing_and_logs_nothing_of_the_pod(post, monkeypatch):
    monkeypatch.setattr(pods, "mutate", lambda pod, action: int(pod["spec"]["hostname"]))
    with capture_logs() as logs:
        answer = await post(POD_PATH, create({"metadata": {}, "spec": {"hostname": "confidential"}}))
    assert answer.status == 200
    response = (await answer.json())["response"]
    assert (response["allowed"], "patch" in response) == (True, False)
    assert [line["error"] for line in logs] == ["ValueError"]
    assert "confidential" not in str(logs)


@pytest.mark.parametrize("path", [shoots.MUTATE_PATH, shoots.VALIDATE_PATH, POD_PATH])
@pytest.mark.parametrize(
    "request_",
    [
        pytest.param(None, id="no-request"),
        pytest.param({"operation": "CREATE", "object": shoot(None)}, id="no-uid"),
        pytest.param({"uid": "u", "object": shoot(None)}, id="no-operation"),
        pytest.param(create(None), id="no-object"),
        pytest.param(create({"metadata": {}}), id="no-spec"),
        pytest.param(create({"metadata": [], "spec": {}}), id="metadata-is-a-list"),
        pytest.param(create(shoot(None)) | {"oldObject": 3}, id="old-object-is-a-number"),
    ],
)
async def test_a_malformed_review_gets_400_and_no_log_line(post, path, request_):
    with capture_logs() as logs:
        answer = await post(path, request_)
    assert (answer.status, (await answer.text())[:32], logs) == (400, "expected a whole AdmissionReview", [])
