"""What the cases on Gardener's autoscaler and machine controller share."""

import inspect

from tests import builders

BEST, NEXT = "spot", "cpu"
ZONES = ("eu-west-1a", "eu-west-1b", "eu-west-1c")
ON_BEST = {"nodeSelector": {"worker.gardener.cloud/pool": BEST}}


def side_by_side(case):
    """Make a test of `async def case(lab, ...)`. Further arguments come from `parametrize`, not from fixtures."""

    async def test(request, running_cases, **parameters):
        await running_cases[request.node.nodeid]

    names = ["request", "running_cases", *list(inspect.signature(case).parameters)[1:]]
    test.__signature__ = inspect.Signature([inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names])
    test.case = case
    return test


def shoot(name, section=None, *, zones=3, minimum=0, autoscaler=None):
    """A Shoot with two ranked pools. `minimum` is the best pool's, and `autoscaler` overrides Gardener's defaults."""
    workers = [
        builders.pool(BEST, zones=ZONES[:zones], minimum=minimum, maximum=15),
        builders.pool(NEXT, zones=ZONES[:zones], maximum=15),
    ]
    section = builders.rules(**{BEST: 100, NEXT: 50}) | (section or {})
    made = builders.shoot(section, workers, name=name, seedName="sandbox")
    made["spec"]["kubernetes"]["clusterAutoscaler"] |= autoscaler or {}
    return made
