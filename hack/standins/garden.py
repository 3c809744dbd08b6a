"""Stand-ins for two parts of the garden: the seed authorizer, and the plugin that labels Shoots."""

import json
from base64 import b64encode

from aiohttp import web

from autoscaler_priority.kube.objects import MUTATING_WEBHOOKS, Json
from hack.sandbox.charts import CONTROLLER_NAMESPACE, SEED_NAME
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.site import Site

EXTENSION_USER = f"system:serviceaccount:seed-{SEED_NAME}:{CONTROLLER_NAMESPACE}"

_EXTENSION_LABEL = "extensions.extensions.gardener.cloud/"
_SEED_LABEL = "name.seed.gardener.cloud/"


async def seed_authorizer_flags(site: Site) -> list[str]:
    async def authorize(request: web.Request) -> web.Response:
        review = await request.json()
        allowed = review["spec"].get("user") == EXTENSION_USER and _allows(review["spec"].get("resourceAttributes", {}))
        return web.json_response(review | {"status": {"allowed": allowed}})

    kubeconfig = site.kubeconfig("seed-authorizer", await site.serve(authorize), "unused")
    return [
        "--authorization-mode=Webhook",
        f"--authorization-webhook-config-file={kubeconfig}",
        "--authorization-webhook-version=v1",
    ]


def _allows(attributes: Json) -> bool:
    """Narrower than the original, which also lets a seed get and change its own Shoots."""
    match attributes.get("resource"), attributes.get("verb"):
        case "events", "create" | "patch":
            return True
        case "shoots", "list" | "watch":
            own_seed = {"key": _SEED_LABEL + SEED_NAME, "operator": "In", "values": ["true"]}
            return own_seed in attributes.get("labelSelector", {}).get("requirements", ())
    return False


async def install_labeller(site: Site, garden: ApiServer) -> None:
    """The original is built into the API server. This one runs first because of its name."""

    async def label(request: web.Request) -> web.Response:
        review = await request.json()
        patch = [{"op": "add", "path": "/metadata/labels", "value": _labels(review["request"]["object"])}]
        response = {"uid": review["request"]["uid"], "allowed": True, "patchType": "JSONPatch"}
        response["patch"] = b64encode(json.dumps(patch).encode()).decode()
        return web.json_response({"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response})

    webhook = {
        "name": "labels.stand-in.gardener.cloud",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "clientConfig": {"url": await site.serve(label), "caBundle": site.ca_bundle},
        "rules": [
            {
                "apiGroups": ["core.gardener.cloud"],
                "apiVersions": ["*"],
                "operations": ["CREATE", "UPDATE"],
                "resources": ["shoots"],
            }
        ],
    }
    await garden.admin.create(
        MUTATING_WEBHOOKS.path(), MUTATING_WEBHOOKS.new({"name": "0-stand-in-labels"}, webhooks=[webhook])
    )


def _labels(shoot: Json) -> dict[str, str]:
    labels = shoot["metadata"].get("labels", {})
    labels = {key: value for key, value in labels.items() if not key.startswith((_EXTENSION_LABEL, _SEED_LABEL))}
    entries = shoot["spec"].get("extensions") or ()
    labels |= {_EXTENSION_LABEL + entry["type"]: "true" for entry in entries if not entry.get("disabled")}
    # In the sandbox, the scheduler has only one seed to choose.
    return labels | {_SEED_LABEL + shoot["spec"].get("seedName", SEED_NAME): "true"}
