"""Predicts node group names, which are the names that a provider gives its MachineDeployments."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from autoscaler_priority.api.shoot import Shoot, Worker

# Names by pool.
NodeGroups = Mapping[str, tuple[str, ...]]


def _by_position(pool: Worker) -> list[str]:
    return [f"-z{position}" for position in range(1, max(len(pool.zones), 1) + 1)]


def _by_zone_number(pool: Worker) -> list[str]:
    return [f"-z{zone}" for zone in pool.zones] or [""]


def _by_zone_name(pool: Worker) -> list[str]:
    return [f"-{zone}" for zone in pool.zones] or [""]


def _no_suffix(pool: Worker) -> list[str]:
    return [""]


@dataclass(frozen=True)
class Scheme:
    suffixes: Callable[[Worker], list[str]]
    # The namespace differs from the technical ID on self-hosted shoots.
    starts_with_namespace: bool = False

    def names(self, shoot: Shoot, pool: Worker) -> list[str]:
        prefix = shoot.control_plane_namespace if self.starts_with_namespace else shoot.technical_id
        return [f"{prefix}-{pool.name}{suffix}" for suffix in self.suffixes(pool)]


SCHEMES = {
    "aws": Scheme(_by_position),
    "gcp": Scheme(_by_position),
    "openstack": Scheme(_by_position),
    "stackit": Scheme(_by_position),
    "local": Scheme(_by_position),
    "ironcore": Scheme(_by_position, starts_with_namespace=True),
    "vsphere": Scheme(_by_position, starts_with_namespace=True),
    "azure": Scheme(_by_zone_number),
    "alicloud": Scheme(_by_zone_name),
    "hcloud": Scheme(_by_zone_name, starts_with_namespace=True),
    "metal": Scheme(_no_suffix, starts_with_namespace=True),
    "equinixmetal": Scheme(_no_suffix, starts_with_namespace=True),
}


def predict(shoot: Shoot) -> NodeGroups:
    """Name each pool's node groups. An unknown provider gets the names of every known scheme."""
    known = SCHEMES.get(shoot.spec.provider.type)
    schemes = [known] if known else list(dict.fromkeys(SCHEMES.values()))
    return {
        pool.name: tuple(dict.fromkeys(name for scheme in schemes for name in scheme.names(shoot, pool)))
        for pool in shoot.workers
    }


def correct(predicted: NodeGroups, observed: Mapping[str, Collection[str]]) -> NodeGroups:
    """Let existing MachineDeployments overrule a prediction. One that is not there yet is no mismatch."""
    corrected = {}
    for pool, names in predicted.items():
        own = set(observed.get(pool, ()))
        taken = {name for other, seen in observed.items() if other != pool and other in predicted for name in seen}
        corrected[pool] = (
            tuple(name for name in names if name not in taken) if own <= set(names) else tuple(sorted(own))
        )
    return corrected
