"""The resources that a new node of a pool offers to pods. What cannot be known is left out, never guessed."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from pydantic import Field, ValidationError

from autoscaler_priority.api.base import ForeignModel, dig
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.quantity import Quantity, parse_quantity
from autoscaler_priority.api.shoot import Kubelet, Shoot, Worker
from autoscaler_priority.planning import providers
from autoscaler_priority.planning.providers import TemplateUse

GPU = "nvidia.com/gpu"
STORAGE = "ephemeral-storage"
# The resources that every machine type states. The autoscaler refuses a node template that lacks one of them.
SIZED = ("cpu", "memory", GPU)

Amounts = Mapping[str, Fraction]

# Gardener's defaults for the kubelet.
_RESERVED = {"cpu": Fraction(80, 1000), "memory": Fraction(2**30), STORAGE: Fraction(0)}
_THRESHOLDS = {"memory": "100Mi", STORAGE: "5%"}


@dataclass(frozen=True, kw_only=True)
class Offer:
    """What a node of one pool has, and what the autoscaler thinks that it has."""

    capacity: Amounts
    # What the kubelet leaves of `capacity` for pods.
    allocatable: Amounts
    # What the autoscaler assumes while the pool has no node to copy. None if the pool always has a node.
    template: Amounts | None
    # What that template must state and does not. The pool then cannot grow from zero.
    template_lacks: tuple[str, ...] = ()


class _NodeTemplate(ForeignModel):
    capacity: dict[str, Quantity] = Field(default_factory=dict)
    virtual_capacity: dict[str, Quantity] = Field(default_factory=dict)


def offer(shoot: Shoot, pool: Worker, machine_type: MachineType | None) -> Offer:
    provider = providers.of(shoot)
    machine = {}
    if machine_type and machine_type.cpu and machine_type.memory:
        machine = {"cpu": machine_type.cpu, "memory": machine_type.memory}
    if (gpus := provider.gpus(pool, machine_type)) is not None:
        machine[GPU] = gpus
    stated = _stated(pool, provider.node_template)

    # The pool's nodeTemplate fills the gaps. It may also know of GPUs that the CloudProfile does not.
    capacity = (stated or {}) | machine
    if stated and GPU in stated and not machine.get(GPU):
        capacity[GPU] = stated[GPU]
    if disk := _disk(pool, machine_type):
        capacity[STORAGE] = disk
    kubelet = pool.kubernetes.kubelet or shoot.spec.kubernetes.kubelet
    allocatable = {name: _allocatable(kubelet, name, amount) for name, amount in capacity.items()}

    if pool.minimum:
        return Offer(capacity=capacity, allocatable=allocatable, template=None)
    if stated is not None and provider.node_template is TemplateUse.REPLACES:
        lacks = tuple(name for name in SIZED if name not in stated)
        return Offer(capacity=capacity, allocatable=allocatable, template=stated, template_lacks=lacks)
    return Offer(capacity=capacity, allocatable=allocatable, template=machine | (stated or {}))


def _stated(pool: Worker, use: TemplateUse) -> dict[str, Fraction] | None:
    """Return the resources in the pool's providerConfig.nodeTemplate, if it has one that its provider passes on."""
    written = dig(pool.provider_config, "nodeTemplate")
    if written is None or use is TemplateUse.IGNORES:
        return None
    try:
        template = _NodeTemplate.model_validate(written)
    except ValidationError:
        # The provider's own admission refuses such a Shoot.
        return None
    amounts = template.capacity | (template.virtual_capacity if use is TemplateUse.MERGES else {})
    if "gpu" in amounts:
        amounts.setdefault(GPU, amounts.pop("gpu"))
    return amounts


def _disk(pool: Worker, machine_type: MachineType | None) -> Fraction | None:
    """Return the size of the disk that holds the kubelet's directory."""
    if name := pool.kubelet_data_volume_name:
        return next((volume.size for volume in pool.data_volumes if volume.name == name), None)
    if pool.volume.size:
        return pool.volume.size
    return machine_type.storage.size if machine_type else None


def _allocatable(kubelet: Kubelet, resource: str, capacity: Fraction) -> Fraction:
    if resource not in _RESERVED:
        return capacity
    own, eviction = kubelet.kube_reserved, kubelet.eviction_hard
    reserved = {"cpu": own.cpu, "memory": own.memory, STORAGE: own.ephemeral_storage}[resource]
    left = capacity - (_RESERVED[resource] if reserved is None else reserved)
    if resource in _THRESHOLDS:
        written = eviction.memory_available if resource == "memory" else eviction.node_fs_available
        try:
            left -= _threshold(written, capacity)
        except ValueError:
            # It is not set, or Gardener will refuse it.
            left -= _threshold(_THRESHOLDS[resource], capacity)
    return max(left, Fraction(0))


def _threshold(text: str, capacity: Fraction) -> Fraction:
    if text.endswith("%"):
        return capacity * parse_quantity(text[:-1]) / 100
    return parse_quantity(text)
