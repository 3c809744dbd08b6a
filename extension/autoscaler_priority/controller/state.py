"""What the controller keeps in an Extension's status.state, which outlives restarts and migrations."""

from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, Field, SerializeAsAny
from pydantic_core import from_json, to_json

from autoscaler_priority import API_GROUP, API_VERSION
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.landscape import PAUSE_IMAGE, Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.api.status import Record
from autoscaler_priority.features.hooks import FeatureState
from autoscaler_priority.gardener.cluster import Cluster
from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube import merge_patch
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.rollout.inventory import Inventory
from autoscaler_priority.rollout.refusals import Refusal


class Cause(StrEnum):
    """Why a plan differs from the last one that was applied."""

    SECTION_ADDED = "SectionAdded"
    SECTION_EDITED = "SectionEdited"
    DEFAULT = "Default"
    SHOOT_EDITED = "ShootEdited"
    PRICES = "Prices"
    PRICES_OR_RELEASE = "PricesOrRelease"
    LANDSCAPE = "Landscape"
    MIGRATION = "Migration"
    REPAIR = "Repair"


class AcceptedInputs(Record):
    """All that a plan was made from, fixed when gardenlet asked.

    The Cluster runs ahead of the Extension, and the operator's settings change at any hour. A reconcile
    that nobody asked for plans from this instead, so it can never roll out a part of something new.
    """

    request: str
    # As JSON text, since the API server would drop nulls and sort keys: the Shoot, its section, and the operator's.
    shoot_json: str
    section_json: str = "null"
    default_json: str = "null"
    machine_types: tuple[Json, ...] = ()
    prices: dict[str, str] = {}  # noqa: RUF012
    pause_image: str = PAUSE_IMAGE
    # gardenlet asked although the Shoot was annotated to be ignored, so it does not obey that.
    despite_ignore: bool = False

    @classmethod
    def of(cls, extension: Extension, cluster: Cluster, landscape: Landscape, before: Self | None) -> Self:
        shoot, section = cluster.shoot, extension.provider_config
        default = landscape.default_config if section is None else None
        if section is None and landscape.default_config_unreadable and before:
            default = before.default_config
        # A server that has started on a broken file must not reorder pools, so the shoot keeps its prices.
        operator = before.landscape(shoot) if landscape.prices_unreadable and before else landscape
        listed = operator.default_prices.get(shoot.spec.provider.type, {}).get(shoot.spec.region, {})
        used = sorted({pool.machine.type for pool in shoot.workers})
        return cls(
            request=request_of(extension),
            shoot_json=to_json(_trimmed(shoot)).decode(),
            section_json=to_json(section).decode(),
            machine_types=tuple(merge_patch.as_stored(dump(entry)) for entry in cluster.machine_types.values()),
            default_json=to_json(default).decode(),
            prices={name: str(price) for name in used if (price := listed.get(name)) is not None},
            pause_image=landscape.pause_image,
            despite_ignore=cluster.ignored,
        )

    @property
    def shoot(self) -> Any:
        return from_json(self.shoot_json)

    @property
    def section(self) -> Any:
        return from_json(self.section_json)

    @property
    def default_config(self) -> Any:
        return from_json(self.default_json)

    @property
    def effective_section(self) -> Any:
        return self.default_config if self.section is None else self.section

    @property
    def ranking_prices(self) -> dict[str, str]:
        """The operator's prices, if the order of growth depends on them."""
        return self.prices if dig(self.effective_section, "cheapestFirst") is not None else {}

    def types(self) -> dict[str, MachineType]:
        return {entry["name"]: MachineType.model_validate(entry) for entry in self.machine_types}

    def landscape(self, shoot: Shoot) -> Landscape:
        prices = {name: Decimal(price) for name, price in self.prices.items()}
        return Landscape(
            default_prices={shoot.spec.provider.type: {shoot.spec.region: prices}},
            default_config=self.default_config,
            pause_image=self.pause_image,
        )


class State(Record):
    """The controller's memory of one shoot. migrations.py reads it."""

    # Of the last section that could be interpreted.
    accepted: AcceptedInputs | None = Field(default=None, alias="basis")
    # These stay until the owner has been told.
    causes: tuple[Cause, ...] = ()
    # What leaves the section stays in the shoot. An earlier section's Keep holds until its successor is applied.
    keep: bool = False
    refusals: tuple[Refusal, ...] = ()
    # See gardener/turns.py.
    turn_until: datetime | None = None
    # By the feature's name. A state that is at its defaults is left out.
    features: dict[str, SerializeAsAny[FeatureState]] = {}  # noqa: RUF012

    # It is always current, since gardenlet may save this state before it asks us to migrate. None if nothing is known.
    inventory: Inventory | None = None
    # The uid of the Extension beside which the inventory's ManagedResources are.
    holder: str = ""
    # The entries that came from another seed, and that no ManagedResource here tracks yet.
    inherited: tuple[str, ...] = ()

    @property
    def inheritance(self) -> Inventory:
        return {name: left for name, left in (self.inventory or {}).items() if name in self.inherited}

    def updated(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def as_json(self) -> Json:
        return {"apiVersion": API_VERSION, "kind": "PriorityState"} | dump(self)


def request_of(extension: Extension) -> str:
    return f"{extension.uid}/{extension.generation}/{extension.timestamp}"


def _trimmed(shoot: Shoot) -> Json:
    """Without what can be large and is not ours. The places of extensions stay, for the paths of findings."""
    kept = dump(shoot, exclude={"spec": {"extensions": {"__all__": {"provider_config"}}}})
    annotations = kept.get("metadata", {}).pop("annotations", {})
    if ours := {key: value for key, value in annotations.items() if key.startswith(API_GROUP)}:
        kept["metadata"]["annotations"] = ours
    return kept


def dump(model: BaseModel, exclude: Any = None) -> Json:
    """Every optional field defaults to None, so this holds no null, which a merge patch could not store."""
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=exclude)
