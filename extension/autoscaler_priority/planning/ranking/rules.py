"""Matches the rules of `priorities` against worker pools."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.section import Rule
from autoscaler_priority.api.shoot import Worker
from autoscaler_priority.planning.findings import (
    SECTION,
    Code,
    Finding,
    Path,
    listing,
    quote,
    suggest,
    unknown_pool,
    warning,
)


def rule_path(index: int) -> Path:
    return (*SECTION, "priorities", index)


def assign(
    rules: Mapping[int, Rule], pools: Sequence[Worker], machine_types: Mapping[str, MachineType]
) -> tuple[dict[str, int], list[Finding]]:
    """Give each pool the index of the first rule that selects it."""
    taken: dict[str, int] = {}
    findings = []
    for index, rule in rules.items():
        if rule.node_group_patterns:
            continue
        selected = [pool.name for pool in pools if _selects(rule, pool, machine_types)]
        entry_findings = list(_check_entries(rule, pools, rule_path(index), selects_any=bool(selected)))
        findings += entry_findings
        if not selected and not entry_findings and pools:
            message = "no pool passes all selectors of this rule; loosen or remove it"
            findings.append(warning(Code.RULE_MATCHES_NOTHING, rule_path(index), message))
        findings += _check_shadowed(rule, selected, taken, rule_path(index))
        taken = dict.fromkeys(selected, index) | taken
    return taken, findings


def _selects(rule: Rule, pool: Worker, machine_types: Mapping[str, MachineType]) -> bool:
    return (
        (not rule.pools or any(_matches(pool.name, glob) for glob in rule.pools))
        and (not rule.machine_types or any(_matches(pool.machine.type, glob) for glob in rule.machine_types))
        and rule.labels.items() <= pool.labels.items()
        and rule.architecture in (None, _architecture(pool, machine_types))
    )


def _architecture(pool: Worker, machine_types: Mapping[str, MachineType]) -> str:
    # Gardener fills the field in this way on admission, so only a file can lack it.
    machine_type = machine_types.get(pool.machine.type)
    return pool.machine.architecture or (machine_type and machine_type.only_architecture) or "amd64"


def _is_glob(text: str) -> bool:
    return any(char in text for char in "*?[")


def _matches(name: str, glob: str) -> bool:
    return fnmatchcase(name, glob) if _is_glob(glob) else name == glob


def _check_entries(rule: Rule, pools: Sequence[Worker], path: Path, *, selects_any: bool) -> Iterator[Finding]:
    names = [pool.name for pool in pools]
    for position, glob in enumerate(rule.pools):
        if any(_matches(name, glob) for name in names):
            continue
        if _is_glob(glob):
            message = f"the glob {quote(glob)} matches no pool; {suggest(glob, names)}"
            yield warning(Code.RULE_MATCHES_NOTHING, (*path, "pools", position), message)
        else:
            yield unknown_pool(glob, names, (*path, "pools", position))
    # One list of machine types may serve many Shoots, so only a list that misses entirely is a fault.
    kinds = [pool.machine.type for pool in pools]
    if rule.machine_types and not selects_any and not any(_matches(k, g) for k in kinds for g in rule.machine_types):
        yield warning(
            Code.RULE_MATCHES_NOTHING,
            (*path, "machineTypes"),
            f"no pool has a machine type that matches {listing(map(quote, rule.machine_types))}; "
            f"{suggest(rule.machine_types[0], kinds)}",
        )


def _check_shadowed(rule: Rule, selected: list[str], taken: Mapping[str, int], path: Path) -> Iterator[Finding]:
    lost = [name for name in selected if name in taken]
    fix = "a pool takes the first rule that matches it, so move this one up or remove it"
    if lost and lost == selected:
        earlier = listing(f"priorities[{index}]" for index in sorted({taken[name] for name in lost}))
        yield warning(Code.RULE_SHADOWED, path, f"{earlier} already took {listing(lost)}; {fix}")
        return
    # Exceptions above a glob are the intended use. A pool named outright was meant to get this rule.
    for position, name in enumerate(rule.pools):
        if name in lost:
            message = f"priorities[{taken[name]}] already took {name}; {fix}"
            yield warning(Code.RULE_SHADOWED, (*path, "pools", position), message)
