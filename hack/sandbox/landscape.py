"""A whole sandbox: garden, seed and shoot, with the charts installed."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from autoscaler_priority.kube.objects import Json, Key
from autoscaler_priority.serving import logs
from hack.sandbox import charts, crds, gardener_programs
from hack.sandbox.control_plane import SERVICE_ACCOUNTS, ApiServer, Identity, start_etcd
from hack.sandbox.deployment import Deployment
from hack.sandbox.site import Site
from hack.standins import garden as garden_standins
from hack.standins import namespaces
from hack.standins.gardenlet import Gardenlet, Switchable, technical_id
from hack.standins.resource_manager import ResourceManager

_BOOTSTRAP_USER = "gardener.cloud:system:gardener-resource-manager"


@dataclass(frozen=True, kw_only=True)
class Landscape:
    """The three clusters, and our two Deployments."""

    site: Site
    garden: ApiServer
    seed: ApiServer
    shoot: ApiServer
    # The controller's, in the garden.
    garden_token: str
    controller: Deployment
    admission: Deployment
    labeller: garden_standins.Labeller
    # Who a resource manager is in the shoot: as a rule, and while it bootstraps.
    manager_account: Identity
    manager_bootstrap: Identity

    def gardenlet(
        self, key: Key, *, namespace: str | None = None, recheck_seconds: float = 5, identity: Identity | None = None
    ) -> Gardenlet:
        """There is one shoot API server, so only one Shoot at a time should have a running resource manager."""
        namespace, identity = namespace or technical_id(key), identity or self.manager_account
        manager: Switchable = ResourceManager(self.seed.admin, identity, namespace, recheck_seconds)
        if gardener_programs.RESOURCE_MANAGER:
            manager = gardener_programs.RealResourceManager(self.site, self.seed, identity, namespace)
        self.site.stack.push_async_callback(manager.stop)
        return Gardenlet(self.garden.admin, self.seed.admin, self.shoot.admin, key, namespace, manager)


@contextlib.asynccontextmanager
async def new_site() -> AsyncIterator[Site]:
    logs.configure("error", "text")
    async with contextlib.AsyncExitStack() as stack:
        yield Site(Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="autoscaler-priority-"))), stack)


async def start_landscape(site: Site, values: Json | None = None, *, shoot_flags: Sequence[str] = ()) -> Landscape:
    """Installs the charts with `values`, and leaves it to the caller to launch replicas."""
    (_, etcd), token = await start_etcd(site), secrets.token_hex(16)
    authorizer, labeller = garden_standins.SeedAuthorizer(), garden_standins.Labeller()
    garden_flags = [*await authorizer.serve(site), *gardener_programs.aggregation_flags(site)]
    garden = ApiServer(site, "garden", etcd, garden_flags, {token: garden_standins.EXTENSION_USER})
    seed, bootstrap_token = ApiServer(site, "seed", etcd), secrets.token_hex(16)
    # No garbage collector runs, so the foreground deletion of a Deployment would never end.
    shoot_flags = ["--enable-garbage-collector=false", *shoot_flags]
    shoot = ApiServer(site, "shoot", etcd, shoot_flags, masters={bootstrap_token: _BOOTSTRAP_USER})
    await asyncio.gather(garden.start(), seed.start(), shoot.start())
    authorizer.garden = garden.admin
    site.stack.callback(asyncio.create_task(namespaces.finalize_managed(shoot.admin)).cancel)

    # No controller makes it, and a pod without one is refused.
    await shoot.admin.create(SERVICE_ACCOUNTS.path("kube-system"), SERVICE_ACCOUNTS.new({"name": "default"}))
    await seed.install(crds.for_seed())
    if gardener_programs.API_SERVER:
        await gardener_programs.start_api_server(site, garden, etcd)
    else:
        await garden.install(crds.for_garden())
        await labeller.install(site, garden)
    await garden.namespace("garden-dev")

    controller_env = {
        "GARDEN_KUBECONFIG": site.kubeconfig("controller-garden", garden.url, token),
        "SEED_NAME": charts.SEED_NAME,
    }
    controller = Deployment(site, seed, await charts.render("controller", values), controller_env)
    controller.local_flags = [f"--shoot-api-url={shoot.url}"]
    # The seed doubles as the garden's runtime cluster.
    admission_env = {"GARDEN_KUBECONFIG": await admission_access(site, garden)}
    admission = Deployment(site, seed, await charts.render("admission-runtime", values), admission_env)
    await asyncio.gather(controller.install(), admission.install())
    return Landscape(
        site=site,
        garden=garden,
        seed=seed,
        shoot=shoot,
        garden_token=token,
        controller=controller,
        admission=admission,
        labeller=labeller,
        manager_account=await shoot.cluster_admin("kube-system", "gardener-resource-manager"),
        manager_bootstrap=await shoot.identity(_BOOTSTRAP_USER, bootstrap_token),
    )


async def admission_access(site: Site, garden: ApiServer) -> Path:
    account = charts.ADMISSION_ACCOUNT
    await garden.namespace(charts.VIRTUAL_NAMESPACE)
    await garden.apply([SERVICE_ACCOUNTS.new(account), *await charts.render("admission-virtual-garden")])
    return site.kubeconfig("admission-garden", garden.url, await garden.token(account["namespace"], account["name"]))
