"""The settings that both servers take."""

from dataclasses import dataclass
from typing import NamedTuple


class Address(NamedTuple):
    # Empty for all interfaces.
    host: str
    port: int


@dataclass(frozen=True, kw_only=True)
class Options:
    kubeconfig: str | None
    garden_kubeconfig: str | None
    namespace: str | None
    leader_election: bool
    lease_duration: float
    health_address: Address | None
    metrics_address: Address | None
    webhook_address: Address | None
    webhook_url: str | None
    certificate_lifetime: float
