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
    """Return the zones of these node groups of the pool, or none if the provider has no node group for each zone."""
    predicted = predict(shoot)[pool.name]
    if len(predicted) != len(pool.zones):
        return ()
    return tuple(zone for group, zone in zip(predicted, pool.zones, strict=True) if group in groups)


def correct(predicted: NodeGroups, observed: Mapping[str, Collection[str]]) -> NodeGroups:
    """Correct the predicted names by the existing MachineDeployments. A predicted one may not exist yet, and stays."""
    owners = defaultdict(set)
    for pool in predicted:
        for name in observed.get(pool, ()):
            owners[name].add(pool)
    corrected = {}
    for pool, names in predicted.items():
        own = set(observed.get(pool, ()))
        if own <= set(names):
            # The prediction holds, except for names that turn out to belong to another pool.
            corrected[pool] = tuple(name for name in names if owners[name] <= {pool})
        else:
            corrected[pool] = tuple(sorted(own))
    return corrected
