"""The flags that both servers take."""

import re
from collections.abc import Callable, Coroutine, Mapping
from enum import StrEnum
from typing import Annotated, Any, NoReturn

import typer

from autoscaler_priority.api.prices import DefaultPrices
from autoscaler_priority.cli import inputs
from autoscaler_priority.cli.files import InputError
from autoscaler_priority.serving.options import Address, Options

YEAR = 365 * 24 * 3600


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    ERROR = "error"


class LogFormat(StrEnum):
    JSON = "json"
    TEXT = "text"


Kubeconfig = Annotated[
    str | None, typer.Option(envvar="KUBECONFIG", metavar="FILE", help="The cluster we run in. Default: the pod's.")
]
GardenKubeconfig = Annotated[str | None, typer.Option(envvar="GARDEN_KUBECONFIG", metavar="FILE", help="The garden.")]
Namespace = Annotated[
    str | None, typer.Option(help="Our own, for Leases and certificates. Default: the pod's or the kubeconfig's.")
]
LeaderElection = Annotated[bool, typer.Option(help="Let only one replica write.")]
LeaseDuration = Annotated[
    float, typer.Option(min=1, metavar="SECONDS", help="How long a silent leader keeps the Lease.")
]
BindAddress = Annotated[str, typer.Option(metavar="HOST:PORT", help="Where to listen; 0 for nowhere.")]
WebhookUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The base URL by which an API server reaches the webhook.")
]
CertificateLifetime = Annotated[
    float, typer.Option(min=10, max=10 * YEAR, metavar="SECONDS", help="The life of each CA.")
]


def options(given: Mapping[str, Any]) -> Options:
    return Options(
        kubeconfig=given["kubeconfig"],
        garden_kubeconfig=given["garden_kubeconfig"],
        namespace=given["namespace"],
        leader_election=given["leader_election"],
        lease_duration=given["lease_duration"],
        health_address=_address(given["health_bind_address"]),
        metrics_address=_address(given["metrics_bind_address"]),
        webhook_address=_address(given["webhook_bind_address"]),
        webhook_url=_base_url(given["webhook_url"]),
        certificate_lifetime=given["certificate_lifetime"],
    )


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


def serve(
    server: Callable[[DefaultPrices], Coroutine[Any, Any, None]],
    prices: str | None,
    level: LogLevel,
    log_format: LogFormat,
) -> NoReturn:
    from autoscaler_priority.kube.errors import StartupError
    from autoscaler_priority.serving import logs, process

    async def start() -> None:
        try:
            default_prices = inputs.read_default_prices(prices)
        except InputError as invalid:
            raise StartupError(str(invalid)) from invalid
        await server(default_prices)

    logs.configure(level, log_format)
    raise typer.Exit(process.run(start()))
