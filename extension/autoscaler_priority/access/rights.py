"""The rights that features ask for in a shoot, as objects for the shoot and a Secret for the token requestor."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from autoscaler_priority import COMPONENT, EXTENSION_TYPE
from autoscaler_priority.kube.objects import SECRETS, Json
from autoscaler_priority.planning.managed_resource import ManagedResource
from autoscaler_priority.rollout import wire

ACCESS = "access"
SECRET_NAME = f"shoot-access-{EXTENSION_TYPE}"

_NAMESPACE = "kube-system"
_RBAC = "rbac.authorization.k8s.io"


class Right(NamedTuple):
    """One RBAC rule."""

    group: str
    resource: str
    verbs: tuple[str, ...]
    # If there are no names, the rule covers all objects.
    names: tuple[str, ...] = ()
    only_in_kube_system: bool = False


def managed_resource(rights: Sequence[Right]) -> ManagedResource:
    """The ServiceAccount and its roles.

    The token requestor would create the ServiceAccount by itself, but never delete it. Deleting it revokes the token.
    """
    metadata = {"name": COMPONENT, "namespace": _NAMESPACE}
    objects: list[Json] = [
        {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata, "automountServiceAccountToken": False}
    ]
    if everywhere := [right for right in rights if not right.only_in_kube_system]:
        objects += _role("ClusterRole", {"name": COMPONENT}, everywhere)
    if local := [right for right in rights if right.only_in_kube_system]:
        objects += _role("Role", metadata, local)
    return ManagedResource(ACCESS, tuple(objects), gates_ready=False)


def secret() -> Json:
    """The Secret that asks for a token. Gardener's token requestor fills in the keys `token` and `bundle.crt`."""
    labels = {"resources.gardener.cloud/purpose": "token-requestor", "resources.gardener.cloud/class": "shoot"}
    account = {"name": COMPONENT, "namespace": _NAMESPACE, "inject-ca-bundle": "true"}
    annotations = {f"serviceaccount.resources.gardener.cloud/{key}": value for key, value in account.items()}
    labels |= wire.LABELS | {wire.GOES_WITH: ACCESS}
    return SECRETS.new({"name": SECRET_NAME, "labels": labels, "annotations": annotations})


def _role(kind: str, metadata: Json, rights: Iterable[Right]) -> list[Json]:
    rules = []
    for right in rights:
        names = {"resourceNames": list(right.names)} if right.names else {}
        rules.append({"apiGroups": [right.group], "resources": [right.resource], "verbs": list(right.verbs), **names})
    binding = {
        "apiVersion": f"{_RBAC}/v1",
        "kind": f"{kind}Binding",
        "metadata": metadata,
        "roleRef": {"apiGroup": _RBAC, "kind": kind, "name": COMPONENT},
        "subjects": [{"kind": "ServiceAccount", "name": COMPONENT, "namespace": _NAMESPACE}],
    }
    return [{"apiVersion": f"{_RBAC}/v1", "kind": kind, "metadata": metadata, "rules": rules}, binding]
