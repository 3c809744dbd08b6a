"""Reads the resource manager's messages. They are the only place where it says which object failed, and why."""

import re

# The API server's Invalid and Forbidden, and a denial by a webhook or a policy.
_REFUSAL = re.compile(r" is invalid: | is forbidden: |denied the request|denied request")
# The API server's own refusal. A policy's has the same status, and other words.
_IMMUTABLE = re.compile(r'PriorityClass\.scheduling\.k8s\.io "([^"]+)" is invalid: \[?(?:value|preemptionPolicy): ')


def is_refusal(failure: str | None) -> bool:
    """Whether the shoot said no, as opposed to not answering."""
    return bool(_REFUSAL.search(failure or ""))


def failed_at(failure: str | None, ref: str) -> bool:
    """Whether the apply attempt stopped at this object."""
    api_version, kind, namespace, name = ref.rsplit("/", 3)
    return f'apply of object "{api_version}/{kind}/{namespace or "default"}/{name}"' in (failure or "")


def immutable_classes(failure: str | None) -> list[str]:
    """The PriorityClasses that exist with another value or preemptionPolicy."""
    return _IMMUTABLE.findall(failure or "")


def deleted_to_recreate(failure: str | None) -> bool:
    return "because of 'invalid' update error" in (failure or "")


def deletion_is_refused(message: str) -> bool:
    """A refused deletion has the reason of one that goes well."""
    return "is still pending: " in message


def is_missing(unhealthy: str | None, name: str) -> bool:
    return f'"{name}"' in (unhealthy or "")
