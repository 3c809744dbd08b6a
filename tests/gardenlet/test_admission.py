"""Our admission, behind gardener-apiserver with all of its own plugins."""

import json

import pytest

from autoscaler_priority.gardener.resources import SHOOTS
from autoscaler_priority.kube.errors import ApiError
from hack.sandbox.processes import run
from tests.builders import pool, rules


async def admit(shoot, section, **fields):
    return await shoot.garden.create(SHOOTS.path("garden-dev") + "?dryRun=All", shoot.manifest(section, **fields))


async def test_a_faulty_section_is_refused(shoot):
    with pytest.raises(ApiError, match=r"priorities\[0\].pools\[0\]: the Shoot has no worker pool 'sopt'"):
        await admit(shoot, rules(sopt=1))


async def test_a_ranking_beside_gardeners_own_is_refused(shoot):
    with pytest.raises(ApiError, match=r"denied the request.*workers\[0\].priority"):
        await admit(shoot, rules(spot=1), workers=[pool("spot", priority=5), pool("cpu")])


async def test_the_expander_is_switched_on(shoot):
    admitted = await admit(shoot, rules(spot=1), expander=None)
    assert admitted["spec"]["kubernetes"]["clusterAutoscaler"]["expander"] == "priority,least-waste"


async def test_a_shoot_without_the_extension_keeps_its_expander(shoot):
    admitted = await admit(shoot, False, expander="most-pods")
    assert admitted["spec"]["kubernetes"]["clusterAutoscaler"]["expander"] == "most-pods"


async def test_a_warning_reaches_kubectl(gardener, shoot):
    manifest = json.dumps(shoot.manifest({"priorityClasses": [{"name": "low", "value": -11}]}))
    kubectl = await gardener.garden.kubectl_command()
    result = await run(*kubectl, "create", "--dry-run=server", "--filename=-", stdin=manifest)
    assert result.returncode == 0
    assert "Warning: spec.extensions[0].providerConfig.priorityClasses[0].value: pods of class 'low'" in result.stderr
