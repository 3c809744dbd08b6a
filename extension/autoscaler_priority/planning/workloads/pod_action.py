"""What one webhook call does to a pod, and its spelling as a URL path.

Shoots store these URLs, so every later release must go on reading `v1`.
"""

import re
from dataclasses import dataclass
from typing import Self

ROUTE = "/pods/v1"

_PATH = re.compile(
    ROUTE
    + r"(?:/class=(?P<name>[a-z0-9][-a-z0-9.]{0,252}))?(?P<spread>/spread)?"
    + r"(?P<tolerate>/control-plane)?(?:/cpu=(?P<cpu>[0-9]{1,7})m)?"
)


@dataclass(frozen=True, kw_only=True)
class PodAction:
    priority_class_name: str | None = None
    spread: bool = False
    tolerate_control_plane: bool = False
    cpu_millicores: int | None = None

    @property
    def path(self) -> str:
        return (
            ROUTE
            + (f"/class={self.priority_class_name}" if self.priority_class_name else "")
            + ("/spread" if self.spread else "")
            + ("/control-plane" if self.tolerate_control_plane else "")
            + (f"/cpu={self.cpu_millicores}m" if self.cpu_millicores is not None else "")
        )

    @classmethod
    def from_path(cls, path: str) -> Self | None:
        if not (match := _PATH.fullmatch(path)):
            return None
        return cls(
            priority_class_name=match["name"],
            spread=bool(match["spread"]),
            tolerate_control_plane=bool(match["tolerate"]),
            cpu_millicores=int(match["cpu"]) if match["cpu"] else None,
        )
