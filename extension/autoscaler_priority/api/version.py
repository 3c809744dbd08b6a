"""Kubernetes versions."""

import re


def at_least(version: str, minor: int) -> bool:
    """Whether `version` is 1.`minor` or later. A Shoot without a version gets the newest."""
    match = re.match(r"v?(\d{1,4})\.(\d{1,4})", version)
    return not match or (int(match[1]), int(match[2])) >= (1, minor)
