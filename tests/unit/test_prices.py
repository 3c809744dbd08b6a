"""cheapestFirst."""

from decimal import Decimal

import pytest

from autoscaler_priority.api.cloud_profile import MachineType
from tests.builders import plan, pool

SIZES = {"s": ("3", "12Gi"), "m": ("6000m", "12288Mi"), "l": (16, "64Gi")}
TYPES = {name: MachineType(name=name, cpu=cpu, memory=memory) for name, (cpu, memory) in SIZES.items()}
POOLS = [pool(name, name) for name in SIZES]
PRICES = {"s": 0.1, "m": 0.2, "l": 0.48}


def ranked(cheapest, section=None, **options):
    result = plan({"cheapestFirst": cheapest} | (section or {}), POOLS, **{"machine_types": TYPES} | options)
    return [entry.priority for entry in result.pools], [finding.code for finding in result.findings]


@pytest.mark.parametrize(
    ("cheapest", "want"),
    [
        pytest.param({"machineTypePrices": PRICES}, [3, 2, 1], id="node"),
        pytest.param({"machineTypePrices": PRICES, "per": "cpu"}, [1, 1, 2], id="cpu"),
        pytest.param({"machineTypePrices": PRICES, "per": "memory"}, [2, 1, 3], id="memory"),
        pytest.param(
            {"machineTypePrices": PRICES, "poolPrices": {"l": 0}}, [2, 1, 3], id="a-pool-price-wins-even-at-zero"
        ),
        # As floats, 0.3 / 3 is less than 1.6 / 16.
        pytest.param({"machineTypePrices": {"s": 0.3, "m": "0.60", "l": 1.6}, "per": "cpu"}, [1, 1, 1], id="exact"),
    ],
)
def test_order(cheapest, want):
    assert ranked(cheapest) == (want, [])


def test_ranks_start_above_the_default_and_leave_ruled_pools_alone():
    section = {"defaultPriority": 10, "priorities": [{"priority": 99, "pools": ["l"]}]}
    assert ranked({"machineTypePrices": PRICES}, section) == ([12, 11, 99], [])


def test_the_operators_prices_are_by_provider_and_region_and_the_shoots_win():
    cheap, dear = dict.fromkeys(SIZES, Decimal(1)), {"s": Decimal(9), "m": Decimal(8), "l": Decimal(7)}
    defaults = {"aws": {"eu-west-1": dear, "us-east-1": cheap}, "gcp": {"eu-west-1": cheap}}
    assert ranked({"machineTypePrices": {"s": 1}}, default_prices=defaults) == ([3, 1, 2], [])


@pytest.mark.parametrize(
    ("cheapest", "section", "want"),
    [
        ({"machineTypePrices": {"s": 1, "m": 2}}, {}, ([2, 1, 0], ["PriceMissing"])),
        ({"machineTypePrices": PRICES, "poolPrices": {"x": 1}}, {}, ([3, 2, 1], ["UnknownPool"])),
        ({"poolPrices": PRICES}, {"priorities": [{"priority": 9, "pools": ["s"]}]}, ([9, 2, 1], ["PriceUnused"])),
        (
            {"machineTypePrices": PRICES},
            {"priorities": [{"priority": 1, "pools": ["s"]}]},
            ([1, 2, 1], ["PriceRankOverlap"]),
        ),
        ({"machineTypePrices": PRICES}, {"defaultPriority": 2**31 - 3}, ([None] * 3, ["OutOfRange"])),
    ],
)
def test_findings(cheapest, section, want):
    assert ranked(cheapest, section) == want


def test_without_sizes_pools_stay_at_the_default():
    assert ranked({"machineTypePrices": PRICES, "per": "cpu"}, machine_types=None) == (
        [0] * 3,
        ["MachineSizeUnknown"] * 3,
    )


@pytest.mark.parametrize("price", [-1, "0,18", "$1", "NaN", "1e999999999", "1e-999999999", True, None])
def test_bad_prices(price):
    assert ranked({"poolPrices": {"s": price}})[1] == ["InvalidValue"]
