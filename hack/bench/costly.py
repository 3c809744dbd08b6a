"""The costliest sections that the planner admits, one for each kind of work, with their worker pools."""

from collections.abc import Callable
from typing import Any

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning.parsing import parse_section

Json = dict[str, Any]
Case = tuple[Json, list[Json]]


def workers(count: int = 4, zones: int = 3, **fields: Any) -> list[Json]:
    image = {"name": "gardenlinux", "version": "1877.4.0"}
    return [
        {
            "name": f"pool-{n * 7919 % 10**5:05}-cpu",
            "machine": {"type": f"m{n}i.{n % 48}xlarge", "image": image, "architecture": "amd64"},
            "minimum": 0,
            "maximum": 2 * zones,
            "zones": [f"zone-{zone}" for zone in range(zones)],
            **fields,
        }
        for n in range(count)
    ]


def _rules(key: str, texts: list[str], pools: int = 4) -> Case:
    size = len(texts) // 200 + 1
    rules = [{"priority": n, key: texts[n : n + size]} for n in range(0, len(texts), size)]
    return {"priorities": rules}, workers(pools)


def _patterns(template: str, pools: int = 4) -> Callable[[int], Case]:
    return lambda count: _rules("nodeGroupPatterns", [f"{template}{n}" for n in range(count)], pools)


def _priced(count: int) -> Case:
    pools = workers(count, zones=1)
    prices = {pool["machine"]["type"]: f"0.{n * 7919 + 1:024}" for n, pool in enumerate(pools)}
    return {"cheapestFirst": {"machineTypePrices": prices, "discounts": [{"percent": 28.1}]}}, pools


def _workloads(count: int, fields: Json) -> Case:
    rules = [
        {"namespaces": [f"team-{n}"], "priorityClassName": "a", "cpuRequest": "10m"} | fields for n in range(count)
    ]
    return {"priorityClasses": [{"name": "a", "value": 1}], "workloads": rules}, workers()


def at_the_limits(pools: int) -> Case:
    """Plain content, as much of it as the other limits allow."""
    listed = workers(pools)
    section = {
        "priorities": [
            {"priority": 1000 + n, "pools": [listed[n % pools]["name"]], "machineTypes": [f"m{n}i.*"]}
            for n in range(200)
        ],
        "cheapestFirst": {"machineTypePrices": {f"m{n}i.{n % 48}xlarge": 0.1 + n / 1000 for n in range(5000)}},
        "priorityClasses": [{"name": f"class-{n}", "value": n, "description": f"For team {n}"} for n in range(200)],
        "workloads": [{"namespaces": [f"team-{n}"], "priorityClassName": f"class-{n}"} for n in range(50)],
    }
    return section, listed


# Each takes a size, and its cost grows with it.
KINDS: dict[str, Callable[[int], Case]] = {
    "at the limits": at_the_limits,
    "counted repeats": _patterns("a{0,999}"),
    "Unicode classes": _patterns(r"(?i)[\PL\PN]"),
    "wide searches": _patterns("(.?){60}q", pools=20),
    "many patterns": _patterns(r"-z\d-"),
    "plain patterns": _patterns("pool-"),
    "patterns and pools": _patterns(r"-z\d$|", pools=100),
    "wide globs": lambda count: _rules("pools", [f"*[ -\uffff]*{n}" for n in range(count)], 100),
    "long globs": lambda count: _rules("pools", ["*a" * 250 + f"{n}" for n in range(count)]),
    "short globs": lambda count: _rules("pools", [f"{n}?" for n in range(count)]),
    "many globs": lambda count: _rules("machineTypes", [f"*?*?*?*?*[a-z{n}]*" for n in range(count)], 100),
    "near misses": lambda count: _rules("pools", [f"pool-{n:05}-gpu" for n in range(count)], 200),
    "many pools": _priced,
    "rules and pools": lambda count: (
        {"priorities": [{"priority": n, "machineTypes": ["*"], "labels": {"a": "b"}} for n in range(200)]},
        workers(count, zones=1, labels={"a": "b"}),
    ),
    "many zones": lambda count: ({"priorities": [{"priority": 1}]}, workers(10, zones=count)),
    "many namespaces": lambda count: _workloads(50, {"namespaces": [f"n{n}" for n in range(count)]}),
    "many requirements": lambda count: _workloads(
        50, {"selector": {"matchExpressions": [{"key": f"k{n}", "operator": "Exists"} for n in range(count)]}}
    ),
}


def within_budget(case: Case) -> bool:
    section = parse_section(case[0])
    spec = {"provider": {"type": "aws", "workers": case[1]}}
    shoot = Shoot.model_validate({"spec": spec, "status": {"technicalID": "shoot--dev--web"}})
    return not section.errors and not section.cost.with_pools(shoot).refusal


def largest(kind: Callable[[int], Case]) -> Case:
    """Within 2% of the largest that is admitted."""
    fits, step = 1, 1
    while within_budget(kind(fits + step)):
        fits, step = fits + step, step * 2
    while (step := step // 2) > fits // 100:
        fits += step * within_budget(kind(fits + step))
    return kind(fits)


def costly() -> dict[str, Case]:
    """Name to section and workers. Sizes are searched for, so that they follow the budget."""
    return {name: largest(kind) for name, kind in KINDS.items()}
