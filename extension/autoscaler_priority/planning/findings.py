"""Findings: what is wrong, where, and how to fix it. docs/findings.md lists the codes."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from autoscaler_priority.api import limits

Path = tuple[str | int, ...]

SECTION: Path = ("providerConfig",)
WORKERS: Path = ("spec", "provider", "workers")

# The subject of the LimitExceeded for a section that is too costly to plan.
BUDGET = "budget"

# difflib's time can grow with the cube of a name's length.
_COMPARED_LENGTH = 32


class Severity(StrEnum):
    """How serious a finding is. An error stops a plan, unless `result.TOLERATED` lists its code."""

    ERROR = "error"
    WARNING = "warning"


class Code(StrEnum):
    """What a finding is about. Programs and `--ignore` rely on these words."""

    UNKNOWN_FIELD = "UnknownField"
    MISSING_FIELD = "MissingField"
    INVALID_VALUE = "InvalidValue"
    OUT_OF_RANGE = "OutOfRange"
    LIMIT_EXCEEDED = "LimitExceeded"
    BAD_PATTERN = "BadPattern"

    UNKNOWN_POOL = "UnknownPool"
    RULE_MATCHES_NOTHING = "RuleMatchesNothing"
    RULE_SHADOWED = "RuleShadowed"
    NODE_GROUP_CLASH = "NodeGroupClash"
    ZONES_DIFFER = "ZonesDiffer"
    POOL_CANNOT_SCALE = "PoolCannotScale"
    NO_SCALABLE_POOL = "NoScalablePool"
    EXPANDER_NOT_ENABLED = "ExpanderNotEnabled"
    EXPANDER_NOT_FIRST = "ExpanderNotFirst"
    EXPANDER_INVALID = "ExpanderInvalid"
    TIES_AT_RANDOM = "TiesAtRandom"
    UNTAINTED_POOL_FIRST = "UntaintedPoolFirst"
    PROVIDER_UNKNOWN = "ProviderUnknown"
    NATIVE_PRIORITY_CONFLICT = "NativePriorityConflict"
    DEFAULT_PRIORITY_UNUSED = "DefaultPriorityUnused"
    DEFAULT_NOT_APPLIED = "DefaultNotApplied"

    FALLBACK_SLOW = "FallbackSlow"
    NO_FALLBACK = "NoFallback"

    PRICE_MISSING = "PriceMissing"
    PRICE_UNUSED = "PriceUnused"
    MACHINE_SIZE_UNKNOWN = "MachineSizeUnknown"
    PRICE_RANK_OVERLAP = "PriceRankOverlap"
    PRICE_SUSPECT = "PriceSuspect"

    RESERVED_CLASS_NAME = "ReservedClassName"
    DUPLICATE_CLASS = "DuplicateClass"
    MULTIPLE_GLOBAL_DEFAULTS = "MultipleGlobalDefaults"
    CLASS_OUTRANKS_GARDENER = "ClassOutranksGardener"
    CLASS_BELOW_CUTOFF = "ClassBelowCutoff"
    CLASS_REMOVED = "ClassRemoved"
    DEFAULT_CLASS_TOO_HIGH = "DefaultClassTooHigh"
    DEFAULT_PARTLY_APPLIED = "DefaultPartlyApplied"
    RULE_WAITS_FOR_CLASS = "RuleWaitsForClass"
    EXTERNAL_CLASS = "ExternalClass"
    CLASS_OPEN_TO_TENANTS = "ClassOpenToTenants"
    GUARD_INACTIVE = "GuardInactive"

    HEADROOM_FITS_NO_POOL = "HeadroomFitsNoPool"
    HEADROOM_UNUSABLE = "HeadroomUnusable"

    MOVE_BACK_UNUSED = "MoveBackUnused"
    MOVE_BACK_FORBIDDEN = "MoveBackForbidden"

    UNKNOWN_CLASS = "UnknownClass"
    SELECTOR_REQUIRED = "SelectorRequired"
    RULE_DOES_NOTHING = "RuleDoesNothing"
    NO_CONTROL_PLANE_NODES = "NoControlPlaneNodes"
    ZERO_CPU_REQUEST = "ZeroCPURequest"
    CPU_REQUEST_OVERRIDDEN = "CPURequestOverridden"
    MANY_WEBHOOK_CALLS = "ManyWebhookCalls"
    WEBHOOK_NOT_SERVED = "WebhookNotServed"

    INVALID_FILE = "InvalidFile"
    NOT_READ = "NotRead"
    AMBIGUOUS_SCALAR = "AmbiguousScalar"
    SECTION_INACTIVE = "SectionInactive"
    PROJECT_UNKNOWN = "ProjectUnknown"
    PROFILE_MISMATCH = "ProfileMismatch"

    WOULD_TAKE_OVER = "WouldTakeOver"
    DRIFT = "Drift"
    SOURCE_UNAVAILABLE = "SourceUnavailable"
    NAMESPACE_MISSING = "NamespaceMissing"

    CONFIG_MAP_MISSING = "ConfigMapMissing"
    CONFIG_MAP_UNREADABLE = "ConfigMapUnreadable"
    CONFIG_MAP_MISPLACED = "ConfigMapMisplaced"
    CONFIG_MAP_INVALID = "ConfigMapInvalid"
    CONFIG_MAP_OVERWRITTEN = "ConfigMapOverwritten"
    CONFIG_MAP_RANKS_NOTHING = "ConfigMapRanksNothing"
    VERSION_DEPENDENT = "VersionDependent"
    DUPLICATE_PRIORITY = "DuplicatePriority"
    PRIORITY_TOO_LOW = "PriorityTooLow"
    EMPTY_PATTERN = "EmptyPattern"
    PATTERN_MATCHES_NOTHING = "PatternMatchesNothing"
    PATTERN_SHADOWED = "PatternShadowed"
    PATTERN_TOO_WIDE = "PatternTooWide"
    POOL_UNRANKED = "PoolUnranked"
    ORDER_CHANGED = "OrderChanged"
    CANNOT_IMPORT = "CannotImport"


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One thing that is wrong, with its place, its cause and its fix."""

    severity: Severity
    code: Code
    path: Path
    message: str
    # What the finding is about, such as a pool's name. Admission uses it to recognise an old error that has moved.
    subject: str = ""
    # The line within the text at `path`, if that is a document of its own.
    line: int = 0

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    def __str__(self) -> str:
        return f"{format_path(self.path)}: {self.message}" if self.path else self.message

    @property
    def with_code(self) -> str:
        return f"{self} [{self.code}]"

    def as_json(self) -> dict[str, str]:
        return {
            "severity": self.severity.value,
            "code": self.code.value,
            "path": format_path(self.path),
            "message": self.message,
        }


