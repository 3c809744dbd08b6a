"""Certificates rotate under load, on a CA that lives for seconds."""

import asyncio
from base64 import b64decode

from cryptography import x509

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.objects import SECRETS
from hack.sandbox.processes import until
from tests.builders import rules, shoot
from tests.scene import eventually

LIFETIME = "--certificate-lifetime=24"


async def call_until_first_ca_is_gone(client, secret, call):
    """Return the different answers. A failed call raises."""

    async def authorities():
        return x509.load_pem_x509_certificates(b64decode((await client.get(secret))["data"]["ca.crt"]))

    first, answers = (await authorities())[0], set()
    async with asyncio.timeout(60):
        while first in await authorities():
            answers.add(await call())
    return answers


async def test_the_pod_webhook_misses_no_pod(scene, controllers):
    secret = controllers.certificates
    await controllers.stop()
    await scene.seed.delete(secret)
    await asyncio.gather(controllers.launch(LIFETIME).ready(), controllers.launch(LIFETIME).ready())
    await scene.roll_out({"workloads": [{"namespaces": ["apps"], "priorityClassName": "system-cluster-critical"}]})
    await eventually(lambda: scene.pod_class("apps"), "system-cluster-critical")

    async def call():
        # An open connection would hide a certificate that the API server does not trust.
        controllers.deployment.drop_connections()
        await asyncio.sleep(0.05)
        return await scene.pod_class("apps")

    assert await call_until_first_ca_is_gone(scene.seed, secret, call) == {"system-cluster-critical"}
    calls = [
        await replica.metric("autoscaler_priority_admission_reviews_total")
        for replica in controllers.deployment.replicas
    ]
    assert min(calls) > 0
    await controllers.stop()
    await scene.seed.delete(secret)


async def test_admission_fails_no_call(landscape, admission):
    secret = SECRETS.path("garden", "gardener-extension-admission-autoscaler-priority-certificates")
    await landscape.seed.admin.delete(secret)
    await asyncio.gather(admission.launch(LIFETIME).ready(), admission.launch(LIFETIME).ready())

    async def call():
        admission.drop_connections()
        await asyncio.sleep(0.05)
        stored = await landscape.garden.admin.create(
            SHOOTS.path("garden-dev") + "?dryRun=All", shoot(rules(spot=1), expander="random")
        )
        return stored["spec"]["kubernetes"]["clusterAutoscaler"]["expander"]

    async def registered():
        return await call() == "priority,random"

    await until(registered)
    assert await call_until_first_ca_is_gone(landscape.seed.admin, secret, call) == {"priority,random"}
