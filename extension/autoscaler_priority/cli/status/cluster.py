"""A shoot as its own API server shows it, where there is no Shoot object to ask."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from itertools import product
from typing import Self

from autoscaler_priority.api.base import dig
from autoscaler_priority.api.names import POOL_LABEL
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import EXPECTED_KEY, STATUS_CONFIG_MAP, STATUS_KEY, PriorityStatus
from autoscaler_priority.cli.status import autoscaler_status
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.manifests.handmade.review import Review, review
from autoscaler_priority.planning.expander import CONFIG_MAP_NAME
from autoscaler_priority.planning.findings import Code, Finding, quote, warning
from autoscaler_priority.planning.managed_resource import ORIGIN, OUR_ORIGIN
from autoscaler_priority.planning.node_groups import NodeGroups

# All are in kube-system.
CONFIG_MAPS = (STATUS_CONFIG_MAP, CONFIG_MAP_NAME, autoscaler_status.NAME)
NODES = "nodes"

# Every shoot's name starts with this and a dash, so no pattern is taken for another cluster's.
_ANY_SHOOT = "shoot-"
_MACHINE_LABEL = "node.gardener.cloud/machine-name"
# The autoscaler writes its status after each scan, so every 10 s by default.
_STALE = timedelta(minutes=10)
_WITHOUT = {
    STATUS_CONFIG_MAP: "reasons, demotions, drift and the expander setting are unknown",
    CONFIG_MAP_NAME: "the order that the cluster follows was not checked",
    autoscaler_status.NAME: "back-off is unknown, and a pool without nodes may be missing here",
    NODES: "nodes are not counted",
}


@dataclass(frozen=True, kw_only=True)
class Cluster:
    """The sources that `status` and `audit` join. Any of them may be missing."""

    version: str
    plan: PriorityStatus | None
    # The text that the expander's ConfigMap should hold, if the extension writes it.
    expected: str | None
    expander: Json | None
    autoscaler: autoscaler_status.Report | None
    # The labels of each Node.
    nodes: Sequence[Mapping[str, str]] | None
    # The placeholders' Deployments. None if they cannot be read.
    headroom: Sequence[Json] | None = ()
    server: str = ""
    # The findings about sources that cannot be used, by source, and about those that do not exist.
    unreadable: Mapping[str, Finding] = field(default_factory=dict)
    absent: Sequence[Finding] = ()

    @classmethod
    def of(
        cls,
        *,
        version: str,
        config_maps: Mapping[str, Json],
        nodes: Sequence[Json],
        refusals: Mapping[str, str],
        now: datetime,
        headroom: Sequence[Json] | None = (),
        server: str = "",
    ) -> Self:
        """`refusals` has the API server's words for each source that it did not hand out."""
        causes = {source: f"cannot be read ({words})" for source, words in refusals.items()}
        data = {name: obj.get("data") or {} for name, obj in config_maps.items()}
        plan = report = None
        if STATUS_CONFIG_MAP in data:
            try:
                plan = PriorityStatus.model_validate_json(data[STATUS_CONFIG_MAP].get(STATUS_KEY, ""))
            except ValueError:
                causes[STATUS_CONFIG_MAP] = "holds no status that this release can read"
        if autoscaler_status.NAME in data:
            try:
                report = autoscaler_status.read(data[autoscaler_status.NAME].get("status", ""))
            except ValueError as fault:
                causes[autoscaler_status.NAME] = str(fault)
        unreadable = {source: _unavailable(source, cause) for source, cause in causes.items()}
        if report and report.time and now - report.time > _STALE:
            message = (
                f"the autoscaler last reported at {report.time.isoformat()}, "
                "so it may be down, and the pool states may be outdated"
            )
            unreadable[autoscaler_status.NAME] = warning(Code.SOURCE_UNAVAILABLE, (), message)
        hints = {
            STATUS_CONFIG_MAP: "the extension is not enabled, or has not run yet",
            autoscaler_status.NAME: "the cluster autoscaler is not running",
        }
        return cls(
            version=version,
            plan=plan,
            expected=data.get(STATUS_CONFIG_MAP, {}).get(EXPECTED_KEY),
            expander=config_maps.get(CONFIG_MAP_NAME),
            autoscaler=report,
            nodes=None if NODES in refusals else [node["metadata"].get("labels") or {} for node in nodes],
            headroom=headroom,
            server=server,
            unreadable=unreadable,
            absent=[
                _unavailable(name, f"does not exist ({hint})")
                for name, hint in hints.items()
                if name not in {*data, *refusals}
            ],
        )

    @property
    def name(self) -> str:
        """The Shoot's namespace and name, or else what comes closest."""
        metadata = dig(self.plan.shoot, "metadata") if self.plan else None
        if dig(metadata, "name"):
            return f"{dig(metadata, 'namespace')}/{dig(metadata, 'name')}"
        return self.technical_id or self.server

    @cached_property
    def node_counts(self) -> Counter[str]:
        return Counter(labels[POOL_LABEL] for labels in self.nodes or () if labels.get(POOL_LABEL))

    @cached_property
    def technical_id(self) -> str | None:
        """The prefix of node group names, if the pool of some group is known."""
        # A zone's suffix may itself look like a pool's name, so the usual ones go first.
        for suffix, (group, pool) in product((r"-z\d+", "", "-.+"), self._named_groups.items()):
            if found := re.fullmatch(f"(.+)-{re.escape(pool)}{suffix}", group):
                return found[1]
        return None

    @cached_property
    def groups(self) -> NodeGroups:
        """Every pool that some source names, with its node groups. Where none is known, the usual name stands in."""
        prefix = self.technical_id or _ANY_SHOOT
        return {name: groups or (f"{prefix}-{name}-z1",) for name, groups in self.known_groups.items()}

    @cached_property
    def known_groups(self) -> NodeGroups:
        listed = self.autoscaler.groups if self.autoscaler else ()
        others = {*listed, *map(self._group, self.nodes or ())} - {""}
        pool_of = {group: self._guess_pool(group) for group in others} | self._named_groups
        names = {*pool_of.values(), *self.node_counts, *(pool.name for pool in (self.plan.pools if self.plan else ()))}
        return {name: tuple(sorted(group for group in pool_of if pool_of[group] == name)) for name in sorted(names)}

    @cached_property
    def review(self) -> Review | None:
        """What the autoscaler makes of the expander's ConfigMap."""
        if self.expander is None:
            return None
        workers = [{"name": name, "maximum": 1} for name in self.groups]
        shoot = {
            "spec": {"kubernetes": {"version": self.version}, "provider": {"workers": workers}},
            "status": {"technicalID": self.technical_id or _ANY_SHOOT},
        }
        return review(self.expander, Shoot.model_validate(shoot), self.groups)

    @cached_property
    def _named_groups(self) -> dict[str, str]:
        """The pool of each group for which a source states it."""
        seen = {self._group(labels): labels.get(POOL_LABEL, "") for labels in self.nodes or ()}
        return {group: pool for group, pool in seen.items() if group and pool} | self._planned_groups

    @cached_property
    def _planned_groups(self) -> dict[str, str]:
        return {group: pool.name for pool in (self.plan.pools if self.plan else ()) for group in pool.node_groups}

    def _guess_pool(self, group: str) -> str:
        name = re.sub(r"-z\d+$", "", group)
        if self.technical_id:
            return name.removeprefix(f"{self.technical_id}-")
        return max((pool for pool in self.node_counts if name.endswith(f"-{pool}")), key=len, default=name)

    def _group(self, labels: Mapping[str, str]) -> str:
        """A machine is named after its node group, a template hash and a random part. Long names lose the hash."""
        machine = labels.get(_MACHINE_LABEL, "")
        known = [*self._planned_groups, *(self.autoscaler.groups if self.autoscaler else ())]
        if len(machine) >= 63 and (fitting := [name for name in known if machine.startswith(f"{name}-"[:58])]):
            return max(fitting, key=len)
        return machine.rsplit("-", 2)[0]


def _unavailable(source: str, cause: str) -> Finding:
    subject = "the list of Nodes" if source == NODES else f"the ConfigMap kube-system/{source}"
    code = Code.CONFIG_MAP_UNREADABLE if source == CONFIG_MAP_NAME else Code.SOURCE_UNAVAILABLE
    return warning(code, (), f"{subject} {cause}, so {_WITHOUT[source]}")


def is_ours(obj: Json) -> bool:
    return OUR_ORIGIN in (obj["metadata"].get("annotations") or {}).get(ORIGIN, "")


def last_writer(obj: Json, *field_path: str) -> str | None:
    """Who last set a field, and when. The API server records programs, not users."""

    def holds(entry: Json) -> bool:
        fields = entry.get("fieldsV1")
        for step in field_path:
            fields = (fields or {}).get(f"f:{step}")
        return fields is not None

    entries = filter(holds, obj["metadata"].get("managedFields") or ())
    if not (last := max(entries, key=lambda entry: entry.get("time", ""), default=None)):
        return None
    return quote(last.get("manager", "")) + (f" at {last['time']}" if "time" in last else "")
