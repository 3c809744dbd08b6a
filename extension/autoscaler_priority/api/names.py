"""Kubernetes' rules for names and labels."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

EXPANDER_CONFIG_MAP = "cluster-autoscaler-priority-expander"
POOL_LABEL = "worker.gardener.cloud/pool"
# A label and a taint of a self-hosted shoot's control-plane nodes.
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
# The classes of Kubernetes and of Gardener.
RESERVED_CLASS_PREFIXES = ("system-", "gardener-")

DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_SUBDOMAIN = rf"{DNS_LABEL}(\.{DNS_LABEL})*"
_WORD = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"


def _matching(pattern: str, advice: str) -> AfterValidator:
    matches = re.compile(pattern).fullmatch

    def check(text: str) -> str:
        if not matches(text):
            # pydantic keeps a ValueError with its traceback, which is slow when there are thousands.
            raise PydanticCustomError("bad_name", advice)
        return text

    return AfterValidator(check)


DnsLabel = Annotated[
    str,
    Field(max_length=63),
    _matching(DNS_LABEL, "use lower-case letters, digits and '-', with a letter or digit at each end"),
]
Namespace = Annotated[
    str,
    Field(max_length=63),
    _matching(DNS_LABEL, "write a namespace's exact name, in lower-case letters, digits and '-'"),
]
ObjectName = Annotated[
    str,
    Field(max_length=253),
    _matching(_SUBDOMAIN, "use lower-case letters, digits, '-' and '.', with a letter or digit at each end"),
]
LabelKey = Annotated[
    str,
    Field(max_length=317),
    _matching(
        f"((?=[^/]{{1,253}}/){_SUBDOMAIN}/)?{_WORD}",
        "a label key has up to 63 letters, digits, '-', '_' or '.', after an optional prefix such as example.com/",
    ),
]
LabelValue = Annotated[str, _matching(f"({_WORD})?", "a label value has up to 63 letters, digits, '-', '_' or '.'")]
