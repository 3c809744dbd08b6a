"""What one webhook call does to a pod, and its spelling as a URL path.

Shoots store these URLs, so every later release must go on reading `v1`.
"""

import re
from dataclasses import dataclass
from typing import Self

from autoscaler_priority import API_GROUP

ROUTE = "/pods/v1"
# The annotation on a pod that says what the rules changed.
CHANGED = f"{API_GROUP}/changed"

_PATH = re.compile(
    ROUTE
    + r"(?:/class=(?P<name>[a-z0-9][-a-z0-9.]{0,252})(?P<keep>/keep-own)?)?(?P<spread>/spread)?"
    + r"(?P<tolerate>/control-plane)?(?:/cpu=(?P<cpu>[0-9]{1,7})m)?(?:/rule=(?P<rule>[0-9]{1,4}))?"
)


@dataclass(frozen=True, kw_only=True)
class PodAction:
    """The changes of one webhook call."""

    priority_class_name: str | None = None
    keep_own_class: bool = False
    spread: bool = False
    tolerate_control_plane: bool = False
    cpu_millicores: int | None = None
    # The index in `workloads`, for the annotation.
    rule: int | None = None

    @property
    def path(self) -> str:
        return (
            ROUTE
            + (f"/class={self.priority_class_name}" if self.priority_class_name else "")
            + ("/keep-own" if self.priority_class_name and self.keep_own_class else "")
            + ("/spread" if self.spread else "")
            + ("/control-plane" if self.tolerate_control_plane else "")
            + (f"/cpu={self.cpu_millicores}m" if self.cpu_millicores is not None else "")
            + (f"/rule={self.rule}" if self.rule is not None else "")
        )

    @classmethod
    def from_path(cls, path: str) -> Self | None:
        if not (match := _PATH.fullmatch(path)):
            return None
        return cls(
            priority_class_name=match["name"],
            keep_own_class=bool(match["keep"]),
            spread=bool(match["spread"]),
            tolerate_control_plane=bool(match["tolerate"]),
            cpu_millicores=int(match["cpu"]) if match["cpu"] else None,
            rule=int(match["rule"]) if match["rule"] else None,
        )
