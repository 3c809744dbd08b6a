"""Why a plan differs from the one before, for the Event that tells a Shoot's owner. Pure."""

from collections.abc import Iterable, Iterator

from autoscaler_priority.controller.state import AcceptedInputs, Cause
from autoscaler_priority.gardener.extension import Extension, Operation

_WORDS = {
    Cause.SECTION_ADDED: "the section is new",
    Cause.SECTION_EDITED: "an edit of the section",
    Cause.DEFAULT: "the operator's default section",
    Cause.SHOOT_EDITED: "an edit of the Shoot",
    Cause.PRICES: "new prices from the operator",
    Cause.PRICES_OR_RELEASE: "new prices from the operator, or a correction by the extension",
    Cause.LANDSCAPE: "a change of the CloudProfile or of the pause image",
    Cause.MIGRATION: "a migration to another seed",
    Cause.REPAIR: "an earlier error is resolved",
}


def in_words(causes: Iterable[Cause]) -> list[str]:
    return [_WORDS[cause] for cause in causes]


def of_request(extension: Extension, old: AcceptedInputs | None, new: AcceptedInputs) -> Iterator[Cause]:
    if old:
        yield from _differences(old, new)
    elif new.default_config is not None:
        yield Cause.DEFAULT
    elif extension.observed_generation != extension.generation:
        yield Cause.SECTION_EDITED if extension.provider_status else Cause.SECTION_ADDED
    elif new.ranking_prices:
        # An earlier release has applied this very section, and did not store its prices.
        yield Cause.PRICES_OR_RELEASE
    if extension.operation is Operation.RESTORE:
        yield Cause.MIGRATION
    if extension.last_error is not None:
        yield Cause.REPAIR


def _differences(old: AcceptedInputs, new: AcceptedInputs) -> Iterator[Cause]:
    spec, old_spec = new.shoot.get("spec", {}), old.shoot.get("spec", {})
    edited = any(spec.get(field) != old_spec.get(field) for field in ("provider", "kubernetes"))
    if new.section != old.section:
        yield Cause.SECTION_EDITED
    elif new.default_config != old.default_config:
        yield Cause.DEFAULT
    if edited:
        yield Cause.SHOOT_EDITED
    # An edit can bring prices into play, or out of it.
    same_use = not edited and new.effective_section == old.effective_section
    prices, old_prices = new.ranking_prices, old.ranking_prices
    compared = {*prices, *old_prices} if same_use else prices.keys() & old_prices.keys()
    if any(prices.get(name) != old_prices.get(name) for name in compared):
        yield Cause.PRICES
    if (new.machine_types != old.machine_types and not edited) or new.pause_image != old.pause_image:
        yield Cause.LANDSCAPE
