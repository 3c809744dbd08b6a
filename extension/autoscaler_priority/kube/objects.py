"""Kubernetes objects as plain JSON, and where the API keeps them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote

from pydantic_core import from_json

Json = dict[str, Any]

_KEPT_DEPTH = 100
_SERVER_DEPTH = 10_100
_TOKENS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')


class Key(NamedTuple):
    namespace: str
    name: str

    @classmethod
    def of(cls, obj: Json) -> "Key":
        return cls(obj["metadata"].get("namespace", ""), obj["metadata"]["name"])


@dataclass(frozen=True)
class Resource:
    api_version: str
    kind: str
    plural: str

    def path(self, namespace: str = "", name: str = "") -> str:
        root = "/apis" if "/" in self.api_version else "/api"
        scope = f"/namespaces/{quote(namespace, safe='')}" if namespace else ""
        return f"{root}/{self.api_version}{scope}/{self.plural}" + (f"/{quote(name, safe='')}" if name else "")

    def new(self, metadata: Json, **fields: Any) -> Json:
        return {"apiVersion": self.api_version, "kind": self.kind, "metadata": metadata, **fields}


CONFIG_MAPS = Resource("v1", "ConfigMap", "configmaps")
EVENTS = Resource("v1", "Event", "events")
NAMESPACES = Resource("v1", "Namespace", "namespaces")
NODES = Resource("v1", "Node", "nodes")
PODS = Resource("v1", "Pod", "pods")
SECRETS = Resource("v1", "Secret", "secrets")
LEASES = Resource("coordination.k8s.io/v1", "Lease", "leases")
PRIORITY_CLASSES = Resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")
MUTATING_WEBHOOKS = Resource(
    "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "mutatingwebhookconfigurations"
)
VALIDATING_WEBHOOKS = Resource(
    "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations"
)


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def whole_seconds(text: str) -> datetime:
    """What is no time counts as the earliest."""
    try:
        return datetime.fromisoformat(text).astimezone(UTC).replace(microsecond=0)
    except (ValueError, OverflowError):
        return datetime.min.replace(tzinfo=UTC)


def micro_timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def decode(data: bytes) -> Any:
    """Parse what an API server sent. Raises ValueError.

    Any shoot owner can nest a providerConfig deeper than the parser goes. That one object must not
    break a list of all shoots, so its innermost part is read as null.
    """
    try:
        return from_json(data)
    except ValueError as error:
        if "recursion limit" not in str(error):
            raise
    kept, depth, start = [], 0, 0
    for token in _TOKENS.finditer(data):
        if token[0] in b"[{" and (depth := depth + 1) == _KEPT_DEPTH:
            kept.append(data[start : token.start()] + b"null")
        elif token[0] in b"]}" and (depth := depth - 1) == _KEPT_DEPTH - 1:
            start = token.end()
        if depth > _SERVER_DEPTH:
            raise ValueError("nested deeper than an API server allows")
    return from_json(b"".join(kept) + data[start:])
