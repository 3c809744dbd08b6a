"""Reads and writes etcd directly. Through the API server, a seed of 35,000 objects would take minutes to fill."""

import itertools
import re
import uuid
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator

import aiohttp

Entry = tuple[bytes, bytes]

# etcd takes 128 writes and 1.5 MB in one transaction.
_BATCH = 64
_UID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


async def dump(url: str) -> list[Entry]:
    """Everything, oldest first."""
    everything = {"key": _text(b"/"), "range_end": _text(b"0"), "sort_target": "CREATE", "sort_order": "ASCEND"}
    async with aiohttp.request("POST", f"{url}/v3/kv/range", json=everything, raise_for_status=True) as response:
        return [(b64decode(entry["key"]), b64decode(entry["value"])) for entry in (await response.json())["kvs"]]


async def put(url: str, entries: Iterable[Entry]) -> None:
    remaining = iter(entries)
    async with aiohttp.ClientSession(url, raise_for_status=True) as session:
        while batch := list(itertools.islice(remaining, _BATCH)):
            puts = [{"requestPut": {"key": _text(key), "value": _text(value)}} for key, value in batch]
            async with session.post("/v3/kv/txn", json={"success": puts}) as response:
                await response.read()


def renamed(entries: Iterable[Entry], old: str, new: str) -> Iterator[Entry]:
    """Copies under another name, with uids of their own."""
    if len(old) != len(new):
        raise ValueError(f"{new} must be as long as {old}, as protobuf stores the lengths")
    for key, value in entries:
        value = _UID.sub(str(uuid.uuid4()).encode(), value.replace(old.encode(), new.encode()), count=1)
        yield key.replace(old.encode(), new.encode()), value


def _text(data: bytes) -> str:
    return b64encode(data).decode()
