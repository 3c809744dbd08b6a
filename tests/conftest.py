"""The sandbox as fixtures. It starts only when a test asks for it."""

import itertools

import hypothesis
import pytest

from autoscaler_priority.kube.objects import LEASES, MUTATING_WEBHOOKS, SECRETS, VALIDATING_WEBHOOKS
from hack.sandbox.landscape import new_site, start_landscape
from hack.sandbox.processes import until
from hack.sandbox.proxy import Proxy

pytest.register_assert_rewrite("tests.scene", "tests.memory")

from tests.scene import Scene  # noqa: E402

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
hypothesis.settings.load_profile("seeded")

LEADER_LEASE = "gardener-extension-autoscaler-priority-leader-election"
CERTIFICATES = "gardener-extension-autoscaler-priority-certificates"

_NUMBERS = itertools.count()


class Controllers:
    """The controller's replicas. They reach seed and garden through proxies that tests can watch and break."""

    def __init__(self, landscape, seed, garden):
        self.deployment = landscape.controller
        self.seed = seed
        self.garden = garden
        self.lease = LEASES.path(self.deployment.namespace, LEADER_LEASE)
        self.certificates = SECRETS.path(self.deployment.namespace, CERTIFICATES)
        self._landscape = landscape
        self._garden_kubeconfig = landscape.site.kubeconfig("garden-proxy", garden.url, landscape.garden_token)
        self._as_charted = False

    @property
    def replica(self):
        return self.deployment.replicas[-1]

    def launch(self, *flags, proxy=None, env=None, **options):
        self._as_charted = not (flags or proxy or env or options or self.deployment.replicas)
        env = {"GARDEN_KUBECONFIG": self._garden_kubeconfig} | (env or {})
        return self.deployment.launch(*flags, api_url=(proxy or self.seed).url, env=env, **options)

    async def stop(self):
        await self.deployment.stop()
        await self._landscape.seed.admin.delete(self.lease)
        self._as_charted = False

    async def restart(self, *flags, **options):
        await self.stop()
        replica = await self.launch(*flags, **options).ready()
        await until(lambda: "Watching Extensions" in replica.process.output)
        return replica

    async def reset(self):
        for proxy in (self.seed, self.garden):
            proxy.fault = proxy.after = lambda call: None
        if not self._as_charted or not self.replica.process.running:
            await self.restart()

    def writes(self):
        return [f"{call.method} {call.path}" for call in self.seed.calls + self.garden.calls if call.is_write]

    def forget_calls(self):
        self.seed.calls.clear()
        self.garden.calls.clear()


@pytest.fixture(scope="session")
async def landscape():
    async with new_site() as site:
        yield await start_landscape(
            site, {"defaultPrices": {"aws": {"eu-west-1": {"m6i.large": 0.1, "c6i.xlarge": 0.9}}}}
        )


@pytest.fixture(scope="session")
async def replicas(landscape):
    seed, garden = (Proxy(landscape.site, server.url) for server in (landscape.seed, landscape.garden))
    return Controllers(landscape, await seed.start(), await garden.start())


@pytest.fixture
async def controllers(replicas):
    """One replica runs, with the chart's arguments."""
    await replicas.reset()
    replicas.forget_calls()
    yield replicas
    for replica in replicas.deployment.replicas:
        output = replica.process.output
        assert "Traceback" not in output
        assert replicas.deployment.token not in output


@pytest.fixture
async def scenes(landscape, controllers):
    """Makes Scenes, and clears them after the test."""
    made = []

    def make(namespace=None):
        made.append(Scene(landscape, f"s{next(_NUMBERS)}", namespace))
        return made[-1]

    yield make
    for scene in made:
        await scene.clear()


@pytest.fixture
def scene(scenes):
    return scenes()


@pytest.fixture(scope="module")
async def admission(landscape):
    """Other modules put faulty Shoots into the garden, so admission runs only where it is asked for."""
    yield landscape.admission
    await landscape.admission.stop()
    for resource in (MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS):
        await landscape.garden.admin.delete(resource.path(name="gardener-extension-autoscaler-priority"))
