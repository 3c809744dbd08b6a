"""cheapestFirst."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from autoscaler_priority.api.cloud_profile import MachineType
from autoscaler_priority.api.prices import DefaultPrices
from tests.builders import SPOT, plan, pool

SIZES = {"s": ("3", "12Gi"), "m": ("6000m", "12288Mi"), "l": (16, "64Gi")}
TYPES = {name: MachineType(name=name, cpu=cpu, memory=memory) for name, (cpu, memory) in SIZES.items()}
POOLS = [pool(name, name) for name in SIZES]
PRICES = {"s": 0.1, "m": 0.2, "l": 0.48}


def ranked(cheapest, section=None, pools=POOLS, **options):
    result = plan({"cheapestFirst": cheapest} | (section or {}), pools, **{"machine_types": TYPES} | options)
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
        ({"poolPrices": PRICES}, {"priorities": [{"priority": 9, "pools": ["s"]}]}, ([9, 2, 1], [])),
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


def operator(**prices):
    return {"aws": {"eu-west-1": {name: Decimal(str(price)) for name, price in prices.items()}}}


@pytest.mark.parametrize(
    ("prices", "fields", "want"),
    [
        pytest.param((0.1197, 0.2393, 0.64), {"per": "cpu"}, [1, 1, 1], id="rounding-ties-per-cpu"),
        pytest.param((0.1197, 0.2393, 0.64), {"per": "cpu", "tolerancePercent": 0}, [2, 3, 1], id="unless-turned-off"),
        pytest.param((1, 1.001, 1.002), {}, [3, 2, 1], id="none-per-node"),
        pytest.param((100, 103, 103.01), {"tolerancePercent": 3}, [2, 2, 1], id="the-edge-ties"),
        pytest.param((104, 102, 100), {"tolerancePercent": 3}, [1, 2, 2], id="no-chain"),
        pytest.param((1000, 1001, 2000), {"tolerancePercent": 0.1}, [2, 2, 1], id="exact"),
    ],
)
def test_tolerance(prices, fields, want):
    assert ranked({"machineTypePrices": dict(zip(SIZES, prices, strict=True))} | fields) == (want, [])


@given(st.lists(st.integers(100, 130), min_size=1, max_size=12), st.integers(0, 10))
def test_pools_that_tie_are_within_the_tolerance_and_a_dearer_one_is_never_first(prices, tolerance):
    by_name = {f"p{n}": price for n, price in enumerate(prices)}
    ranks, _ = ranked({"poolPrices": by_name, "tolerancePercent": tolerance}, pools=list(map(pool, by_name)))
    for rank, price in zip(ranks, prices, strict=True):
        tied = [other for other_rank, other in zip(ranks, prices, strict=True) if other_rank == rank]
        assert price * 100 <= min(tied) * (100 + tolerance)
        assert all(other_rank >= rank for other_rank, other in zip(ranks, prices, strict=True) if other <= price)


def test_a_pool_gets_the_first_discount_and_none_on_its_own_price():
    discounts = [{"pools": ["l"], "percent": 87.5}, {"percent": 50}]
    section = {"cheapestFirst": {"machineTypePrices": {"l": 0.48}, "poolPrices": {"s": 0.15}, "discounts": discounts}}
    result = plan(section, POOLS, default_prices=operator(m=0.2))
    assert [(entry.priority, str(entry.price)) for entry in result.pools] == [
        (1, "0.15 per node (poolPrices)"),
        (2, "0.1 per node after 50% off (operator)"),
        (3, "0.06 per node after 87.5% off (machineTypePrices)"),
    ]
    assert result.findings == ()


@pytest.mark.parametrize(
    ("discounts", "want"),
    [
        ([{"percent": 1}, {"pools": ["s"], "percent": 2}], ["PriceUnused"]),
        ([{"pools": ["x"], "percent": 1}], ["UnknownPool"]),
        ([{"capacityType": "spot", "percent": 1}], ["RuleMatchesNothing"]),
        ([{"capacityType": "spot", "percent": 1, "optional": True}], []),
        ([{"percent": 101}], ["OutOfRange"]),
        ([{"percent": "28%"}], ["InvalidValue"]),
        ([{"percent": float("nan")}], ["OutOfRange"]),
    ],
)
def test_faulty_discounts(discounts, want):
    assert ranked({"machineTypePrices": PRICES, "discounts": discounts})[1] == want


def test_per_gpu_leaves_the_other_pools_at_the_default():
    types = TYPES | {"g1": MachineType(name="g1", gpu=1), "g4": MachineType(name="g4", gpu=4)}
    taints = [{"key": "gpu", "effect": "NoSchedule"}]
    attached = pool("n1", "m", taints=taints, providerConfig={"gpu": {"count": 2}})
    pools = [pool("g1", "g1", taints=taints), pool("g4", "g4", taints=taints), attached, pool("s", "s")]
    cheapest = {"per": "gpu", "machineTypePrices": {"g1": 1, "g4": 3, "m": 2.5}}
    assert ranked(cheapest, pools=pools, machine_types=types, provider="gcp") == ([2, 3, 1, 0], [])
    assert ranked({"per": "gpu", "machineTypePrices": PRICES}) == ([0] * 3, ["MachineSizeUnknown"] * 3)


@pytest.mark.parametrize(
    ("prices", "fix"),
    [
        (operator(s=1, m=2, l=0), "the operator's price is 0, which means unknown, so add 'l' to machineTypePrices"),
        (operator(s=1, m=2), "defaultPriority; add 'l' to machineTypePrices"),
        (None, "the command line needs them as --default-prices"),
    ],
)
def test_a_missing_price_names_its_cause(prices, fix):
    result = plan({"cheapestFirst": {}}, POOLS, default_prices=prices)
    assert (result.pools[2].priority, result.findings[-1].code) == (0, "PriceMissing")
    assert fix in result.findings[-1].message


@pytest.mark.parametrize(
    ("cheapest", "prices", "want"),
    [
        pytest.param({"poolPrices": {"s": 45}}, PRICES, ["PriceSuspect"], id="a-month-and-an-hour"),
        pytest.param({"machineTypePrices": {"s": 0.1}}, {"s": 73, "m": 146, "l": 350}, ["PriceSuspect"], id="reverse"),
        pytest.param({"poolPrices": {"s": 45}, "machineTypePrices": PRICES}, {}, ["PriceSuspect"], id="own-lists"),
        pytest.param({"poolPrices": {"s": 0.01}}, PRICES, [], id="a-deep-discount"),
        pytest.param({"poolPrices": {"s": 0}}, PRICES, [], id="free"),
        pytest.param({"poolPrices": {"s": 45, "m": 90, "l": 200}}, PRICES, [], id="only-one-list-is-used"),
        pytest.param({"machineTypePrices": {"s": 0}}, PRICES, ["PriceSuspect"], id="a-type-at-zero"),
        pytest.param({"machineTypePrices": {"S": 1, "m*": 1}}, PRICES, ["PriceUnused"] * 2, id="not-exact"),
    ],
)
def test_prices_not_to_be_believed(cheapest, prices, want):
    assert ranked(cheapest, default_prices=operator(**prices))[1] == want


@pytest.mark.parametrize(
    ("fields", "want"),
    [
        ({}, ([1, 1], ["PriceSuspect"])),
        ({"poolPrices": {"burst": 0.03}}, ([1, 2], [])),
        ({"discounts": [{"capacityType": "spot", "percent": 65}]}, ([1, 2], [])),
    ],
)
def test_a_spot_pool_needs_a_price_of_its_own(fields, want):
    pools = [pool("steady", "s"), pool("burst", "s", providerConfig=SPOT)]
    assert ranked({"machineTypePrices": PRICES} | fields, pools=pools) == want


def test_one_region_of_the_operators_may_hold_50000_prices():
    listed = {"aws": {"eu-west-1": {f"t{n}": 1 for n in range(50_000)} | PRICES}}
    assert ranked({}, default_prices=TypeAdapter(DefaultPrices).validate_python(listed)) == ([3, 2, 1], [])


@pytest.mark.parametrize(("price", "codes"), [(0.14, ["PriceSuspect"]), (0.09, ["PriceSuspect"]), (0.04, [])])
def test_a_spot_pool_that_its_types_price_does_not_put_first_is_reported(price, codes):
    section = {"cheapestFirst": {"machineTypePrices": {"steady": 0.09, "burst": price}}}
    findings = plan(section, [pool("a", "steady"), pool("b", "burst", providerConfig=SPOT)]).findings
    assert [finding.code for finding in findings] == codes
