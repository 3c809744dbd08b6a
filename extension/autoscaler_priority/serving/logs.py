"""Logs in Gardener's style: level, ts, logger, a constant msg, and what varies in keys."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger


class _Logger(structlog.WriteLogger):
    def __init__(self, name: str = "") -> None:
        super().__init__(sys.stderr)
        self.name = name


def configure(level: str, log_format: str) -> None:
    shared: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="ts"),
        structlog.stdlib.add_logger_name,
        structlog.processors.format_exc_info,
        structlog.processors.EventRenamer("msg"),
    ]
    renderer: Processor = structlog.processors.JSONRenderer() if log_format == "json" else _render_text
    structlog.configure(
        processors=[*shared, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=_Logger,
        cache_logger_on_first_use=True,
    )
    # Libraries stay at warning whatever our level: their debug output can hold credentials.
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)


def _render_text(logger: WrappedLogger, method: str, entry: EventDict) -> str:
    head = [str(entry.pop(key)) for key in ("ts", "level", "logger", "msg")]
    return "\t".join([*head, *(f"{key}={value!r}" for key, value in entry.items())])
