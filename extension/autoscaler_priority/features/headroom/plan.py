"""What headroom adds to a plan."""

from autoscaler_priority.features.headroom import checks, placeholders
from autoscaler_priority.planning.findings import SECTION, Code, Finding, Path, error, quote, unknown_pool
from autoscaler_priority.planning.inputs import Inputs
from autoscaler_priority.planning.managed_resource import ManagedResource, check_size
from autoscaler_priority.planning.result import Plan

HEADROOM = "headroom"
PATH: Path = (*SECTION, "headroom")


def plan(inputs: Inputs, result: Plan) -> Plan:
    if not inputs.section.config.headroom:
        return result
    rooms = checks.room_by_pool(inputs.shoot, inputs.machine_types or {})
    pools = {pool.name: pool for pool in inputs.shoot.workers}
    findings: list[Finding] = []
    first_index: dict[str, int] = {}
    deployments = []
    for index, entry in inputs.section.headroom.items():
        path = (*PATH, index)
        if (first := first_index.setdefault(entry.name, index)) != index:
            message = f"headroom[{first}] already has the name {quote(entry.name)}; remove or rename one"
            findings.append(error(Code.INVALID_VALUE, (*path, "name"), message, subject=entry.name))
        findings += checks.check_requests(entry, path)
        if entry.pool and entry.pool not in pools:
            # The controller tolerates this error. The entry is left out, or it would buy nodes in another pool.
            findings.append(unknown_pool(entry.pool, pools, (*path, "pool")))
            continue
        pool = pools[entry.pool] if entry.pool else None
        findings += checks.check_fit(entry, [pool] if pool else inputs.shoot.workers, rooms, path)
        deployments.append(placeholders.deployment(entry, pool, inputs.landscape.pause_image))
    # A shoot without workers serves no Deployments.
    if not deployments or not pools:
        return result.adding(findings)
    if any(entry.most_replicas for entry in inputs.section.config.headroom):
        findings += checks.check_displacing(inputs.section.classes)
    # Ready must not wait for placeholders, because a new shoot gets its nodes only afterwards.
    resource = ManagedResource(HEADROOM, (placeholders.priority_class(), *deployments), gates_ready=False)
    return result.adding([*findings, *check_size(resource.objects, PATH)], [resource])
