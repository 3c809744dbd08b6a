"""The operator's prices as the servers get them: plain, or packed into parts that fit `kubectl apply`.

Run as a program, it reads a file for a server and prints one region a line.
"""

import gzip
import json
import sys
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import InputError, Placed
from autoscaler_priority.planning.findings import Code, error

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
        raise InputError(Placed(error(Code.LIMIT_EXCEEDED, (), message), "prices"))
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
    try:
        content = Path(path).read_bytes() if Path(path).is_file() else b""
        # The chart writes a list of parts as JSON.
        return _unpack(json.loads(content)) if content.startswith(b'["') else inputs.read_default_prices(path)
    except OSError as fault:
        raise InputError(Placed(error(Code.INVALID_FILE, (), f"cannot be read: {fault.strerror}"), path)) from fault
    except (ValueError, TypeError, zlib.error) as fault:
        message = f"a part is damaged ({str(fault)[:200]}); apply the output of `prices -o configmaps` unchanged"
        raise InputError(Placed(error(Code.INVALID_FILE, (), message), path)) from fault


def _unpack(parts: list[str]) -> DefaultPrices:
    prices: DefaultPrices = {}
    for part in parts:
        stream = zlib.decompressobj(wbits=31)
        text = stream.decompress(b64decode(part), _UNPACKED_BYTES + 1)
        if not stream.eof:
            raise ValueError("it is cut short, or too large")
        for provider, regions in TypeAdapter(DefaultPrices).validate_json(text).items():
            for region, types in regions.items():
                prices.setdefault(provider, {}).setdefault(region, {}).update(types)
    return prices


def _print_regions(path: str) -> None:
    try:
        prices = read(path)
    except InputError as invalid:
        sys.exit(str(invalid))
    for provider, regions in prices.items():
        for region, types in regions.items():
            print(json.dumps([provider, region, types], default=str))


if __name__ == "__main__":
    _print_regions(sys.argv[1])
