"""The files that a kubelet puts into a container."""

from base64 import b64decode
from dataclasses import dataclass

from autoscaler_priority.kube.objects import Json, Key
from hack.gardenlet.loops import Cache


@dataclass(frozen=True)
class Volumes:
    secrets: Cache
    config_maps: Cache

    def files(self, pod: Json, container: Json, token: str) -> dict[str, bytes]:
        """Raises LookupError while something that is mounted does not exist."""
        volumes = {volume["name"]: volume for volume in pod["spec"].get("volumes", ())}
        files = {}
        for mount in container.get("volumeMounts", ()):
            volume = volumes[mount["name"]]
            for source in volume.get("projected", {}).get("sources", [volume]):
                for name, content in self._read(source, pod["metadata"]["namespace"], token).items():
                    files[f"{mount['mountPath']}/{name}"] = content
        return files

    def _read(self, source: Json, namespace: str, token: str) -> dict[str, bytes]:
        match source:
            case {"secret": reference}:
                data = _data(self.secrets, namespace, reference)
                return _select({key: b64decode(value) for key, value in data.items()}, reference)
            case {"configMap": reference}:
                data = _data(self.config_maps, namespace, reference)
                return _select({key: value.encode() for key, value in data.items()}, reference)
            case {"serviceAccountToken": {"path": path}}:
                return {path: token.encode()}
            case {"downwardAPI": {"items": [{"path": path, "fieldRef": {"fieldPath": "metadata.namespace"}}]}}:
                return {path: namespace.encode()}
            case _:
                return {}


def _data(cache: Cache, namespace: str, reference: Json) -> dict[str, str]:
    key = Key(namespace, reference.get("name") or reference["secretName"])
    if obj := cache.get(key):
        return obj.get("data", {})
    raise LookupError(f"there is no {cache.resource.kind} {key}")


def _select(data: dict[str, bytes], reference: Json) -> dict[str, bytes]:
    if "items" not in reference:
        return data
    return {item["path"]: data[item["key"]] for item in reference["items"]}
