"""The operator's prices as `--default-prices` takes them: plain, or packed into parts that fit `kubectl apply`."""

import gzip
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.manifests import inputs
from autoscaler_priority.manifests.files import Document, File, InputError, read_file
from autoscaler_priority.planning.findings import Code, Path

PART_NAMES = [f"{EXTENSION_TYPE}-prices-{number}" for number in range(4)]
PART_KEY = "prices"
# kubectl copies an object into an annotation of 256 KiB, and all parts share a Secret of 1 MiB with their chart.
_PART_BYTES = 240_000
_UNPACKED_BYTES = 4 * 2**20


def count(prices: DefaultPrices) -> int:
    return sum(len(types) for regions in prices.values() for types in regions.values())


def config_maps(prices: DefaultPrices) -> list[dict[str, Any]]:
    """Raises InputError. A machine type keeps its part, so a server that sees half an update misses no price."""
    parts: list[dict[str, Any]] = [{} for _ in PART_NAMES]
    for provider, regions in prices.items():
        for region, types in regions.items():
            for name, price in types.items():
                part = parts[zlib.crc32(name.encode()) % len(parts)]
                part.setdefault(provider, {}).setdefault(region, {})[name] = str(price)
    plain = [json.dumps(part, separators=(",", ":"), sort_keys=True).encode() for part in parts]
    packed = [b64encode(gzip.compress(text, mtime=0)).decode() for text in plain]
    if max(map(len, packed)) > _PART_BYTES or max(map(len, plain)) > _UNPACKED_BYTES:
        message = (
            f"{count(prices)} prices do not fit {len(parts)} ConfigMaps of {_PART_BYTES} bytes; "
            "pass --cloud-profile, or leave out regions"
        )
        raise InputError.of("prices", message, code=Code.LIMIT_EXCEEDED)
    labels = {"gardener.cloud/role": "resource-reference"}
    return [
        {
            "apiVersion": "v1",
            "kind": "ConfigMap",
            "metadata": {"name": name, "namespace": "garden", "labels": labels},
            "data": {PART_KEY: text},
        }
        for name, text in zip(PART_NAMES, packed, strict=True)
    ]


def read(path: str) -> DefaultPrices:
    """Raises InputError."""
    return prices_in(read_file(path))


def read_installed(path: str) -> DefaultPrices:
    """Like `read`, but a list of objects with none of our ConfigMaps means that there are no prices yet."""
    file = read_file(path)
    is_list = any(dig(document.data, "kind") in ("List", "ConfigMapList") for document in file.documents)
    if is_list and not _parts(file):
        return {}
    if not (prices := prices_in(file)):
        raise InputError.of(file.name, "the file holds neither prices nor a list of ConfigMaps")
    return prices


def updated(prices: DefaultPrices, newer: DefaultPrices) -> DefaultPrices:
    """All prices of both. Where both have one for a machine type in a region, `newer` wins."""
    result: DefaultPrices = {}
    for listed in (prices, newer):
        for provider, regions in listed.items():
            for region, types in regions.items():
                result.setdefault(provider, {}).setdefault(region, {}).update(types)
    return result


def prices_in(file: File) -> DefaultPrices:
    """Bare prices, Helm values with `defaultPrices`, or the output of `config_maps`. Documents add up."""
    merged: DefaultPrices = {}
    for document in _parts(file) or inputs.setting(file, "defaultPrices"):
        for listed in _lists(document):
            _merge(merged, listed, document)
    return merged


def _parts(file: File) -> list[Document]:
    return [item for item in file.manifests if item.kind == "ConfigMap" and item.name in PART_NAMES]


def _lists(document: Document) -> list[DefaultPrices]:
    if document.kind == "ConfigMap":
        return [_unpack(dig(document.data, "data", PART_KEY), document)]
    # The chart writes the parts as a list.
    if isinstance(document.data, list) and isinstance(dig(document.data, 0), str):
        return [_unpack(part, document) for part in document.data]
    misfit = () if dig(document.data, "kind") else next(_misfits(document.data, ()), None)
    if misfit is not None:
        message = (
            "prices must be listed by provider, region and machine type; to use a cloud's own price list, "
            "save it as CSV and convert it with `autoscaler-priority prices`"
        )
        raise document.refusal(Code.INVALID_FILE, misfit, message)
    return [document.validate(DefaultPrices)]


def _misfits(data: Any, path: Path) -> Iterator[Path]:
    """Yield where the data is not three levels of mappings. Validation has the better message for a blank."""
    if len(path) == 3:
        if isinstance(data, dict | list):
            yield path
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _misfits(value, (*path, key))
    elif data is not None or not path:
        yield path


def _merge(merged: DefaultPrices, listed: DefaultPrices, document: Document) -> None:
    for provider, regions in listed.items():
        for region, prices in regions.items():
            known = merged.setdefault(provider, {}).setdefault(region, {})
            for name, price in prices.items():
                if known.setdefault(name, price) != price:
                    message = f"an earlier document gives the price {known[name]}; remove one"
                    raise document.refusal(Code.INVALID_FILE, (provider, region, name), message)


def _unpack(part: Any, document: Document) -> DefaultPrices:
    try:
        stream = zlib.decompressobj(wbits=31)
        text = stream.decompress(b64decode(part), _UNPACKED_BYTES + 1)
        if not stream.eof:
            raise ValueError("it is cut short, or too large")
        return TypeAdapter(DefaultPrices).validate_json(text)
    except (ValueError, TypeError, zlib.error) as fault:
        message = (
            f"a packed part of the prices is damaged ({str(fault)[:200]}); "
            "apply the output of `prices -o configmaps` unchanged"
        )
        raise document.refusal(Code.INVALID_FILE, (), message) from fault
