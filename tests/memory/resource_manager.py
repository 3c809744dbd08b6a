"""A shoot's objects and its resource manager. It follows the stand-in's rules, and can be stopped at any object."""

import itertools
import json
from base64 import b64decode

from autoscaler_priority.kube.objects import SECRETS, timestamp
from autoscaler_priority.planning.managed_resource import ref

FINALIZER = "resources.gardener.cloud/gardener-resource-manager"
ORIGIN = "resources.gardener.cloud/origin"
RECREATE = "resources.gardener.cloud/delete-on-invalid-update"
KEEP_OBJECT = "resources.gardener.cloud/keep-object"
DENIED = "ValidatingAdmissionPolicy 'theirs' denied request"

_REF = ("apiVersion", "kind", "namespace", "name")


def annotation(obj, name):
    return obj["metadata"].get("annotations", {}).get(name)


class ResourceManager:
    def __init__(self, store):
        self.store = store
        self.shoot = {}
        # Called after each change in the shoot.
        self.watch = lambda: None
        # The shoot's admission: gets an object that is written, and may give a cause to refuse it.
        self.policy = lambda obj: None
        self._uids = itertools.count()

    def of_kind(self, kind):
        return {obj["metadata"]["name"]: obj for obj in self.shoot.values() if obj["kind"] == kind}

    def put(self, obj):
        born = {"uid": next(self._uids), "creationTimestamp": timestamp(self.store.clock.now())}
        live = self.shoot.get(ref(obj), {}).get("metadata", born)
        self.shoot[ref(obj)] = obj | {"metadata": obj["metadata"] | {key: live[key] for key in born}}
        self.watch()

    def content(self, path):
        resource = self.store.objects[path]
        secret = SECRETS.path(resource["metadata"]["namespace"], resource["spec"]["secretRefs"][0]["name"])
        return [json.loads(b64decode(text)) for text in self.store.objects[secret]["data"].values()]

    def attempt(self, path, *, fail_at=None, cause="connection refused", dies=False):
        """One apply attempt. At object number `fail_at` it gets an error, or `dies`."""
        resource = self.store.objects[path]
        metadata, status = resource["metadata"], resource.get("status", {})
        tracked = {"/".join(entry.get(field, "") for field in _REF) for entry in status.get("resources", ())}
        if "deletionTimestamp" in metadata:
            self._delete(() if resource["spec"]["keepObjects"] else tracked)
            self.store.patch(path, {"metadata": {"finalizers": None}})
            return
        self._begin(path)

        content = self.content(path)
        self._delete(tracked - set(map(ref, content)))
        objects = [obj for obj in content if annotation(obj, "resources.gardener.cloud/mode") != "Ignore"]
        for released in (tracked - set(map(ref, objects))) & self.shoot.keys():
            self.shoot[released]["metadata"].get("annotations", {}).pop(ORIGIN, None)
        origin = f"{metadata['namespace']}/{metadata['name']}"
        for number, obj in enumerate(sorted(objects, key=ref)):
            if number == fail_at and dies:
                return
            if failure := self._apply(obj, origin, cause if number == fail_at else None):
                self.report(path, "False", "ApplyFailed", failure)
                return
        self.report(
            path,
            "True",
            "ApplySucceeded",
            observedGeneration=metadata["generation"],
            secretsDataChecksum=resource["spec"]["secretRefs"][0]["name"],
            resources=[dict(zip(_REF, ref(obj).rsplit("/", 3), strict=True)) for obj in objects],
        )

    def report(self, path, state, reason, message="", *, unhealthy=None, **fields):
        conditions = [{"type": "ResourcesApplied", "status": state, "reason": reason, "message": message}]
        if unhealthy:
            conditions.append({"type": "ResourcesHealthy", "status": "False", "message": unhealthy})
        status = {"conditions": conditions} | fields
        if not status.items() <= self.store.objects[path].get("status", {}).items():
            self.store.patch(path, {"status": status})

    def _begin(self, path):
        resource = self.store.objects[path]
        metadata, status = resource["metadata"], resource.get("status", {})
        if "finalizers" not in metadata or "gardener.cloud/operation" in metadata["annotations"]:
            patch = {"finalizers": [FINALIZER], "annotations": {"gardener.cloud/operation": None}}
            self.store.patch(path, {"metadata": patch})
        if status.get("secretsDataChecksum") != resource["spec"]["secretRefs"][0]["name"]:
            last = (status.get("conditions") or [{}])[0]
            failed = last.get("reason") == "ApplyFailed"
            self.report(path, "Progressing", *(("ApplyFailed", last["message"]) if failed else ("ApplyProgressing",)))

    def _apply(self, obj, origin, cause):
        name, live = obj["metadata"]["name"], self.shoot.get(ref(obj))
        if live and annotation(obj, "resources.gardener.cloud/ignore"):
            obj = live
        cause = cause or self.policy(obj) or self._invalid(obj, live)
        if not cause:
            annotations = obj["metadata"].get("annotations", {}) | {ORIGIN: origin}
            labels = obj["metadata"].get("labels", {}) | {"shoot.gardener.cloud/no-cleanup": "true"}
            return self.put(obj | {"metadata": obj["metadata"] | {"annotations": annotations, "labels": labels}})
        described = f'"{obj["apiVersion"]}/{obj["kind"]}/{obj["metadata"].get("namespace", "default")}/{name}"'
        if live and ("is invalid" in cause or "denied request" in cause) and annotation(obj, RECREATE):
            self._delete([ref(obj)])
            return f"deleted object {described} because of 'invalid' update error: {cause}"
        return f"error during apply of object {described}: {cause}"

    def _invalid(self, obj, live):
        name = obj["metadata"]["name"]
        if live and live.get("value") != obj.get("value"):
            return f'PriorityClass.scheduling.k8s.io "{name}" is invalid: value: Forbidden: may not be changed'
        defaults = {other for other, it in self.of_kind("PriorityClass").items() if it.get("globalDefault")}
        if obj.get("globalDefault") and defaults - {name}:
            return f'priorityclasses "{name}" is forbidden: {min(defaults)} is already marked as default'
        return None

    def _delete(self, refs):
        for entry in sorted(refs):
            if entry in self.shoot and annotation(self.shoot[entry], KEEP_OBJECT) != "true":
                del self.shoot[entry]
                self.watch()
