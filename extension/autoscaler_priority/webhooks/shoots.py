"""Admission of Shoots: turns the priority expander on, and refuses the errors that a request introduces."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from aiohttp import web

from autoscaler_priority import EXTENSION_TYPE
from autoscaler_priority.api.base import dig
from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.features.classes import plan as classes
from autoscaler_priority.gardener.resources import ENABLED_LABEL, OPERATION_ANNOTATION
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning import autoscaler, defaults, deletion_policy, planner
from autoscaler_priority.planning.findings import Code, Finding, quote, summarize, warning
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.webhooks.costly import in_turn
from autoscaler_priority.webhooks.review import AdmissionResponse, answer, pointer, put

MUTATE_PATH = "/webhooks/mutate"
VALIDATE_PATH = "/webhooks/validate"

_ANNOTATIONS = ("metadata", "annotations")
_EXTENSIONS = ("spec", "extensions")

_MOST_WARNINGS = 20
# Past 4,096 characters in all, the API server cuts each warning to 256, and the fix comes last.
# The rest is left for Gardener's own warnings.
_WARNING_CHARACTERS = 3500


def routes(landscape: Callable[[], Landscape]) -> list[web.RouteDef]:
    async def on_mutate(request: web.Request) -> web.Response:
        handler = partial(mutate, default_config=landscape().default_config)
        return await answer(request, "mutate-shoots", partial(in_turn, handler))

    async def on_validate(request: web.Request) -> web.Response:
        settings = landscape()
        handler = partial(validate, default_prices=settings.default_prices, default_config=settings.default_config)
        return await answer(request, "validate-shoots", partial(in_turn, handler))

    return [web.post(MUTATE_PATH, on_mutate), web.post(VALIDATE_PATH, on_validate)]


def mutate(asked: Json, default_config: Any = None) -> AdmissionResponse:
    """Put `priority` first among the Shoot's expanders if it gets a ranking, and keep `defaults.MARK` up to date."""
    if not _is_editable(asked):
        return AdmissionResponse()
    shoot = Shoot.model_validate(asked["object"])
    default_ranks = defaults.ranks(default_config)
    # The mark stays while the default is absent or unreadable. Once removed, it could never be set again, since the
    # expander is on by then and looks like the owner's.
    marked = _stays_marked(asked, shoot)
    if shoot.section is not None:
        gets_ranking = _changes_spec(asked) and parse_section(shoot.section).ranks
    else:
        gets_ranking = default_ranks and _takes_default_ranking(asked, shoot, marked=marked)
    patch = []
    chain = autoscaler.chain_with_priority(shoot)
    # Gardener refuses autoscaler settings on a workerless Shoot.
    if gets_ranking and shoot.workers and chain != ",".join(shoot.expanders):
        patch.append(put(asked["object"], autoscaler.EXPANDER, chain))
        if default_ranks and "priority" not in shoot.expanders and _may_be_marked(shoot):
            marked = True
    return AdmissionResponse(patch=[*patch, *_mark(asked, shoot, marked=marked)])


def _takes_default_ranking(asked: Json, shoot: Shoot, *, marked: bool) -> bool:
    """Whether this request may turn the expander on for the operator's default."""
    owner_ranks = shoot.has_native_priorities or ("priority" in shoot.expanders and not marked)
    if owner_ranks or not _is_enabled(asked["object"], shoot):
        return False
    return _changes_spec(asked) or _reconcile_asked(asked["object"])


def _mark(asked: Json, shoot: Shoot, *, marked: bool) -> list[Json]:
    """Return the JSON Patch operations that set or remove the mark."""
    annotations = shoot.metadata.annotations
    if not marked:
        stale = (defaults.MARK, defaults.MARKED_BY_ADMISSION) if defaults.is_marked(shoot) else ()
        return [{"op": "remove", "path": pointer((*_ANNOTATIONS, key))} for key in stale if key in annotations]
    if defaults.MARK in annotations:
        return []
    # If `kubectl replace` has dropped a mark that the owner set, it comes back as the owner's.
    by_owner = defaults.is_handed_over(Shoot.model_validate(asked.get("oldObject") or {}))
    added = {defaults.MARK: "true"} | ({} if by_owner else {defaults.MARKED_BY_ADMISSION: "true"})
    return [put(asked["object"], _ANNOTATIONS, annotations | added)]


