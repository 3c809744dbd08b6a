"""Finds what only a file can get wrong: keys that are misplaced or misspelt, odd scalars, and missing names."""

import functools
import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from autoscaler_priority import API_VERSION, EXTENSION_TYPE
from autoscaler_priority.api.base import dig, fields_of
from autoscaler_priority.api.names import DNS_LABEL
from autoscaler_priority.api.section import PriorityConfig
from autoscaler_priority.api.shoot import ExtensionEntry, Shoot, Status
from autoscaler_priority.manifests import keys
from autoscaler_priority.manifests.files import Document
from autoscaler_priority.manifests.yamltree import documents, scalars
from autoscaler_priority.planning.findings import WORKERS, Code, Finding, Path, error, quote, suggest, warning

_EXTENSIONS: Path = ("spec", "extensions")
_SECTION_KEYS = fields_of(PriorityConfig).keys() - {"apiVersion", "kind"}
# The right place of keys that are often misplaced. None of them is valid elsewhere in the checked parts of a Shoot.
_HOMES = dict.fromkeys(_SECTION_KEYS, "the providerConfig of this extension's entry in spec.extensions") | {
    "extensions": "spec",
    "providerConfig": "an entry of spec.extensions, or a worker pool",
    "clusterAutoscaler": "spec.kubernetes",
    "expander": "spec.kubernetes.clusterAutoscaler",
    "workers": "spec.provider",
    "priority": "a worker pool, or a rule of the section",
    "architecture": "a worker pool's machine",
}


def check_keys(data: Any, shoot: Shoot) -> Iterator[Finding]:
    for model, path in keys.unknown(data, Shoot):
        is_ours = model is ExtensionEntry and dig(data, *path[:-1], "type") == EXTENSION_TYPE
        if model is not Status and (fix := _fix(model, key := str(path[-1])[:80], is_ours=is_ours)):
            yield error(Code.UNKNOWN_FIELD, path, f"a Shoot has no field {quote(key)} here; {fix}")
    for index, entry in enumerate(shoot.spec.extensions):
        if entry.type == EXTENSION_TYPE and index != shoot.entry_index:
            message = f"{EXTENSION_TYPE} is listed twice, which Gardener refuses; merge the entries"
            yield error(Code.INVALID_VALUE, (*_EXTENSIONS, index, "type"), message)
        elif not entry.type and _is_section(entry.provider_config):
            message = (
                f"this entry has no type; add `type: {EXTENSION_TYPE}`, or remove the dash if that line is just above"
            )
            yield error(Code.MISSING_FIELD, (*_EXTENSIONS, index), message)
    others = [((*_EXTENSIONS, i), e.provider_config) for i, e in enumerate(shoot.spec.extensions) if _is_other(e)]
    others += [(("spec", "provider", "workers", i), pool.provider_config) for i, pool in enumerate(shoot.workers)]
    for path, config in others:
        if _is_section(config):
            message = f"this is a section of {EXTENSION_TYPE}; move it to an entry of that type in spec.extensions"
            yield error(Code.INVALID_VALUE, (*path, "providerConfig"), message)


def check_listed(shoot: Shoot, *, by_default: bool) -> Iterator[Finding]:
    """Warn if the Shoot does not use the extension, unless the operator's default makes up for that."""
    if (index := shoot.entry_index) is not None:
        if shoot.entry is None:
            message = f"the extension {EXTENSION_TYPE} is disabled; remove `disabled` to use it"
            yield warning(Code.SECTION_INACTIVE, (*_EXTENSIONS, index, "disabled"), message)
    elif misses := list(check_type(shoot)):
        yield from misses
    elif not by_default:
        yield warning(
            Code.SECTION_INACTIVE, _EXTENSIONS, f"the extension {EXTENSION_TYPE} is not listed; add it to use it"
        )


def check_type(shoot: Shoot) -> Iterator[Finding]:
    for index, entry in enumerate(shoot.spec.extensions):
        if entry.type != EXTENSION_TYPE and _is_near_type(entry.type[:80]):
            message = f"{quote(entry.type)} is not this extension's type; did you mean {quote(EXTENSION_TYPE)}?"
            yield warning(Code.SECTION_INACTIVE, (*_EXTENSIONS, index, "type"), message)


def _is_other(entry: ExtensionEntry) -> bool:
    return bool(entry.type) and not _is_near_type(entry.type[:80])


@functools.cache
def _is_near_type(name: str) -> bool:
    words = EXTENSION_TYPE.split("-")
    return all(word in name.lower() for word in words) or keys.is_near(name, [EXTENSION_TYPE])


def _is_section(config: Any) -> bool:
    if not isinstance(config, dict):
        return False
    if "apiVersion" in config:
        return bool(config["apiVersion"] == API_VERSION)
    return "priorities" in config or "cheapestFirst" in config


@functools.cache
def _fix(model: type[BaseModel], key: str, *, is_ours: bool) -> str | None:
    if is_ours and key.lower() in ("enabled", "enable"):
        return "a listed extension is enabled, so remove this field; to turn the extension off, write `disabled: true`"
    if is_ours and keys.is_near(key, [*_SECTION_KEYS, "apiVersion", "kind"]):
        return "an entry has only type, providerConfig and disabled, so indent it under providerConfig"
    if key in _HOMES:
        return f"move it to {_HOMES[key]}"
    known = list(fields_of(model))
    if is_ours or keys.is_near(key, known):
        return suggest(key, known)
    return None


def check_spelling(document: Document, shoot: Shoot) -> Iterator[Finding]:
    """Warn of scalars that Kubernetes reads in its own way, in the parts of a Shoot that matter to us."""
    if (node := document.node) is None:
        return
    places: list[Path] = [WORKERS] if shoot.workers else []
    if shoot.entry_index is not None:
        places.append(("spec", "extensions", shoot.entry_index))
    for place in places:
        for path, scalar in documents.surprises(documents.find(node, place)[0], place):
            value = json.dumps(scalars.resolve(scalar))
            message = f"Kubernetes reads the unquoted {quote(scalar.text)} as {value}; write that value, or use quotes"
            yield warning(Code.AMBIGUOUS_SCALAR, path, message)


def check_technical_id(shoot: Shoot) -> Iterator[Finding]:
    """Warn if the file leaves us to guess the prefix of node group names."""
    if not shoot.workers or shoot.status.technical_id:
        return
    if not re.fullmatch(DNS_LABEL, shoot.metadata.name):
        yield warning(
            Code.INVALID_VALUE,
            ("metadata", "name"),
            f"no Shoot can be named {quote(shoot.metadata.name)}, so the node group names are wrong; "
            "use lower-case letters, digits and '-'",
        )
    if not shoot.project:
        yield warning(
            Code.PROJECT_UNKNOWN,
            ("metadata", "namespace"),
            f"the namespace does not give the project's name, so node group names are guessed from "
            f"{quote(shoot.technical_id)}; set it to garden-<project>, or use the output of kubectl get",
        )
