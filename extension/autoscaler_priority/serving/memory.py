"""Keeps what libraries load unasked out of a server. Nothing heavy may be imported here."""

import importlib
import os
import sys


def import_sparingly() -> None:
    """Call it before the server's own modules are imported."""
    # structlog would load rich and pygments, 3 MiB that a server never uses.
    sys.modules.setdefault("rich", None)  # type: ignore[arg-type]
    # aiohttp would read the system's CAs into two default contexts, 2 MiB. Each of our connections brings its own.
    trusted = os.environ.pop("SSL_CERT_FILE", None)
    os.environ["SSL_CERT_FILE"] = os.devnull
    importlib.import_module("aiohttp")
    del os.environ["SSL_CERT_FILE"]
    os.environ.update({"SSL_CERT_FILE": trusted} if trusted else {})
