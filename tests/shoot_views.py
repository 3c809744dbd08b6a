"""What a shoot's API server shows to `status` and `audit`. Left alone, it is a healthy cluster with two pools."""

import json
from datetime import UTC, datetime

import yaml

from autoscaler_priority.cli.status.cluster import Cluster

PREFIX = "shoot--dev--web"
PUBLISHED = "autoscaler-priority-status"
EXPANDER = "cluster-autoscaler-priority-expander"
AUTOSCALER = "cluster-autoscaler-status"
OURS = f"seed:{PREFIX}/extension-autoscaler-priority-ranking"
RANKING = f"100:\n- '^{PREFIX}-spot-z1$'\n- '^{PREFIX}-spot-z2$'\n10:\n- '^{PREFIX}-cpu-z1$'\n"


def metadata(name, origin=None):
    return {"name": name} | ({"annotations": {"resources.gardener.cloud/origin": origin}} if origin else {})


def config_map(name=EXPANDER, origin=None, **data):
    return {"metadata": metadata(name, origin) | {"namespace": "kube-system"}, "data": data}


def published(text=RANKING, spot=100, **fields):
    pools = [
        {"name": "spot", "priority": spot, "nodeGroups": [f"{PREFIX}-spot-z1", f"{PREFIX}-spot-z2"], "maximum": 10},
        {"name": "cpu", "priority": 10, "nodeGroups": [f"{PREFIX}-cpu-z1"], "maximum": 5},
    ]
    pools = [pool | {"reason": f"priorities[{index}]"} for index, pool in enumerate(pools)]
    return config_map(PUBLISHED, status=json.dumps({"pools": pools} | fields), priorities=text)


def group(name, target=0, health="Healthy", up=None, prefix=PREFIX):
    return {
        "name": f"{prefix}-{name}",
        "health": {"status": health, "cloudProviderTarget": target, "minSize": 0, "maxSize": 5, "lastProbeTime": None},
        "scaleUp": up or {"status": "NoActivity", "backoffInfo": {}},
    }


def autoscaler(*groups, health="Healthy", time="2026-03-01 11:59:55.123456789 +0000 UTC"):
    fields = {"autoscalerStatus": "Running", "clusterWide": {"health": {"status": health}}, "nodeGroups": list(groups)}
    return config_map(AUTOSCALER, status=yaml.dump(fields | {"time": time}))


def node(pool, group=None):
    """Its labels. Kubernetes cuts a generated name to 58 characters before the random part."""
    machine = f"{PREFIX}-{group or pool + '-z1'}-5d8f7-"[:58] + "x2x9k"
    return {"worker.gardener.cloud/pool": pool, "node.gardener.cloud/machine-name": machine}


_PLAN, _LIVE = published(), config_map(priorities=RANKING, origin=OURS)
_REPORT, _NODES = autoscaler(group("spot-z1"), group("spot-z2"), group("cpu-z1", target=1)), [node("cpu")]


def cluster(plan=_PLAN, live=_LIVE, report=_REPORT, nodes=_NODES, *, version="v1.34.3", refused=None):
    found = {obj["metadata"]["name"]: obj for obj in (plan, live, report) if obj}
    return Cluster.of(
        version=version,
        config_maps={name: obj for name, obj in found.items() if name != refused},
        nodes=[{"metadata": {"labels": labels}} for labels in nodes],
        refusals={refused: "403 forbidden"} if refused else {},
        now=datetime(2026, 3, 1, 12, tzinfo=UTC),
    )
