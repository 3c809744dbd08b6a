"""What a running server makes of the operator's files."""

import json
from decimal import Decimal
from pathlib import Path

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.cli.settings import Settings
from autoscaler_priority.manifests import price_file
from autoscaler_priority.manifests.files import InputError
from tests.builders import rules


def listed(price, types=20):
    return {"aws": {"eu": {f"type-{number}": Decimal(price) for number in range(types)}}}


def parts(prices):
    return [obj["data"]["prices"] for obj in price_file.config_maps(prices)]


@pytest.fixture
def file(tmp_path):
    def write(content, name="file"):
        (tmp_path / "new").write_text(content if isinstance(content, str) else json.dumps(content, default=str))
        return str((tmp_path / "new").replace(tmp_path / name))

    return write


async def started(prices=None, default=None, images=None):
    settings = Settings(prices, default, images)
    await settings.refresh()
    return settings


def refused(what):
    return REGISTRY.get_sample_value(f"autoscaler_priority_{what}_refused")


def spoil(file, content):
    path = file(content or "")
    if content is None:
        Path(path).unlink()
    return path


BROKEN = [
    pytest.param(None, id="missing"),
    pytest.param("", id="empty"),
    pytest.param("\n", id="blank"),
    pytest.param("# To be filled in.\n", id="a-comment"),
    pytest.param("null", id="null"),
    pytest.param("[]", id="an-empty-list"),
    pytest.param("a: [", id="no-yaml"),
    pytest.param({"defaultPrices": None, "defaultConfig": ""}, id="empty-helm-values"),
]
BROKEN_PRICES = [
    *BROKEN,
    pytest.param("aws: {}", id="no-region"),
    pytest.param("aws: {eu: {a: free}}", id="no-number"),
    pytest.param(["{{ .resources.prices0.data.prices }}"], id="not-substituted"),
    pytest.param([parts(listed("3"))[0][:-8]], id="cut-short"),
]
BROKEN_DEFAULTS = [
    *BROKEN,
    pytest.param("priorites: []", id="a-typo"),
    pytest.param("workloads: [{namespaces: [a], priorityClassName: nope}]", id="an-unknown-class"),
]


@pytest.mark.parametrize("broken", BROKEN_PRICES)
async def test_a_broken_list_leaves_the_last_good_one_until_a_sound_one_comes(file, broken):
    settings = await started(file(listed("0.1")))
    spoil(file, broken)
    await settings.refresh()
    assert (settings.current.default_prices, refused("price_list")) == (listed("0.1"), 1)
    file(parts(listed("0.2")))
    await settings.refresh()
    assert (settings.current.default_prices, refused("price_list")) == (listed("0.2"), 0)


@pytest.mark.parametrize("broken", BROKEN_PRICES)
async def test_a_server_starts_on_a_broken_list_with_no_prices(file, broken):
    with capture_logs() as logs:
        settings = await started(spoil(file, broken))
        await settings.refresh()
    assert (settings.current.default_prices, refused("price_list")) == ({}, 1)
    assert [line["event"] for line in logs] == ["Refused the new prices"]


async def test_an_empty_mapping_removes_the_prices(file):
    settings = await started(file(listed("0.1")))
    file("{}")
    await settings.refresh()
    assert (settings.current.default_prices, refused("price_list")) == ({}, 0)


async def test_a_bug_in_the_reader_is_a_refusal_too(file, monkeypatch):
    monkeypatch.setattr(price_file, "prices_in", lambda file: 1 / 0)
    settings = await started(file(listed("0.1")), file(rules(a=1), "default"))
    assert (settings.current.default_config, refused("price_list")) == (rules(a=1), 1)


def default_of(settings):
    return settings.current.default_config, settings.current.default_config_unreadable, refused("default_config")


@pytest.mark.parametrize("broken", BROKEN_DEFAULTS)
async def test_a_broken_default_is_unreadable_until_a_good_one_comes_which_then_outlasts_it(file, broken):
    settings = await started(default=spoil(file, broken))
    assert default_of(settings) == (None, True, 1)
    file(rules(a=1))
    await settings.refresh()
    assert default_of(settings) == (rules(a=1), False, 0)
    spoil(file, broken)
    await settings.refresh()
    assert default_of(settings) == (rules(a=1), False, 1)


async def test_a_default_that_is_not_configured_is_not_unreadable():
    assert (await started()).current == Landscape()


async def test_a_large_list_is_read_exactly(file):
    prices = listed("0.12345678901234567891", 1000)
    assert (await started(file(prices))).current.default_prices == prices


def test_half_an_update_misses_no_price(file):
    mixed = price_file.read(file(parts(listed("1"))[:2] + parts(listed("2", 30))[2:]))["aws"]["eu"]
    assert (mixed.keys() >= listed("1")["aws"]["eu"].keys(), set(mixed.values())) == (True, {1, 2})


def test_a_list_that_kubectl_would_refuse_is_refused_first(monkeypatch):
    monkeypatch.setattr(price_file, "_PART_BYTES", 50)
    with pytest.raises(InputError, match="20 prices do not fit 4 ConfigMaps"):
        parts(listed("1"))


@pytest.mark.parametrize(
    ("entry", "image"),
    [
        ({"name": "etcd", "ref": "r.example/etcd:3"}, "registry.k8s.io/pause:3.10"),
        ({"ref": "r.example/pause:4"}, "r.example/pause:4"),
        ({"repository": "r.example:5000/pause"}, "r.example:5000/pause:3.10"),
        ({"tag": "sha256:abc"}, "registry.k8s.io/pause@sha256:abc"),
    ],
)
async def test_the_pause_image(file, entry, image):
    settings = await started(images=file({"images": [{"name": "pause-container"} | entry]}))
    assert settings.current.pause_image == image
