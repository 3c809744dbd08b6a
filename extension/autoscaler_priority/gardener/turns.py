"""Limits how many of a seed's shoots are disrupted at a time."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property

from autoscaler_priority.api.base import dig
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.objects import whole_seconds


class Turns:
    """A shoot needs a turn to evict pods. A turn expires, so a shoot that is stuck or paused holds up no other."""

    def __init__(self, most: int, extensions: Callable[[], Iterable[Extension]]) -> None:
        self._most = most
        self._extensions = extensions

    @cached_property
    def _ends(self) -> dict[str, datetime]:
        """When each namespace's turn expires. A new leader starts from what is stored in the Extensions' states."""
        stored = {extension.key.namespace: dig(extension.state, "turnUntil") for extension in self._extensions()}
        return {namespace: whole_seconds(end) for namespace, end in stored.items() if isinstance(end, str)}

    def is_free(self, namespace: str, now: datetime) -> bool:
        return sum(end > now for other, end in self._ends.items() if other != namespace) < self._most

    def note(self, namespace: str, until: datetime | None) -> None:
        """Take, extend or end a turn. Do not await between `is_free` and this, or two workers could take the last."""
        if until:
            self._ends[namespace] = until
        else:
            self._ends.pop(namespace, None)
