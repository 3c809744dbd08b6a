"""Predicts node group names, which are the names that a provider gives its MachineDeployments."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from autoscaler_priority.api.shoot import Shoot, Worker
from autoscaler_priority.planning import providers

# Names by pool.
NodeGroups = Mapping[str, tuple[str, ...]]


def predict(shoot: Shoot) -> NodeGroups:
    """Name each pool's node groups. An unknown provider gets the names of all common schemes."""
    known = providers.of(shoot).scheme
    schemes = [(scheme.prefix(shoot), scheme.suffixes) for scheme in ([known] if known else providers.COMMON_SCHEMES)]
    return {
        pool.name: tuple(
            {f"{prefix}-{pool.name}{suffix}": None for prefix, suffixes in schemes for suffix in suffixes(pool)}
        )
        for pool in shoot.workers
    }


def zones_of(shoot: Shoot, pool: Worker, groups: Collection[str]) -> tuple[str, ...]:
    """The zones of some of a pool's node groups. Where the provider has a group for each, they come in one order."""
    predicted = predict(shoot)[pool.name]
    if len(predicted) != len(pool.zones):
        return ()
    return tuple(zone for group, zone in zip(predicted, pool.zones, strict=True) if group in groups)


def correct(predicted: NodeGroups, observed: Mapping[str, Collection[str]]) -> NodeGroups:
    """Let existing MachineDeployments overrule a prediction. One that is not there yet is no mismatch."""
    owners = defaultdict(set)
    for pool in predicted:
        for name in observed.get(pool, ()):
            owners[name].add(pool)
    corrected = {}
    for pool, names in predicted.items():
        own = set(observed.get(pool, ()))
        corrected[pool] = (
            tuple(name for name in names if owners[name] <= {pool}) if own <= set(names) else tuple(sorted(own))
        )
    return corrected
