"""What `plan -o yaml` prints is a preview. Applying it must harm nothing."""

import json

import yaml

from hack.sandbox.deployment import COMMAND
from hack.sandbox.processes import output_of, run
from tests.builders import rules, shoot
from tests.scene import CONFIG_MAP, WEBHOOK

LIVE = rules(spot=5) | {"workloads": [{"namespaces": ["apps"], "spread": True}]}
PREVIEWED = (
    LIVE
    | rules(cpu=7)
    | {
        "priorityClasses": [{"name": "previewed", "value": 5, "allowedNamespaces": ["apps"]}],
        "headroom": [{"name": "web", "requests": {"cpu": "1"}}],
    }
)


async def test_a_shoot_refuses_every_object_of_a_preview(scene):
    await scene.roll_out(LIVE)
    # Nothing may repair what the preview would break.
    scene.manager.pause()
    before = [await scene.shoot.get(path) for path in (CONFIG_MAP, WEBHOOK)]
    preview = await output_of(COMMAND, "plan", "-o", "yaml", "-", stdin=json.dumps(shoot(PREVIEWED)))
    kinds = [manifest["kind"] for manifest in yaml.safe_load_all(preview)]
    assert {"PriorityClass", "MutatingWebhookConfiguration", "ValidatingAdmissionPolicy", "Deployment"} < set(kinds)
    kubectl = await scene.landscape.shoot.kubectl_command()
    for verb in (["apply"], ["apply", "--server-side", "--force-conflicts"], ["replace"], ["create"]):
        result = await run(*kubectl, *verb, "-f", "-", stdin=preview)
        assert (result.returncode, result.stdout) == (1, ""), verb
        assert "not to be applied" in result.stderr
    assert [await scene.shoot.get(path) for path in (CONFIG_MAP, WEBHOOK)] == before
