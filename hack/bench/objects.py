"""What the two other contenders write. It is what the controller writes, made by the same planner."""

from autoscaler_priority import COMPONENT
from autoscaler_priority.controller import report
from autoscaler_priority.controller.plans import Planned
from autoscaler_priority.controller.state import digest
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.managed_resource import new_resource, new_secret
from autoscaler_priority.kube.objects import EVENTS, Json, timestamp
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.rollout import next_steps
from autoscaler_priority.planning.steps import Wanted


def last_operation(state: str, description: str) -> Json:
    progress = 100 if state == "Succeeded" else 1
    return {
        "type": "Create",
        "state": state,
        "progress": progress,
        "description": description,
        "lastUpdateTime": timestamp(),
    }


def bodies(cluster_json: Json, section: Json) -> Json:
    shoot = Cluster.from_json(cluster_json).shoot
    plan = planner.plan(shoot, section)
    planned = Planned(shoot=shoot, plan=plan, corrected=(), checksum=digest(plan.manifests()))
    status = report.status(planned, plan, ())
    bundles = (*plan.bundles, report.published(status, plan))
    steps = next_steps(Wanted(config_map=plan.config_map, classes=plan.classes, bundles=bundles), {})
    description, shoot = f"Applied {report.summary(plan)}", shoot.metadata
    event = EVENTS.new(
        {"generateName": f"{shoot.name}."},
        involvedObject={"kind": "Shoot", "namespace": shoot.namespace, "name": shoot.name, "uid": shoot.uid},
        type="Normal",
        reason="Applied",
        message=description,
        source={"component": COMPONENT},
    )
    return {
        "secrets": [new_secret(step.bundle.name, step.bundle.digest, step.bundle.files) for step in steps],
        "resources": [new_resource(step.bundle.name, step.bundle.digest, step.state.annotations()) for step in steps],
        "description": description,
        "providerStatus": status.model_dump(mode="json", by_alias=True, exclude_none=True),
        "event": event,
    }
