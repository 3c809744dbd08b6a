"""Checks that placeholders are valid, that they fit a node, and that other pods can evict them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from autoscaler_priority.api.classes import PriorityClass
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.headroom import Headroom
from autoscaler_priority.api.quantity import parse_quantity
from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.features.classes.plan import class_path
from autoscaler_priority.features.headroom.placeholders import PRIORITY
from autoscaler_priority.planning import capacity
from autoscaler_priority.planning.findings import Code, Finding, Path, error, listing, quote, suggest, warning

_STANDARD = ("cpu", "memory", "ephemeral-storage")
_HUGE_PAGES = re.compile("hugepages-([1-9][0-9]{0,5}[KMG]i)")
_MEBIBYTE = 2**20


def check_requests(entry: Headroom, path: Path) -> Iterator[Finding]:
    """Refuse requests that Kubernetes would. A Deployment that the shoot refuses makes the Shoot unhealthy."""
    for name, text in entry.requests.items():
        if fault := _request_fault(name, text, entry):
            yield error(Code.INVALID_VALUE, (*path, "requests", name), fault, subject=f"{entry.name}/{name}={text}")
    if not any(map(parse_quantity, entry.requests.values())):
        yield warning(
            Code.HEADROOM_UNUSABLE,
            (*path, "requests"),
            "all requests are 0, so the placeholders keep no room; raise at least one request",
        )


def _request_fault(name: str, text: str, entry: Headroom) -> str | None:
    amount = parse_quantity(text)
    if re.search(r"[eE][-+]?\d+[a-zA-Z]", text):
        return f"{quote(text)} has both an exponent and a unit; use one of them"
    if pages := _HUGE_PAGES.fullmatch(name):
        usable = amount % parse_quantity(pages[1]) == 0 and entry.requests.keys() & {"cpu", "memory"}
        if usable:
            return None
        return "huge pages must be a multiple of the page size, and need a request for cpu or memory too"
    if "/" in name and "kubernetes.io/" not in name and not name.startswith("requests."):
        return None if amount.denominator == 1 else f"{quote(text)} is a fraction; use a whole number"
    if name not in _STANDARD:
        return f"a pod cannot request {quote(name)}; {suggest(name, [*_STANDARD, capacity.GPU])}"
    if name != "cpu" and 0 < amount < _MEBIBYTE:
        return f"{quote(text)} is less than one mebibyte; write it with a unit such as Mi or Gi"
    return None


def room_by_pool(shoot: Shoot, machine_types: Mapping[str, MachineType]) -> dict[str, dict[str, float]]:
    """What an empty node of each pool offers, by the CloudProfile. It uses floats, as fractions are slow to compare."""
    rooms: dict[str, dict[str, float]] = {}
    for pool in shoot.workers:
        if machine := machine_types.get(pool.machine.type):
            allocatable = capacity.offer(shoot, pool, machine).allocatable
            rooms[pool.name] = {name: float(amount) for name, amount in allocatable.items()}
    return rooms


def check_fit(
    entry: Headroom, pools: Sequence[Worker], rooms: Mapping[str, Mapping[str, float]], path: Path
) -> Iterator[Finding]:
    """Warn if the placeholders fit none of `pools`, which are the pools that they may run in."""
    requests = {name: float(parse_quantity(text)) for name, text in entry.requests.items()}
    reasons = []
    for pool in pools:
        reason = _barred(entry, pool) or _too_small(requests, rooms.get(pool.name, {}))
        if reason is None:
            return
        reasons.append(f"{pool.name} {reason}")
    fix = "request less, or name a pool that fits" if pools else "add a pool, or remove this entry"
    causes = listing(reasons, 4) or "the Shoot has no worker pool"
    yield warning(Code.HEADROOM_FITS_NO_POOL, path, f"these placeholders fit no node ({causes}); {fix}")


def _barred(entry: Headroom, pool: Worker) -> str | None:
    if pool.maximum == 0:
        return "has maximum 0"
    return "is tainted" if pool.hard_taints and entry.pool is None else None


def _too_small(requests: Mapping[str, float], room: Mapping[str, float]) -> str | None:
    for name, amount in requests.items():
        # The CloudProfile counts GPUs without naming their vendor.
        resource = capacity.GPU if name.endswith("/gpu") and name not in room else name
        if resource in room and amount > room[resource]:
            return f"has too little {name}"
    return None


def check_displacing(classes: Mapping[int, PriorityClass]) -> Iterator[Finding]:
    for index, entry in classes.items():
        if entry.external:
            continue
        cause = f"pods of {quote(entry.name)} cannot evict placeholders, so they wait for a new node"
        if entry.value <= PRIORITY:
            message = f"{cause}; use a value above {PRIORITY} to let them use the headroom"
            yield warning(Code.HEADROOM_UNUSABLE, (*class_path(index), "value"), message)
        elif entry.preemption_policy == "Never":
            message = f"{cause}; use PreemptLowerPriority to let them use the headroom"
            yield warning(Code.HEADROOM_UNUSABLE, (*class_path(index), "preemptionPolicy"), message)
