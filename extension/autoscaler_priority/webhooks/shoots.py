"""Admission of Shoots: switches the priority expander on, and refuses faults that a request brings in."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from aiohttp import web

from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.kube.objects import Json
from autoscaler_priority.planning import planner
from autoscaler_priority.planning.classes import feature as classes
from autoscaler_priority.planning.findings import Code, Finding, quote, summarize, warning
from autoscaler_priority.planning.parsing import parse_section
from autoscaler_priority.planning.ranking import autoscaler
from autoscaler_priority.webhooks.review import Verdict, answer, put

MUTATE_PATH = "/webhooks/mutate"
VALIDATE_PATH = "/webhooks/validate"

_MOST_WARNINGS = 20
# Past 4,096 characters in all, the API server cuts each warning to 256, and the fix comes last.
# The rest is left for Gardener's own warnings.
_WARNING_CHARACTERS = 3500


def routes(default_prices: DefaultPrices) -> list[web.RouteDef]:
    async def on_mutate(request: web.Request) -> web.Response:
        return await answer(request, "mutate-shoots", mutate)

    async def on_validate(request: web.Request) -> web.Response:
        return await answer(request, "validate-shoots", partial(validate, default_prices=default_prices))

    return [web.post(MUTATE_PATH, on_mutate), web.post(VALIDATE_PATH, on_validate)]


def mutate(asked: Json) -> Verdict:
    if not _changes_spec(asked):
        return Verdict()
    shoot = Shoot.model_validate(asked["object"])
    chain = autoscaler.chain_with_priority(shoot)
    # Gardener refuses autoscaler settings on a workerless Shoot.
    if shoot.entry is None or not shoot.workers or chain == ",".join(shoot.expanders):
        return Verdict()
    if not parse_section(shoot.entry.provider_config).ranks:
        return Verdict()
    return Verdict(patch=[put(asked["object"], autoscaler.EXPANDER, chain)])


def validate(asked: Json, default_prices: DefaultPrices) -> Verdict:
    if not _changes_spec(asked):
        return Verdict()
    shoot = Shoot.model_validate(asked["object"])
    old = asked.get("oldObject") or {}
    plan = (
        planner.plan(shoot, shoot.entry.provider_config, default_prices=default_prices)
        if shoot.entry
        else planner.Plan()
    )
    # There is no CloudProfile here; the controller has one.
    findings = [finding for finding in plan.findings if finding.code is not Code.MACHINE_SIZE_UNKNOWN]
    refused = list(_introduced(plan.errors, shoot, Shoot.model_validate(old))) if plan.errors else []
    warnings = [finding for finding in findings if finding not in refused]
    if old and not plan.blockers and old["spec"].get("extensions") != asked["object"]["spec"].get("extensions"):
        warnings[:0] = _removed_classes(plan, Shoot.model_validate(old))
    return Verdict(refusal=summarize(refused) if refused else None, warnings=_fitting(warnings))


def _fitting(findings: list[Finding]) -> list[str]:
    """The first warnings, whole, and a count of the others."""
    texts = [finding.with_code for finding in findings[:_MOST_WARNINGS]]
    while True:
        left = len(findings) - len(texts)
        note = [f"autoscaler-priority has {left} more to say; `autoscaler-priority plan` lists all"] if left else []
        if sum(map(len, texts + note)) <= _WARNING_CHARACTERS:
            return texts + note
        texts.pop()


def _changes_spec(asked: Json) -> bool:
    """A deleting Shoot's spec is frozen, so a patch or a refusal would block the removal of its finalizers."""
    if asked["operation"] not in ("CREATE", "UPDATE") or asked["object"]["metadata"].get("deletionTimestamp"):
        return False
    return bool(asked["object"]["spec"] != (asked.get("oldObject") or {}).get("spec"))


def _introduced(errors: list[Finding], shoot: Shoot, old: Shoot) -> Iterator[Finding]:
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


def _removed_classes(plan: planner.Plan, old: Shoot) -> Iterator[Finding]:
    if old.entry is None:
        return
    staying = {entry.name for entry in plan.classes}
    for entry in classes.declared_classes(parse_section(old.entry.provider_config)):
        if entry.name not in staying:
            yield warning(
                Code.CLASS_REMOVED,
                ("spec", "extensions"),
                f"PriorityClass {quote(entry.name)} is about to be removed, and new pods that name it will be "
                "refused; change those workloads first",
            )
