"""How the stand-in resource manager treats one object in the shoot. Messages are worded as the original's."""

import copy

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, MUTATING_WEBHOOKS, NAMESPACES, PODS, Json, Resource
from hack.sandbox.control_plane import SERVICE_ACCOUNTS

PRIORITY_CLASSES = Resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")
DEPLOYMENTS = Resource("apps/v1", "Deployment", "deployments")
JOBS = Resource("batch/v1", "Job", "jobs")
POLICIES = Resource("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "validatingadmissionpolicies")
POLICY_BINDINGS = Resource(POLICIES.api_version, f"{POLICIES.kind}Binding", "validatingadmissionpolicybindings")
CLUSTER_ROLES, CLUSTER_ROLE_BINDINGS, ROLES, ROLE_BINDINGS = (
    Resource("rbac.authorization.k8s.io/v1", kind, f"{kind.lower()}s")
    for kind in ("ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding")
)
_NAMESPACED = (SERVICE_ACCOUNTS, CONFIG_MAPS, ROLES, ROLE_BINDINGS, PODS, DEPLOYMENTS, JOBS)
# In the order in which they are applied.
KINDS = {
    resource.kind: resource
    for resource in (
        PRIORITY_CLASSES,
        NAMESPACES,
        CLUSTER_ROLES,
        CLUSTER_ROLE_BINDINGS,
        *_NAMESPACED,
        MUTATING_WEBHOOKS,
        POLICIES,
        POLICY_BINDINGS,
    )
}
# A shoot's resource manager reads from a cache of these alone.
CACHED_NAMESPACES = ("kube-system", "kubernetes-dashboard", "kube-node-lease")

PREFIX = "resources.gardener.cloud/"
MANAGED_BY = {PREFIX + "managed-by": "gardener"}
ORIGIN = PREFIX + "origin"
DESCRIPTION = PREFIX + "description"


class ApplyError(Exception):
    """Ends a pass."""


def reference(obj: Json, labels: Json) -> Json:
    """An entry of a ManagedResource's status.resources."""
    metadata = obj["metadata"]
    namespace = {"namespace": metadata.get("namespace", "default")} if KINDS[obj["kind"]] in _NAMESPACED else {}
    annotations = {"annotations": metadata["annotations"]} if metadata.get("annotations") else {}
    identity = {"apiVersion": obj["apiVersion"], "kind": obj["kind"], "name": metadata["name"]}
    return identity | namespace | annotations | {"labels": metadata.get("labels", {}) | labels}


def path(ref: Json) -> str:
    return KINDS[ref["kind"]].path(ref.get("namespace", ""), ref["name"])


def describe(ref: Json) -> str:
    namespace = ref.get("namespace", "" if ref["kind"] == "Namespace" else "default")
    return f'"{ref["apiVersion"]}/{ref["kind"]}/{namespace}/{ref["name"]}"'


def annotation(obj: Json, name: str) -> str | None:
    return obj["metadata"].get("annotations", {}).get(PREFIX + name)


def is_set(obj: Json, name: str) -> bool:
    return annotation(obj, name) in ("1", "t", "T", "true", "True", "TRUE")


def cause(error: ApiError) -> str:
    """The API server's own words."""
    return str(error).removeprefix(f"{error.request}: ").removeprefix(f"{error.status} ")


async def apply(shoot: Client, obj: Json, ref: Json, previous: Json, spec: Json, origin: str) -> None:
    """Overwrite whatever has that name, even with what it holds already. `spec` is the ManagedResource's."""
    failure, live = f"error during apply of object {describe(ref)}", None
    if "namespace" in ref and ref["namespace"] not in CACHED_NAMESPACES:
        key = f"{ref['namespace']}/{ref['name']}"
        raise ApplyError(f"{failure}: unable to get: {key} because of unknown namespace for the cache")
    try:
        live = await shoot.find(path(ref))
        merged = (live or obj) if is_set(obj, "ignore") else _merge(obj, live or obj, ref, previous, spec, origin)
        if live:
            await shoot.update(path(ref), merged)
        else:
            await shoot.create(KINDS[ref["kind"]].path(ref.get("namespace", "")), merged)
    except ApiError as error:
        if error.status == 409 and live:
            raise ApplyError(cause(error)) from error
        # Any 422 will do, a policy's too.
        immutable = "field is immutable when `immutable` is set" in str(error)
        if not (live and error.status == 422 and (immutable or is_set(merged, "delete-on-invalid-update"))):
            raise ApplyError(f"{failure}: {cause(error)}") from error
        try:
            await shoot.delete(path(ref))
        except ApiError as refusal:
            message = f"error deleting object {describe(ref)} after 'invalid' update error: {cause(refusal)}"
            raise ApplyError(message) from refusal
        raise ApplyError(
            f"deleted object {describe(ref)} because of 'invalid' update error, and 'delete-on-invalid-update' "
            f"annotation on object or the resource is an immutable ConfigMap/Secret: {cause(error)}"
        ) from error


def _merge(obj: Json, live: Json, ref: Json, previous: Json, spec: Json, origin: str) -> Json:
    merged, metadata = copy.deepcopy(obj), dict(live["metadata"])
    for field in ("labels", "annotations"):
        found = {} if spec.get(f"forceOverwrite{field.title()}") else metadata.get(field, {})
        # Only what status.resources records is removed, and only if no one has changed its value.
        metadata[field] = dict(found.items() - previous.get(field, {}).items()) | ref.get(field, {})
    metadata["annotations"] |= {ORIGIN: origin, DESCRIPTION: "DO NOT EDIT - a stand-in resource manager keeps this."}
    metadata["ownerReferences"] = obj["metadata"].get("ownerReferences")
    if obj["kind"] in (DEPLOYMENTS.kind, JOBS.kind):
        template = merged["spec"]["template"].setdefault("metadata", {})
        template["labels"] = template.get("labels", {}) | spec.get("injectLabels", {}) | MANAGED_BY
    if obj["kind"] == JOBS.kind and "selector" in live["spec"]:
        # The API server has added these.
        merged["spec"]["selector"] = live["spec"]["selector"]
        template["labels"] = live["spec"]["template"]["metadata"]["labels"] | template["labels"]
    preserved = "replicas" not in obj.get("spec", {}) or annotation(obj, "preserve-replicas") == "true"
    if obj["kind"] == DEPLOYMENTS.kind and preserved:
        merged["spec"]["replicas"] = live["spec"].get("replicas")
    return merged | {"metadata": metadata}


async def delete(shoot: Client, ref: Json) -> str | None:
    """Say why the deletion is pending, which it is whenever the object was still there, and when it is refused."""
    pending = f"deletion of old resource {describe(ref)} is still pending"
    try:
        live = await shoot.find(path(ref))
        if live is None or is_set(live, "keep-object"):
            return None
        await shoot.delete(path(ref))
    except ApiError as error:
        return f"{pending}: {cause(error)}"
    return pending


async def release(shoot: Client, ref: Json, origin: str) -> str | None:
    """Let go of an object, unless someone else has taken it over. Say what went wrong."""
    try:
        live = await shoot.find(path(ref))
        if live and annotation(live, "origin") == origin:
            await shoot.merge(path(ref), {"metadata": {"annotations": {ORIGIN: None, DESCRIPTION: None}}})
    except ApiError as error:
        return f"error patching object {describe(ref)}: {cause(error)}"
    return None


def ailment(kind: str, live: Json) -> str | None:
    """Why an object is unhealthy. Of our kinds, only a Deployment can be."""
    if kind != DEPLOYMENTS.kind or annotation(live, "skip-health-check") == "true":
        return None
    status, generation = live.get("status", {}), live["metadata"]["generation"]
    if (observed := status.get("observedGeneration", 0)) < generation:
        return f"observed generation outdated ({observed}/{generation})"
    conditions = {entry["type"]: entry for entry in status.get("conditions", ())}
    if "Available" not in conditions:
        return 'condition "Available" is missing'
    for name, expected in (("Available", "True"), ("Progressing", "True"), ("ReplicaFailure", "False")):
        if (entry := conditions.get(name)) and entry["status"] != expected:
            return (
                f'condition "{name}" has invalid status {entry["status"]} (expected {expected}) '
                f"due to {entry.get('reason', '')}: {entry.get('message', '')}"
            )
    return None
