"""Stand-ins for two parts of the garden: the seed authorizer, and the plugin that labels Shoots."""

import json
from base64 import b64encode

from aiohttp import web

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.objects import MUTATING_WEBHOOKS, Json
from hack.sandbox.charts import CONTROLLER_NAMESPACE, SEED_NAME
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.site import Site

EXTENSION_USER = f"system:serviceaccount:seed-{SEED_NAME}:{CONTROLLER_NAMESPACE}"

_EXTENSION_LABEL = "extensions.extensions.gardener.cloud/"
_SEED_LABEL = "name.seed.gardener.cloud/"


class SeedAuthorizer:
    """Narrower than the original, which also lets a seed update its Shoots, and much else."""

    garden: Client

    async def serve(self, site: Site) -> list[str]:
        """Return the flags that make an API server ask it."""
        kubeconfig = site.kubeconfig("seed-authorizer", await site.serve(self._authorize), "unused")
        return [
            "--authorization-mode=Webhook",
            f"--authorization-webhook-config-file={kubeconfig}",
            "--authorization-webhook-version=v1",
            "--authorization-webhook-cache-unauthorized-ttl=1ms",
        ]

    async def _authorize(self, request: web.Request) -> web.Response:
        review = await request.json()
        spec = review["spec"]
        allowed = spec.get("user") == EXTENSION_USER and await self._allows(spec.get("resourceAttributes", {}))
        return web.json_response(review | {"status": {"allowed": allowed}})

    async def _allows(self, attributes: Json) -> bool:
        match attributes.get("resource"), attributes.get("subresource"), attributes.get("verb"):
            case "events", None, "create" | "patch":
                return True
            case "shoots" | "seeds", None, "list" | "watch":
                own_seed = {"key": _SEED_LABEL + SEED_NAME, "operator": "In", "values": ["true"]}
                return own_seed in attributes.get("labelSelector", {}).get("requirements", ())
            case "shoots", None | "status", "get" | "patch" if attributes.get("name"):
                # A Shoot that is gone belongs to no seed, so the answer is 403 and not 404.
                shoot = await self.garden.find(SHOOTS.path(attributes.get("namespace", ""), attributes["name"]))
                return bool(shoot) and shoot["spec"].get("seedName", SEED_NAME) == SEED_NAME
        return False


class Labeller:
    """The original is built into the API server. This one runs first because of its name."""

    def __init__(self) -> None:
        # Whether our registration has `autoEnable`. Gardenlet has a switch of its own.
        self.auto_enable = False

    async def install(self, site: Site, garden: ApiServer) -> None:
        webhook = {
            "name": "labels.stand-in.gardener.cloud",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "clientConfig": {"url": await site.serve(self._label), "caBundle": site.ca_bundle},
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

    async def _label(self, request: web.Request) -> web.Response:
        review = await request.json()
        patch = [{"op": "add", "path": "/metadata/labels", "value": self._labels(review["request"]["object"])}]
        response = {"uid": review["request"]["uid"], "allowed": True, "patchType": "JSONPatch"}
        response["patch"] = b64encode(json.dumps(patch).encode()).decode()
        return web.json_response({"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response})

    def _labels(self, shoot: Json) -> dict[str, str]:
        labels = shoot["metadata"].get("labels", {})
        labels = {key: value for key, value in labels.items() if not key.startswith((_EXTENSION_LABEL, _SEED_LABEL))}
        labels |= {_EXTENSION_LABEL + kind: "true" for kind in enabled_entries(shoot, auto_enable=self.auto_enable)}
        # In the sandbox, the scheduler has only one seed to choose.
        return labels | {_SEED_LABEL + shoot["spec"].get("seedName", SEED_NAME): "true"}


def enabled_entries(shoot: Json, *, auto_enable: bool) -> dict[str, Json]:
    """The entries of `spec.extensions` that count, by type. With `auto_enable`, ours counts unless it is disabled."""
    entries = {EXTENSION_TYPE: {"type": EXTENSION_TYPE}} if auto_enable else {}
    entries |= {entry["type"]: entry for entry in shoot["spec"].get("extensions") or ()}
    return {kind: entry for kind, entry in entries.items() if not entry.get("disabled")}
