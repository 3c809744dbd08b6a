"""What a running server makes of the operator's files."""

import json
from decimal import Decimal

import pytest
from prometheus_client import REGISTRY

from autoscaler_priority.cli.settings import Settings
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.manifests import price_file
from autoscaler_priority.manifests.files import InputError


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


def refused():
    return REGISTRY.get_sample_value("autoscaler_priority_price_list_refused")


@pytest.mark.parametrize(
    "broken",
    [
        pytest.param("", id="empty"),
        pytest.param("aws: {eu: {a: free}}", id="no-number"),
        pytest.param(["{{ .resources.prices0.data.prices }}"], id="not-substituted"),
        pytest.param([parts(listed("3"))[0][:-8]], id="cut-short"),
        pytest.param(listed("-1", 1000), id="large"),
    ],
)
async def test_a_broken_list_leaves_the_last_good_one_until_a_sound_one_comes(file, broken):
    settings = Settings(file(listed("0.1")))
    await settings.load(None, None)
    file(broken)
    await settings.refresh()
    assert (settings.current.default_prices, refused()) == (listed("0.1"), 1)
    file(parts(listed("0.2")))
    await settings.refresh()
    assert (settings.current.default_prices, refused()) == (listed("0.2"), 0)


async def test_a_large_list_comes_through_its_reader_exactly(file):
    prices = listed("0.12345678901234567891", 1000)
    settings = Settings(file(prices))
    await settings.load(None, None)
    assert settings.current.default_prices == prices


def test_half_an_update_misses_no_price(file):
    mixed = price_file.read(file(parts(listed("1"))[:2] + parts(listed("2", 30))[2:]))["aws"]["eu"]
    assert (mixed.keys() >= listed("1")["aws"]["eu"].keys(), set(mixed.values())) == (True, {1, 2})


def test_a_list_that_kubectl_would_refuse_is_refused_first(monkeypatch):
    monkeypatch.setattr(price_file, "_PART_BYTES", 50)
    with pytest.raises(InputError, match="20 prices do not fit 4 ConfigMaps"):
        parts(listed("1"))


@pytest.mark.parametrize(
    ("prices", "default", "cause"),
    [
        ("aws: 3", "{}", "aws"),
        ("{}", "priorites: []", "did you mean 'priorities'"),
        ("{}", "workloads: [{namespaces: [a], priorityClassName: nope}]", "UnknownClass"),
    ],
)
async def test_a_broken_setting_stops_the_start(file, prices, default, cause):
    with pytest.raises(StartupError, match=cause):
        await Settings(file(prices)).load(file(default, "default"), None)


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
    settings = Settings(None)
    await settings.load(None, file({"images": [{"name": "pause-container"} | entry]}))
    assert settings.current.pause_image == image
