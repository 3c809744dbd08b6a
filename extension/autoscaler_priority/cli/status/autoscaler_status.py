"""Reads the autoscaler's status ConfigMap, which is YAML from Kubernetes 1.30 on, and plain text before that."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import yaml

from autoscaler_priority.api.base import ForeignModel, empty

NAME = "cluster-autoscaler-status"

_TIME = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)(?:\.\d+)? ([-+]\d{4})")


class _Registered(ForeignModel):
    total: int | None = None


class _NodeCounts(ForeignModel):
    registered: _Registered = empty(_Registered)


class _Health(ForeignModel):
    node_counts: _NodeCounts = empty(_NodeCounts)
    min_size: int = 0
    status: str = ""
    cloud_provider_target: int = 0
    max_size: int | None = None


class _Backoff(ForeignModel):
    error_code: str = ""
    error_message: str = ""


class _ScaleUp(ForeignModel):
    status: str = ""
    backoff_info: _Backoff = empty(_Backoff)


class Group(ForeignModel):
    """One node group, which is one zone of a pool."""

    name: str = ""
    health: _Health = empty(_Health)
    scale_up: _ScaleUp = empty(_ScaleUp)

    @property
    def full(self) -> bool:
        return self.health.max_size is not None and self.health.cloud_provider_target >= self.health.max_size

    @property
    def hindrance(self) -> str:
        """Why the autoscaler passes over the group for now, if it does."""
        if "Unhealthy" in (self.health.status, self.scale_up.status):
            # The autoscaler also calls a group unhealthy whose nodes have never come.
            registered, minimum = self.health.node_counts.registered.total, self.health.min_size
            if registered is not None and registered < minimum:
                return f"only {registered} of its minimum of {minimum} nodes have joined"
            return "too many nodes are not ready"
        if self.scale_up.status == "Backoff":
            info = self.scale_up.backoff_info
            return ": ".join(filter(None, (info.error_code, info.error_message))) or "a scale-up failed"
        return ""


class _ClusterWide(ForeignModel):
    health: _Health = empty(_Health)


class _Document(ForeignModel):
    time: str = ""
    cluster_wide: _ClusterWide = empty(_ClusterWide)
    node_groups: tuple[Group, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Report:
    """What the autoscaler saw in its latest scan."""

    groups: Mapping[str, Group]
    # With too many unready nodes in the whole cluster, it adds none.
    halted: bool
    time: datetime | None


def read(text: str) -> Report:
    """Raises ValueError, with words that follow the ConfigMap's name."""
    try:
        older = re.search("^Cluster-wide:$", text, re.MULTILINE)
        # BaseLoader leaves every scalar as text, so a cloud's error code of 429 is no number.
        document = _Document.model_validate(_from_text(text) if older else yaml.load(text, yaml.BaseLoader))
    except (ValueError, yaml.YAMLError, RecursionError):
        document = _Document()
    if not document.node_groups:
        starting = "Initializing" in text
        raise ValueError(
            "says that the autoscaler is starting" if starting else "lists no node groups that can be read"
        )
    return Report(
        groups={group.name: group for group in document.node_groups if group.name},
        halted=document.cluster_wide.health.status == "Unhealthy",
        time=_time(document.time),
    )


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat("".join(found.groups())) if (found := _TIME.search(text)) else None
    except ValueError:
        return None


def _from_text(text: str) -> dict[str, Any]:
    head, *groups = re.split(r"^ *Name: +", text, flags=re.MULTILINE)
    return {
        "time": head,
        "clusterWide": _conditions(head),
        "nodeGroups": [{"name": group.partition("\n")[0].strip(), **_conditions(group)} for group in groups],
    }


def _conditions(text: str) -> dict[str, Any]:
    states = dict(re.findall(r"^ *(Health|ScaleUp): +(\w+)", text, re.MULTILINE))
    sizes = dict(re.findall(r"\b(cloudProviderTarget|minSize|maxSize|registered)=(\d+)", text))
    counts = {"registered": {"total": sizes.pop("registered", None)}}
    health = {"status": states.get("Health"), "nodeCounts": counts, **sizes}
    return {"health": health, "scaleUp": {"status": states.get("ScaleUp")}}