def _may_be_marked(shoot: Shoot) -> bool:
    """Whether the expander's ConfigMap is ours, and would not outlive the Shoot's own section."""
    if (own := shoot.section) is None:
        # Only `disabled: true` removes the mark. An operator may turn autoEnable off by mistake, and a removed mark
        # cannot come back.
        return shoot.entry_index is None or shoot.entry is not None
    section = parse_section(own)
    return section.ranks and section.config.deletion_policy == "Delete"


def _stays_marked(asked: Json, shoot: Shoot) -> bool:
    """Whether the Shoot has the mark from before, and should keep it.

    The old Shoot counts too: `kubectl replace` drops the mark, and an opt-out while we are down leaves a stale one.
    """
    old = asked.get("oldObject")
    if not old or (old["metadata"].get("annotations") or {}).get(defaults.MARK) != "true":
        return defaults.is_marked(shoot) and _may_be_marked(shoot)
    return (
        shoot.metadata.annotations.get(defaults.MARK, "true") == "true"
        and _may_be_marked(shoot)
        and _may_be_marked(Shoot.model_validate(old))
    )


def _reconcile_asked(obj: Json) -> bool:
    """Whether the request asks for a reconcile. Maintenance does, so the default reaches Shoots that nobody edits."""
    status = obj.get("status", {})
    last = status.get("lastOperation", {})
    # Gardener refuses a changed spec while the control plane moves, and that would refuse the request.
    at_rest = last.get("state") == "Succeeded" and last.get("type") != "Migrate"
    operations = (obj["metadata"].get("annotations") or {}).get(OPERATION_ANNOTATION, "").split(";")
    return (
        "reconcile" in map(str.strip, operations) and at_rest and status.get("seedName") == obj["spec"].get("seedName")
    )


def validate(asked: Json, default_prices: DefaultPrices, default_config: Any = None) -> AdmissionResponse:
    """Refuse the errors that the request introduces, and return the other findings as warnings."""
    if not _is_editable(asked) or not _changes_spec(asked):
        return AdmissionResponse()
    obj, old = asked["object"], asked.get("oldObject") or {}
    shoot = Shoot.model_validate(obj)
    landscape = Landscape(default_prices=default_prices, default_config=default_config)
    plan = planner.plan(shoot, shoot.section, landscape=landscape) if _is_enabled(obj, shoot) else planner.Plan()
    refused = list(_introduced(plan.errors, shoot, Shoot.model_validate(old))) if plan.errors else []
    refused += _unreadable_policy(shoot, old)
    warnings = [finding for finding in plan.findings if finding not in refused and _concerns_owner(finding)]
    if old and not plan.fatal_errors and _class_sources(old) != _class_sources(obj):
        warnings[:0] = _removals(plan, shoot, asked, landscape)
    return AdmissionResponse(refusal=summarize(refused) if refused else None, warnings=_warning_texts(warnings))


def _unreadable_policy(shoot: Shoot, old: Json) -> tuple[Finding, ...]:
    """A disabled entry is not planned, but its deletionPolicy says what becomes of the shoot's objects."""
    if shoot.entry or not (fault := deletion_policy.fault(shoot.written_section)):
        return ()
    before = Shoot.model_validate(old)
    if not before.entry and deletion_policy.fault(before.written_section) == fault:
        return ()
    return planner.locate([fault], shoot)


def _concerns_owner(finding: Finding) -> bool:
    if finding.path[:1] == defaults.PATH:
        return finding.code is Code.DEFAULT_NOT_APPLIED
    # There is no CloudProfile here; the controller has one.
    return finding.code is not Code.MACHINE_SIZE_UNKNOWN


