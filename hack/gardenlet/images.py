"""Which program stands for which image, and how its command differs from the pod's.

Each program is moved to its pod's address, since all pods share one network. Other images get no process.
"""

import sys
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from autoscaler_priority.kube.objects import Json
from hack.gardenlet import programs
from hack.sandbox.binaries import binary

EXTENSION_REPOSITORY = "gardener-extension-autoscaler-priority"

# There is neither a VPN nor an etcd for each shoot, and the kubelet's stand-in has no certificate from the shoot.
_DROPPED_FLAGS = ("--etcd-", "--egress-selector-", "--kubelet-certificate-authority", "--shutdown-delay-duration")


@dataclass(frozen=True)
class Launch:
    """A launch says how to start a container's program. Its `env` and `files` add to the pod's own."""

    command: list[object]
    env: dict[str, object] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)


class Images:
    def __init__(self, etcd: str) -> None:
        self._etcd = etcd
        # The source tree that each tag of our image runs.
        self.sources: dict[str, Path] = {}

    def has_program(self, container: Json) -> bool:
        return _repository(container) in (
            "kube-apiserver",
            "kube-controller-manager",
            "resource-manager",
            EXTENSION_REPOSITORY,
        )

    async def launch(self, container: Json, namespace: str, address: str, files: dict[str, bytes]) -> Launch:
        flags = [*container.get("command", ())[1:], *container.get("args", ())]
        match _repository(container):
            case "kube-apiserver":
                return await self._api_server(flags, namespace, address)
            case "kube-controller-manager":
                # Nodes have no heartbeat here.
                added = ["--secure-port=0", "--controllers=-node-lifecycle-controller", programs.NO_WATCH_LIST]
                return Launch([await binary("kube-controller-manager"), *flags, *added])
            case "resource-manager":
                return _resource_manager(flags, address, files)
            case _:
                source = self.sources[container["image"].rpartition(":")[2]]
                moved = [flag.replace("-bind-address=:", f"-bind-address={address}:") for flag in flags]
                command = [sys.executable, "-m", "autoscaler_priority", *moved]
                return Launch(command, env={"PYTHONPATH": source / "extension"})

    async def _api_server(self, flags: list[str], namespace: str, address: str) -> Launch:
        kept = [flag for flag in flags if not flag.startswith(_DROPPED_FLAGS)]
        added = [
            f"--bind-address={address}",
            f"--advertise-address={address}",
            # The prefix is the same on every seed, which stands in for restoring a backup after a migration.
            f"--etcd-servers={self._etcd}",
            f"--etcd-prefix=/{namespace}",
            # Endpoints may not hold a loopback address.
            "--endpoint-reconciler-type=none",
            "--feature-gates=WatchList=false",
        ]
        return Launch([await binary("kube-apiserver"), *kept, *added])


def _resource_manager(flags: list[str], address: str, files: dict[str, bytes]) -> Launch:
    (flag,) = flags
    config = yaml.safe_load(files[flag.removeprefix("--config=")])
    for listener in config["server"].values():
        listener["bindAddress"] = address
    # On a busy machine it would lose its Lease and exit, and its webhooks would fail every flow meanwhile.
    config["leaderElection"] |= {"leaseDuration": "120s", "renewDeadline": "100s"}
    command = [programs.path("gardener-resource-manager"), "--config=/etc/moved.yaml"]
    return Launch(command, files={"/etc/moved.yaml": yaml.safe_dump(config).encode()})


def _repository(container: Json) -> str:
    return container["image"].rpartition("/")[2].partition("@")[0].partition(":")[0]
