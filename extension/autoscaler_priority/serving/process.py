"""Runs a server until a signal or a fatal error."""

import asyncio
import gc
import signal
from collections.abc import Coroutine
from typing import Any

import structlog

from autoscaler_priority.kube.errors import StartupError

log = structlog.get_logger("process")


def run(server: Coroutine[Any, Any, None]) -> int:
    """Return the exit status."""
    # Imports leave so many objects that a full collection stalls webhook calls.
    gc.freeze()
    # Parsing one Cluster makes a thousand short-lived objects, which is past the default threshold.
    gc.set_threshold(10_000)
    try:
        asyncio.run(_until_signal(server))
    except asyncio.CancelledError:
        log.info("Stopped")
    except StartupError as error:
        log.error("Cannot start", error=str(error))
        return 1
    except Exception:
        log.exception("Crashed")
        return 1
    return 0


async def _until_signal(server: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(server)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    await task