def _warning_texts(findings: list[Finding]) -> list[str]:
    """Return as many whole warnings as the API server passes on, and a count of the others."""
    texts = [finding.with_code for finding in findings[:_MOST_WARNINGS]]
    while True:
        left = len(findings) - len(texts)
        note = [f"warnings not shown: {left}; run `autoscaler-priority plan` to see all"] if left else []
        if sum(map(len, texts + note)) <= _WARNING_CHARACTERS:
            return texts + note
        texts.pop()


def _is_editable(asked: Json) -> bool:
    """Whether we may patch or refuse the request. On a deleting Shoot, either would block its finalizers' removal."""
    return asked["operation"] in ("CREATE", "UPDATE") and not asked["object"]["metadata"].get("deletionTimestamp")


def _changes_spec(asked: Json) -> bool:
    return bool(asked["object"]["spec"] != (asked.get("oldObject") or {}).get("spec"))


def _is_enabled(obj: Json, shoot: Shoot) -> bool:
    if shoot.entry_index is None:
        return (obj["metadata"].get("labels") or {}).get(ENABLED_LABEL) == "true"
    return shoot.entry is not None


def _introduced(errors: list[Finding], shoot: Shoot, old: Shoot) -> Iterator[Finding]:
    """Return the errors that the old Shoot did not have."""
    known: Counter[tuple[Code, str]] = Counter()
    if old.entry:
        section = old.entry.provider_config
        known = Counter((finding.code, finding.subject) for finding in planner.plan(old, section).errors)
        # Removing a pool is not held up by a rule that still names it.
        on_new_pools = planner.plan(shoot, section).findings
        known |= Counter(
            (finding.code, finding.subject) for finding in on_new_pools if finding.code is Code.UNKNOWN_POOL
        )
    for finding in errors:
        known[finding.code, finding.subject] -= 1
        if known[finding.code, finding.subject] < 0:
            yield finding


def _class_sources(obj: Json) -> object:
    """Return the fields that decide which classes a Shoot gets. An edit that leaves them alone removes no class."""
    entry = next((entry for entry in obj["spec"].get("extensions") or () if entry.get("type") == EXTENSION_TYPE), None)
    if (section := dig(entry, "providerConfig")) is None:
        return entry
    return dig(entry, "disabled"), dig(section, "priorityClasses"), dig(section, "criticalPriorityClasses")


def _removals(plan: planner.Plan, shoot: Shoot, asked: Json, landscape: Landscape) -> Iterator[Finding]:
    """Warn of each PriorityClass that the edit deletes from the shoot."""
    old = Shoot.model_validate(asked["oldObject"])
    if not _is_enabled(asked["oldObject"], old):
        return
    if shoot.self_hosted and not _is_enabled(asked["object"], shoot):
        message = (
            "Gardener does not remove extensions from a self-hosted shoot, so the section stays in force; "
            f"delete the Extension kube-system/{EXTENSION_TYPE} in the shoot yourself"
        )
        yield warning(Code.SECTION_INACTIVE, _EXTENSIONS, message)
        return
    if old.section is None and (old.entry is None or landscape.default_config is not None):
        # Classes that their owner never asked for are never deleted.
        return
    section = parse_section(old.section)
    before, config = classes.declared_classes(section), section.config
    if deletion_policy.keeps_after_edit(shoot, plan.config, config):
        return
    # A class that becomes external stays in the shoot.
    staying = {entry.name for entry in (*plan.classes, *plan.config.priority_classes)}
    for entry in before:
        if entry.name not in staying:
            yield warning(
                Code.CLASS_REMOVED,
                _EXTENSIONS,
                f"this edit deletes the PriorityClass {quote(entry.name)}, unless the extension adopted it. New pods "
                "that name the class will then be refused; change their workloads first",
            )
