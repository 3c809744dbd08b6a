"""The real cluster autoscaler on a fake cloud. These tests run when CLUSTER_AUTOSCALER names its binary."""

import contextlib

import pytest

from hack.cloud import autoscaler
from hack.cloud.clock import Clock
from hack.sandbox.control_plane import ApiServer, start_etcd
from hack.sandbox.landscape import new_site
from tests.scene import CONFIG_MAP


@pytest.fixture(scope="session", autouse=True)
def _needs_the_autoscaler():
    if not autoscaler.BINARY:
        pytest.skip("CLUSTER_AUTOSCALER names no binary")


@pytest.fixture(scope="session")
async def bare_site():
    async with new_site() as site:
        yield site


@pytest.fixture(scope="session")
async def bare_shoot(bare_site):
    """A shoot's API server, without garden, seed or controller."""
    server = ApiServer(bare_site, "shoot", (await start_etcd(bare_site))[1], autoscaler.SHOOT_FLAGS)
    await server.start()
    return server


@pytest.fixture
async def autoscaled(bare_site, bare_shoot):
    """Starts an autoscaler for a Shoot with empty pools, after applying `objects`, such as a plan's ConfigMap.

        cluster = await autoscaled(shoot, [config_map])
        assert await cluster.grows(autoscaler.pod(cpu="3")) == "spot"

    A second call replaces the first cluster. Of `objects`, only the expander's ConfigMap is removed again.
    """
    async with contextlib.AsyncExitStack() as stack:

        async def start(shoot, objects=(), *, scale=60, **options):
            await stack.aclose()
            stack.push_async_callback(bare_shoot.admin.delete, CONFIG_MAP)
            if objects:
                await bare_shoot.apply(list(objects))
            running = autoscaler.autoscaled(bare_site, bare_shoot, shoot, Clock(scale), **options)
            cluster = await stack.enter_async_context(running)
            await cluster.start()
            return cluster

        yield start
