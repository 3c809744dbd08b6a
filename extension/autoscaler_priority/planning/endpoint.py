"""Where a shoot's API server calls the controller."""

from dataclasses import dataclass

from autoscaler_priority.planning.managed_resource import Manifest


@dataclass(frozen=True)
class Endpoint:
    """How a shoot's API server reaches the pod webhook."""

    url: str
    ca_bundle: str = ""

    def client_config(self, path: str) -> Manifest:
        return {"url": self.url + path} | ({"caBundle": self.ca_bundle} if self.ca_bundle else {})
