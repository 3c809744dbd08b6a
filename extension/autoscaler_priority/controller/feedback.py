"""Tells a shoot owner at once what will become of an edit. It records Events and changes nothing."""

from collections.abc import Callable

from pydantic import ValidationError

from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.gardener.events import Notice, Recorder
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.findings import summarize

_WHEN = "it takes effect with the Shoot's next reconcile, which may wait for the maintenance window"


class Feedback:
    def __init__(
        self, garden: Client, seed: str, extension_in: Callable[[str], Extension | None], events: Recorder
    ) -> None:
        self._extension_in = extension_in
        self._events = events
        # The seed authorizer allows a list or watch only with this selector.
        query = {"labelSelector": f"name.seed.gardener.cloud/{seed}=true"}
        self.shoots = Informer(garden, SHOOTS, _project, self._on_shoot, query=query, optional=True)

    def _on_shoot(self, key: Key, old: Shoot | None, new: Shoot | None) -> None:
        if new is None or new.metadata.deletion_timestamp:
            return
        extension, entry = self._extension_in(new.control_plane_namespace), new.entry
        section = entry.provider_config if entry else None
        if extension and not extension.deleting:
            pending = (section or {}) != (extension.provider_config or {}) or bool(old and old.entry and not entry)
        else:
            pending = entry is not None
        # On first sight, an Extension that matches has spoken for itself, and a new Shoot needs no notice.
        edited = old.entry != entry if old else extension is not None

        if entry and (pending or old):
            errors = planner.plan(new, section).errors
            if errors:
                message = f"The autoscaler-priority section has errors: {summarize(errors)}"
                self._events.remind(new, Notice("SectionInvalid", message, warning=True))
                return
        if pending and edited:
            message = f"The autoscaler-priority section was {'changed' if entry else 'removed'}; {_WHEN}"
            self._events.record(new, Notice("RolloutPending", message))


def _project(obj: Json) -> Shoot | None:
    try:
        shoot = Shoot.model_validate(obj)
    except ValidationError:
        return None
    # Other extensions' settings can be large. Their places are kept, for the paths of findings.
    entries = tuple(entry if entry is shoot.entry else type(entry)() for entry in shoot.spec.extensions)
    return shoot.model_copy(update={"spec": shoot.spec.model_copy(update={"extensions": entries})})
