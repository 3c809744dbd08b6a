"""MachineDeployments, cut down to what the features act on. Each is one node group of the autoscaler."""

from typing import NamedTuple

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.kube.objects import Json

# Its entries are <name>~<time>, separated by commas. The machine controller removes those Machines first.
TRIGGER_DELETION = "node.machine.sapcloud.io/trigger-deletion-by-mcm"


class MachineDeployment(NamedTuple):
    """One zone of a pool. The counts in its status are left out, as they change with every Machine."""

    pool: str
    replicas: int = 0
    # Its name changes with whatever makes the pool roll, such as the machine type, the image or a volume.
    machine_class: str = ""
    # The provider's own labels for the zone, such as topology.ebs.csi.aws.com/zone. Every node of the group has them,
    # and so has every node that the autoscaler expects.
    zone_labels: tuple[tuple[str, str], ...] = ()
    has_ready_node: bool = False
    # Some of its Machines are of an earlier template.
    rolling: bool = False
    # The Machines that someone has asked to remove.
    removing: tuple[str, ...] = ()


def read(obj: Json) -> MachineDeployment | None:
    """None is for one that belongs to no pool."""
    pool = obj["metadata"].get("labels", {}).get(POOL_LABEL)
    if not pool:
        return None
    machine = dig(obj, "spec", "template", "spec")
    labels = dig(machine, "nodeTemplate", "metadata", "labels") or {}
    status, triggered = obj.get("status") or {}, dig(obj, "metadata", "annotations", TRIGGER_DELETION) or ""
    return MachineDeployment(
        pool=pool,
        replicas=dig(obj, "spec", "replicas") or 0,
        machine_class=dig(machine, "class", "name") or "",
        zone_labels=tuple(sorted((key, value) for key, value in labels.items() if _names_zone(key))),
        has_ready_node=status.get("readyReplicas", 0) > 0,
        rolling=status.get("updatedReplicas", 0) < status.get("replicas", 0),
        removing=tuple(entry.partition("~")[0] for entry in triggered.split(",") if entry),
    )


def _names_zone(label: str) -> bool:
    return label.startswith("topology.") and label.endswith("/zone")
