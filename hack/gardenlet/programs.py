"""Where Gardener's programs are, and what all of them are started with."""

import json
import os
from pathlib import Path

from autoscaler_priority.kube.objects import Json
from hack.sandbox.processes import free_port, output_of

FOLDER = os.environ.get("GARDENER_PROGRAMS")
# This etcd cannot report watch progress, which streaming lists need.
ENVIRONMENT = {"KUBE_FEATURE_WatchListClient": "false"}
NO_WATCH_LIST = "--feature-gates=WatchListClient=false"

_NAMES = (
    "gardener-admission-controller",
    "gardener-apiserver",
    "gardener-controller-manager",
    "gardener-resource-manager",
    "gardenlet",
)


def path(name: str) -> Path:
    assert FOLDER
    return Path(FOLDER).resolve() / name


def check_present() -> None:
    if missing := [name for name in _NAMES if not path(name).is_file()]:
        raise RuntimeError(f"GARDENER_PROGRAMS names {FOLDER}, which lacks {', '.join(missing)}")


async def version() -> str:
    return (await output_of(path("gardener-apiserver"), "--version")).split()[-1]


def listeners(*names: str) -> Json:
    """Return a configuration's `server`, with free ports on loopback. By default, programs listen everywhere."""
    return {name: {"bindAddress": "127.0.0.1", "port": free_port()} for name in ("healthProbes", "metrics", *names)}


async def confine_to_loopback() -> None:
    """Refuse to go on outside a network namespace of our own, so that no default can reach or serve anyone else."""
    links = json.loads(await output_of("ip", "-json", "link", "show", "up"))
    # `ip` prints an empty object for each interface that is down.
    if others := {link["ifname"] for link in links if link} - {"lo"}:
        raise RuntimeError(f"the interfaces {', '.join(sorted(others))} are up; use `make test-gardenlet`")
    await output_of("ip", "link", "set", "lo", "up")
