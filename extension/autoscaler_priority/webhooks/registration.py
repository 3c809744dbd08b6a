"""Keeps the admission's webhook configurations in the garden."""

import asyncio
import contextlib
from dataclasses import dataclass

import structlog

from autoscaler_priority import API_GROUP, COMPONENT, EXTENSION_TYPE
from autoscaler_priority.gardener.resources import ENABLED_LABEL, OPERATION_ANNOTATION
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError, backoff
from autoscaler_priority.kube.objects import MUTATING_WEBHOOKS, NAMESPACES, VALIDATING_WEBHOOKS, Json
from autoscaler_priority.planning.defaults import MARK
from autoscaler_priority.serving.server import Webhook
from autoscaler_priority.webhooks import shoots

log = structlog.get_logger("registration")

_HOOKS = ((MUTATING_WEBHOOKS, "mutate", shoots.MUTATE_PATH), (VALIDATING_WEBHOOKS, "validate", shoots.VALIDATE_PATH))
_RECHECK_SECONDS = 60

_SPEC_CHANGED = "oldObject == null || object.spec != oldObject.spec"
_HAS_SECTION = (
    "has(object.spec.extensions) && object.spec.extensions.exists(e, "
    f"e.type == '{EXTENSION_TYPE}' && has(e.providerConfig) && !(has(e.disabled) && e.disabled))"
)
_MARKED = f"metadata.?annotations[?'{MARK}'].hasValue()"
_MARK_LOST = f"oldObject.{_MARKED} && !object.{_MARKED}"
_RECONCILE_ASKED = f"object.metadata.?annotations[?'{OPERATION_ANNOTATION}'].orValue('').contains('reconcile')"


@dataclass(frozen=True)
class Registration:
    """Applies the configurations again with each new CA, and every minute in case someone changed them."""

    garden: Client
    webhook: Webhook
    # The operator deletes this namespace on uninstall, and the configurations go with it.
    owner_namespace: str | None

    async def run(self) -> None:
        changed, failures = asyncio.Event(), 0
        self.webhook.certificates.on_new_bundle = changed.set
        while True:
            changed.clear()
            try:
                await self._register()
                failures = 0
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_RECHECK_SECONDS):
                        await changed.wait()
            except ApiError as error:
                log.error("Cannot register the webhooks", error=str(error))
                failures += 1
                await asyncio.sleep(backoff(failures, error))

    async def is_trusted(self) -> bool:
        """Whether the garden would call us, and accept our certificate."""
        for resource, _, _ in _HOOKS:
            stored = await self.garden.find(resource.path(name=COMPONENT)) or {}
            bundles = {entry["clientConfig"].get("caBundle") for entry in stored.get("webhooks", ())}
            if bundles != {self.webhook.certificates.ca_bundle}:
                return False
        return True

    async def _register(self) -> None:
        metadata: Json = {"name": COMPONENT}
        if self.owner_namespace:
            owner = (await self.garden.get(NAMESPACES.path(name=self.owner_namespace)))["metadata"]
            metadata["ownerReferences"] = [
                {"apiVersion": "v1", "kind": "Namespace", "name": owner["name"], "uid": owner["uid"]}
            ]
        for resource, verb, path in _HOOKS:
            # The API server stores nothing when an apply changes nothing.
            configuration = resource.new(metadata, webhooks=self._entries(verb, path))
            await self.garden.apply(resource.path(name=COMPONENT), configuration)

    def _entries(self, verb: str, path: str) -> list[Json]:
        """Return two webhooks: one for Shoots with a section, and one for the others.

        With autoEnable every Shoot has our label. Those without a section must stay editable while we are down.
        """
        changed = f"{_SPEC_CHANGED} || {_MARK_LOST} || {_RECONCILE_ASKED}" if verb == "mutate" else _SPEC_CHANGED
        return [
            self._entry(verb, path, {"spec-changed": _SPEC_CHANGED, "has-section": _HAS_SECTION})
            | {"failurePolicy": "Fail", "timeoutSeconds": 10},
            self._entry(f"{verb}-default", path, {"changed": changed, "has-no-section": f"!({_HAS_SECTION})"})
            | {"failurePolicy": "Ignore", "timeoutSeconds": 3},
        ]

    def _entry(self, name: str, path: str, conditions: dict[str, str]) -> Json:
        # Decided by the API server, so that deletion works even while we are down.
        conditions = {"not-deleting": "!has(object.metadata.deletionTimestamp)"} | conditions
        return {
            "name": f"{name}.{API_GROUP}",
            "admissionReviewVersions": ["v1"],
            "clientConfig": {"url": self.webhook.url + path, "caBundle": self.webhook.certificates.ca_bundle},
            "rules": [
                {
                    "apiGroups": ["core.gardener.cloud"],
                    "apiVersions": ["v1beta1"],
                    "operations": ["CREATE", "UPDATE"],
                    "resources": ["shoots"],
                }
            ],
            "objectSelector": {"matchLabels": {ENABLED_LABEL: "true"}},
            "matchConditions": [{"name": key, "expression": text} for key, text in conditions.items()],
            "sideEffects": "None",
        }
