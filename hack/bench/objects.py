"""What the two other contenders write. It is what the controller writes, made by the same planner."""

from autoscaler_priority import COMPONENT
from autoscaler_priority.controller import report
from autoscaler_priority.controller.config_map import RANKING
from autoscaler_priority.controller.pod_priorities import CLASSES
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.managed_resource import Content
from autoscaler_priority.kube.objects import EVENTS, Json, timestamp
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.classes.manifest import priority_class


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
    cluster = Cluster.from_json(cluster_json)
    plan = planner.plan(cluster.shoot, section, machine_types=cluster.machine_types)
    contents = [
        Content(RANKING, [plan.config_map]),
        Content(CLASSES, [priority_class(entry) for entry in plan.classes]),
    ]
    done, shoot = report.done(plan, None, applied=True, corrected=[]), cluster.shoot.metadata
    event = EVENTS.new(
        {"generateName": f"{shoot.name}."},
        involvedObject={"kind": "Shoot", "namespace": shoot.namespace, "name": shoot.name, "uid": shoot.uid},
        type="Normal",
        reason="Applied",
        message=done.description,
        source={"component": COMPONENT},
    )
    return {
        "secrets": [content.secret() for content in contents],
        "resources": [content.managed_resource({}) for content in contents],
        "description": done.description,
        "providerStatus": done.provider_status,
        "event": event,
    }
