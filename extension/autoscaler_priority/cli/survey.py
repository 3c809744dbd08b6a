"""Reads from a shoot what `audit` judges."""

from collections.abc import Sequence

from autoscaler_priority.inspection import audit
from autoscaler_priority.inspection.audit import Workload
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import CONFIG_MAPS, NODES, PODS, Resource
from autoscaler_priority.planning.findings import Code, Finding, warning
from autoscaler_priority.planning.ranking.expander import CONFIG_MAP_NAME, CONFIG_MAP_NAMESPACE

_KINDS = [Resource("apps/v1", kind, f"{kind.lower()}s") for kind in ("Deployment", "StatefulSet", "DaemonSet")]


async def survey(kubeconfig: str, namespaces: Sequence[str]) -> tuple[list[Workload], list[Finding]]:
    client = await connect("shoot", kubeconfig)
    try:
        workloads = []
        for namespace in namespaces:
            pods = await client.items(PODS.path(namespace))
            for resource in _KINDS:
                workloads += [
                    audit.judge_workload(resource.kind, obj, pods)
                    for obj in await client.items(resource.path(namespace))
                ]
        return workloads, await _judge_config_map(client)
    finally:
        await client.close()


async def _judge_config_map(client: Client) -> list[Finding]:
    try:
        config_map = await client.find(CONFIG_MAPS.path(CONFIG_MAP_NAMESPACE, CONFIG_MAP_NAME))
        status = await client.find(CONFIG_MAPS.path(CONFIG_MAP_NAMESPACE, "cluster-autoscaler-status"))
        nodes = await client.items(NODES.path(), metadata_only=True)
    except ApiError as error:
        # Someone who may read only their own namespaces still gets the rest of the audit.
        if error.status != 403:
            raise
        return [warning(Code.CONFIG_MAP_UNREADABLE, (), f"not judged: {error}")]
    version = (await client.get("/version"))["gitVersion"]
    return list(audit.judge_config_map(config_map, version, nodes, status))
