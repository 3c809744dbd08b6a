"""What each provider extension does with a worker pool, read from its pkg/controller/worker."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.shoot import Shoot, Worker


def _technical_id(shoot: Shoot) -> str:
    return shoot.technical_id


def _namespace(shoot: Shoot) -> str:
    # It differs from the technical ID on self-hosted shoots.
    return shoot.control_plane_namespace


def _short_namespace(shoot: Shoot) -> str:
    return shoot.control_plane_namespace.removeprefix("shoot--")


def _by_position(pool: Worker) -> list[str]:
    return [f"-z{position}" for position in range(1, max(len(pool.zones), 1) + 1)]


def _by_bare_position(pool: Worker) -> list[str]:
    return [suffix.replace("z", "") for suffix in _by_position(pool)]


def _by_zone_number(pool: Worker) -> list[str]:
    return [f"-z{zone}" for zone in pool.zones] or [""]


def _by_zone_name(pool: Worker) -> list[str]:
    return [f"-{zone}" for zone in pool.zones] or [""]


def _no_suffix(pool: Worker) -> list[str]:
    return [""]


@dataclass(frozen=True)
class Scheme:
    """Node groups are named <prefix>-<pool><suffix>."""

    prefix: Callable[[Shoot], str]
    suffixes: Callable[[Worker], list[str]]


class TemplateUse(Enum):
    """What a provider does with a pool's providerConfig.nodeTemplate, which describes a node to the autoscaler."""

    # Its resources override the machine type's one by one.
    MERGES = auto()
    # Its `capacity` takes the place of the machine type's size.
    REPLACES = auto()
    IGNORES = auto()


@dataclass(frozen=True)
class Provider:
    """How one provider type treats a worker pool. The defaults describe an unknown provider."""

    # Without one, a pool gets the names of all COMMON_SCHEMES.
    scheme: Scheme | None = None
    # The priority of every pool, if the provider does not pass workers[].priority on.
    native_priority: int | None = None
    # The field of a pool's providerConfig that is "spot" for a spot pool, if there can be one.
    spot_field: tuple[str, ...] = ()
    # The field that attaches GPUs to a machine type.
    gpu_field: tuple[str, ...] = ()
    node_template: TemplateUse = TemplateUse.MERGES
    # The labels that name a node's zone to its storage drivers.
    csi_zone_labels: tuple[str, ...] = ()

    def is_spot(self, pool: Worker) -> bool:
        return bool(self.spot_field) and dig(pool.provider_config, *self.spot_field) == "spot"

    def gpus(self, pool: Worker, machine_type: MachineType | None) -> Fraction | None:
        attached = dig(pool.provider_config, *self.gpu_field) if self.gpu_field else None
        if isinstance(attached, int) and attached > 0:
            return Fraction(attached)
        return machine_type.gpu if machine_type else None


_USUAL = Scheme(_technical_id, _by_position)
_CINDER_ZONE = "topology.cinder.csi.openstack.org/zone"

# These names are in the ConfigMaps of running shoots, in this order.
COMMON_SCHEMES = (
    _USUAL,
    Scheme(_namespace, _by_position),
    Scheme(_technical_id, _by_zone_number),
    Scheme(_technical_id, _by_zone_name),
    Scheme(_namespace, _by_zone_name),
    Scheme(_namespace, _no_suffix),
)

PROVIDERS = {
    "aws": Provider(
        _USUAL, spot_field=("instanceMarketOptions", "marketType"), csi_zone_labels=("topology.ebs.csi.aws.com/zone",)
    ),
    "gcp": Provider(_USUAL, gpu_field=("gpu", "count"), csi_zone_labels=("topology.gke.io/zone",)),
    "openstack": Provider(_USUAL, csi_zone_labels=(_CINDER_ZONE, "topology.manila.csi.openstack.org/zone")),
    "stackit": Provider(
        _USUAL,
        node_template=TemplateUse.REPLACES,
        csi_zone_labels=(_CINDER_ZONE, "topology.block-storage.csi.stackit.cloud/zone"),
    ),
    "local": Provider(_USUAL),
    "ironcore": Provider(Scheme(_namespace, _by_position), native_priority=1),
    # Its names are the usual ones. Naming that scheme alone would rewrite its shoots' ConfigMaps for nothing.
    "ironcore-metal": Provider(native_priority=1),
    "vsphere": Provider(Scheme(_namespace, _by_position)),
    "azure": Provider(Scheme(_technical_id, _by_zone_number), csi_zone_labels=("topology.disk.csi.azure.com/zone",)),
    "alicloud": Provider(
        Scheme(_technical_id, _by_zone_name),
        node_template=TemplateUse.IGNORES,
        csi_zone_labels=("topology.diskplugin.csi.alibabacloud.com/zone",),
    ),
    "hcloud": Provider(Scheme(_namespace, _by_zone_name), native_priority=0),
    # Older node groups keep shoot-- in front. They exist already, so their names are observed.
    "gdch": Provider(Scheme(_short_namespace, _by_bare_position), native_priority=0),
    "metal": Provider(Scheme(_namespace, _no_suffix)),
    "equinixmetal": Provider(Scheme(_namespace, _no_suffix)),
}


def of(shoot: Shoot) -> Provider:
    return PROVIDERS.get(shoot.spec.provider.type) or Provider()
