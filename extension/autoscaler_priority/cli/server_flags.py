"""The flags that both servers take."""

import functools
import inspect
import os
import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from autoscaler_priority.cli.options import DefaultConfigFile, DefaultPricesFile
from autoscaler_priority.serving.options import Address, Options

if TYPE_CHECKING:
    from autoscaler_priority.api.landscape import Landscape

_YEAR = 365 * 24 * 3600


class LogLevel(StrEnum):
    """The log levels of Gardener's components."""

    DEBUG = "debug"
    INFO = "info"
    ERROR = "error"


class LogFormat(StrEnum):
    """The log formats of Gardener's components."""

    JSON = "json"
    TEXT = "text"


def _bind_address(served: str) -> Any:
    return typer.Option(metavar="HOST:PORT", help=f"The address that serves {served}. 0 turns it off.")


@dataclass(frozen=True, kw_only=True)
class ServerFlags:
    """The flags that both servers take. Each field is one flag."""

    kubeconfig: Annotated[
        str | None,
        typer.Option(
            envvar="KUBECONFIG",
            metavar="FILE",
            help="The cluster that this server runs in. Default: the pod's own cluster.",
        ),
    ] = None
    garden_kubeconfig: Annotated[
        str | None,
        typer.Option(envvar="GARDEN_KUBECONFIG", metavar="FILE", help="The kubeconfig of the garden cluster."),
    ] = None
    namespace: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The namespace for this server's Lease and certificates. Default: the pod's or the kubeconfig's.",
        ),
    ] = None
    leader_election: Annotated[
        bool, typer.Option(help="Elect one replica as the leader. Turn this off only with a single replica.")
    ] = True
    lease_duration: Annotated[
        float,
        typer.Option(
            min=1, metavar="SECONDS", help="How long until a leader that stops renewing its Lease is replaced."
        ),
    ] = 15
    health_bind_address: Annotated[str, _bind_address("/healthz and /readyz")] = ":8081"
    metrics_bind_address: Annotated[str, _bind_address("/metrics")] = ":8080"
    webhook_bind_address: Annotated[str, _bind_address("the webhook")] = ":10250"
    webhook_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The https://HOST[:PORT] at which API servers reach the webhook.")
    ] = None
    certificate_lifetime: Annotated[
        float,
        typer.Option(
            min=10, max=10 * _YEAR, metavar="SECONDS", help="How long each of the webhook's CA certificates is valid."
        ),
    ] = _YEAR
    default_prices: DefaultPricesFile = None
    default_config: DefaultConfigFile = None
    log_level: Annotated[LogLevel, typer.Option(help="The lowest level that is logged.")] = LogLevel.INFO
    log_format: Annotated[LogFormat, typer.Option(help="The format of the log.")] = LogFormat.JSON

    def options(self) -> Options:
        return Options(
            kubeconfig=self.kubeconfig,
            garden_kubeconfig=self.garden_kubeconfig,
            namespace=self.namespace,
            leader_election=self.leader_election,
            lease_duration=self.lease_duration,
            health_address=_address(self.health_bind_address),
            metrics_address=_address(self.metrics_bind_address),
            webhook_address=_address(self.webhook_bind_address),
            webhook_url=_base_url(self.webhook_url),
            certificate_lifetime=self.certificate_lifetime,
        )


def with_server_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Offer the fields of `command`'s first parameter, a ServerFlags, as flags. Typer has no groups of options."""
    shared = inspect.signature(ServerFlags).parameters
    _, *own = inspect.signature(command).parameters.values()

    @functools.wraps(command)
    def spread(**given: Any) -> None:
        flags = ServerFlags(**{name: given.pop(name) for name in shared})
        command(flags, **given)

    spread.__signature__ = inspect.Signature([*shared.values(), *own])  # type: ignore[attr-defined]
    return spread


def _address(text: str) -> Address | None:
    if text == "0":
        return None
    match = re.fullmatch(r"\[?(.*?)\]?:([0-9]{1,5})", text)
    if not match or int(match[2]) > 65535:
        raise typer.BadParameter(f"{text!r} is not HOST:PORT")
    return Address(match[1], int(match[2]))


def _base_url(text: str | None) -> str | None:
    if text and not re.fullmatch(r"https://(\[[0-9a-f:]+\]|[a-zA-Z0-9.-]+)(:[0-9]+)?/?", text):
        raise typer.BadParameter(f"{text!r} is not https://HOST[:PORT]", param_hint="--webhook-url")
    return text and text.removesuffix("/")


def serve(flags: ServerFlags, server: Callable[[Callable[[], "Landscape"]], Coroutine[Any, Any, None]]) -> NoReturn:
    """Run `server` until it ends. Its argument is a function that returns the operator's current settings."""
    import asyncio

    from autoscaler_priority.cli.settings import Settings
    from autoscaler_priority.serving import logs, process

    async def start() -> None:
        settings = Settings(flags.default_prices, flags.default_config, os.environ.get("IMAGEVECTOR_OVERWRITE"))
        await settings.refresh()
        following = asyncio.create_task(settings.follow())
        try:
            await server(lambda: settings.current)
        finally:
            following.cancel()

    logs.configure(flags.log_level, flags.log_format)
    raise typer.Exit(process.run(start()))
