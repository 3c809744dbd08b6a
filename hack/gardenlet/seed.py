"""A seed: its API server and controller manager, gardenlet, and the stand-ins around them."""

import json

from hack.gardenlet import loops, programs
from hack.gardenlet.containers import Container
from hack.gardenlet.credentials import ClientAuthority
from hack.gardenlet.garden import read_template
from hack.gardenlet.images import Images
from hack.gardenlet.kubelet import Kubelet
from hack.gardenlet.nodes import Nodes
from hack.gardenlet.operators import Operators
from hack.gardenlet.provider import Provider
from hack.gardenlet.services import Services
from hack.sandbox.binaries import binary
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.processes import Process
from hack.sandbox.site import Site

_CONTROLLERS = (
    "clusterrole-aggregation,daemonset,deployment,garbagecollector,namespace,pvc-protection,replicaset,"
    "root-ca-cert-publisher,serviceaccount,statefulset"
)


class Seed:
    services: Services
    provider: Provider
    gardenlet: Process

    def __init__(self, site: Site, number: int, etcd: str, authority: ClientAuthority) -> None:
        self.name = f"seed{number}"
        self._site = site
        self._authority = authority
        self._pod_network = f"127.{number}.0"
        self._service_range = f"127.{100 + number}.0.0/16"
        flags = [authority.flag, f"--service-cluster-ip-range={self._service_range}", "--allow-privileged"]
        self.cluster = ApiServer(site, self.name, etcd, flags)

    async def start(self, garden: ApiServer, images: Images) -> None:
        site = self._site
        await self.cluster.start()
        await self.cluster.apply(read_template("seed.yaml"))
        site.start(
            f"{self.name}-controller-manager",
            [
                await binary("kube-controller-manager"),
                f"--kubeconfig={self.cluster.kubeconfig}",
                f"--root-ca-file={site.ca}",
                f"--controllers={_CONTROLLERS}",
                *("--secure-port=0", "--leader-elect=false", "--kube-api-qps=200", "--kube-api-burst=300"),
                programs.NO_WATCH_LIST,
            ],
        )
        self.services = Services(site, self.cluster.admin)
        await self.services.start()
        nodes = Nodes(site, self.cluster.admin, self.services)
        loops.spawn(site, nodes.run())
        loops.spawn(site, Kubelet(site, self.cluster, images, self.services, self._pod_network).run())
        self.provider = Provider(site, self.cluster.admin, nodes)
        self.provider.start()
        Operators(site, self.cluster.admin).start()
        self._start_gardenlet(garden)

    def _start_gardenlet(self, garden: ApiServer) -> None:
        networks = {"pods": f"{self._pod_network}.0/24", "services": self._service_range}
        config = read_template("gardenlet.yaml", name=self.name, **networks) | {"server": programs.listeners()}
        user = f"gardener.cloud:system:seed:{self.name}"
        env = {
            "GARDEN_KUBECONFIG": self._authority.kubeconfig(garden, user, "gardener.cloud:system:seeds"),
            "KUBECONFIG": self._authority.kubeconfig(self.cluster, "gardenlet"),
            "NAMESPACE": "garden",
        }
        container = Container(self._site, f"{self.name}-gardenlet")
        container.write({"/etc/gardenlet.json": json.dumps(config).encode()})

        async def update_hosts() -> None:
            container.write(self.services.hosts("garden"))

        loops.spawn(self._site, loops.repeat(self._site, update_hosts))
        self.gardenlet = container.start([programs.path("gardenlet"), "--config=/etc/gardenlet.json"], env)