def error(code: Code, path: Path, message: str, *, subject: str = "", line: int = 0) -> Finding:
    message = printable(message)
    return Finding(severity=Severity.ERROR, code=code, path=path, message=message, subject=subject, line=line)


def warning(code: Code, path: Path, message: str, *, line: int = 0) -> Finding:
    return Finding(severity=Severity.WARNING, code=code, path=path, message=printable(message), line=line)


def format_path(path: Path) -> str:
    def step(key: str | int) -> str:
        if isinstance(key, int):
            return f"[{key}]"
        return f".{key}" if re.fullmatch(r"[\w-]{1,80}", key) else f"[{quote(key)}]"

    return "".join(map(step, path)).removeprefix(".")


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal or split a line."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def quote(text: str) -> str:
    return f"'{printable(shorten(text, 80))}'"


def listing(names: Iterable[str], most: int = 8) -> str:
    names = list(names)
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(shorten(name, 80) for name in names[:most]) + more


def quote_pools(names: Sequence[str]) -> str:
    """Return "pool 'a'", or "pools 'a', 'b'"."""
    return f"{'pool' if len(names) == 1 else 'pools'} {listing(map(quote, names))}"


def near_miss(text: str, known: Iterable[str]) -> str | None:
    """Return the known name that `text` is probably a typo of."""
    by_start = {name[:_COMPARED_LENGTH].lower(): name for name in known}
    close = difflib.get_close_matches(text[:_COMPARED_LENGTH].lower(), by_start, n=1)
    return by_start[close[0]] if close else None


def suggest(text: str, known: Iterable[str]) -> str:
    """Name a near miss if there is one, else the choices."""
    choices = dict.fromkeys(known)
    if near := near_miss(text, choices):
        return f"did you mean {quote(near)}?"
    return f"use one of: {listing(choices, 12)}" if choices else "remove it"


def unknown_pool(name: str, known: Iterable[str], path: Path, *, fix: str = "") -> Finding:
    message = f"the Shoot has no worker pool {quote(name)}; {fix or suggest(name, known)}"
    return error(Code.UNKNOWN_POOL, path, message, subject=name)


def capped(findings: Iterable[Finding], most: int = limits.FINDINGS_OF_A_KIND) -> list[Finding]:
    """Take at most `most` findings, and stop the check there. If it has more, the last message says so."""
    first = list(islice(findings, most + 1))
    if len(first) > most:
        last = first[most - 1]
        return [*first[: most - 1], replace(last, message=f"{last.message} (further findings are not shown)")]
    return first


def summarize(findings: Sequence[Finding], most: int = 20) -> str:
    """Join the findings into one line, for a status or a refusal."""
    more = f" | and {len(findings) - most} more" if len(findings) > most else ""
    return " | ".join(finding.with_code for finding in findings[:most]) + more
