"""The Seed's emergency stop. gardenlet writes no Cluster while it is on, so only the garden shows it."""

import asyncio
import contextlib
from collections.abc import Callable

from autoscaler_priority.gardener.resources import EMERGENCY_STOP, SEEDS, is_true, of_seed
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key

# A garden that is down must not stop repairs and demotions.
_PATIENCE = 3


class EmergencyStop:
    """Counts as off for as long as the garden has not answered."""

    def __init__(self, garden: Client, seed: str, on_change: Callable[[], None]) -> None:
        self._key = Key("", seed)
        self._known = asyncio.Event()
        self._seeds = Informer(
            garden, SEEDS, _stopped, lambda *_: on_change(), query=of_seed(seed), metadata_only=True, optional=True
        )

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._seeds.run())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await self._seeds.synced.wait()
            self._known.set()

    async def is_on(self) -> bool:
        await self._known.wait()
        return bool(self._seeds.get(self._key))


def _stopped(obj: Json) -> bool | None:
    return is_true(obj["metadata"].get("annotations", {}).get(EMERGENCY_STOP)) or None
