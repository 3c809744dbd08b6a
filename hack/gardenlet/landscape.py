"""A garden and its seeds, with the extension registered as the docs say."""

import json
from base64 import b64decode
from pathlib import Path

import yaml

from autoscaler_priority.gardener.resources import SEEDS
from hack.gardenlet import programs
from hack.gardenlet.credentials import ClientAuthority
from hack.gardenlet.garden import start_garden
from hack.gardenlet.images import Images
from hack.gardenlet.seed import Seed
from hack.sandbox import charts
from hack.sandbox.binaries import binary
from hack.sandbox.control_plane import ApiServer, start_etcd
from hack.sandbox.deployment import Deployment
from hack.sandbox.landscape import admission_access
from hack.sandbox.processes import output_of, until
from hack.sandbox.site import Site

# Generous, as a seed is ready within a minute on an idle machine.
_SEED_SECONDS = 900


class Landscape:
    garden: ApiServer

    def __init__(self, site: Site) -> None:
        self.site = site
        self.seeds: dict[str, Seed] = {}
        self._authority = ClientAuthority(site)

    async def start(self) -> None:
        programs.check_present()
        await programs.confine_to_loopback()
        _, self._etcd = await start_etcd(self.site)
        self._images = Images(self._etcd)
        self.garden = await start_garden(self.site, self._etcd, self._authority)

    async def add_seed(self) -> Seed:
        seed = Seed(self.site, len(self.seeds) + 1, self._etcd, self._authority)
        self.seeds[seed.name] = seed
        await seed.start(self.garden, self._images)

        async def is_ready() -> bool:
            assert seed.gardenlet.running, seed.gardenlet.output[-3000:]
            status = (await self.garden.admin.get(SEEDS.path(name=seed.name))).get("status", {})
            true = {entry["type"] for entry in status.get("conditions", ()) if entry["status"] == "True"}
            needed = {"GardenletReady", "SeedSystemComponentsHealthy", "BackupBucketsReady"}
            return needed <= true and status["lastOperation"]["state"] == "Succeeded"

        await until(is_ready, _SEED_SECONDS, interval=2)
        return seed

    async def register(self, tag: str, source: Path) -> None:
        """Apply the registration from a source tree. gardenlet then installs its chart, and pods run its code."""
        self._images.sources[tag] = source
        text = (source / "examples" / "registration" / "controller-registration.yaml").read_text()
        deployment, registration = yaml.safe_load_all(text)
        deployment["helm"]["values"]["image"]["tag"] = tag
        await self.garden.apply([deployment, registration])

    async def start_admission(self) -> None:
        """Install admission in place of gardener-operator. The garden doubles as its own runtime cluster."""
        objects = await charts.render("admission-runtime", {"vpa": {"enabled": False}})
        env = {"GARDEN_KUBECONFIG": await admission_access(self.site, self.garden)}
        admission = Deployment(self.site, self.garden, objects, env)
        await admission.install()
        await admission.launch().ready()

    async def create_revisions(self, prefix: str) -> dict[str, int]:
        """Return when each key under the prefix was created. All API servers share one etcd, and so one clock."""
        command = [await binary("etcdctl"), f"--endpoints={self._etcd}", "--write-out=json"]
        answer = json.loads(await output_of(*command, "get", prefix, "--prefix", "--keys-only"))
        return {
            b64decode(entry["key"]).decode().removeprefix(prefix): entry["create_revision"]
            for entry in answer.get("kvs", ())
        }
