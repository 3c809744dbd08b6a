"""`prices`, on lists as spreadsheets and scaling-advisor write them."""

import json

import pytest
import yaml

CLEAN = "Region,Machine type,Price\neu,a.large,0.107\neu,b.metal,1218.4\nus,a.large,0.096\n"
GERMAN = "sep=;\nRegion;Instance Type;Cost (€/h)\neu;a.large;0,107 €\neu;b.metal;1.218,40 €\nus;a.large;0,096 €\n"
PRICES = {"aws": {"eu": {"a.large": 0.107, "b.metal": 1218.4}, "us": {"a.large": 0.096}}}


@pytest.fixture
def convert(cli):
    return lambda content, *flags: cli("prices", "-", "--provider", "aws", *flags, stdin=content)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CLEAN, id="clean"),
        pytest.param(CLEAN.replace("Price\n", "Price\n,,per hour\n"), id="units-row"),
        pytest.param(CLEAN.replace("\n", "\r\n").encode("utf-8-sig"), id="excel"),
        pytest.param(CLEAN.replace(",", "\t").encode("utf-16"), id="unicode-text"),
        pytest.param(
            GERMAN.encode("cp1252"),
            id="german",
        ),
        pytest.param(
            'Prices 2030,,,\n,,,\n,price,region,flavor\n,$0.107,eu,a.large\n,"$1,218.40",eu,b.metal\n'
            ",9.6E-02, us ,a.large\n,,,\nTotal,1218.6,,\nAsk finance,,,\n",
            id="title-and-total",
        ),
        pytest.param(
            "Region,Type,OS,Price\neu,a.large,Windows,0.2\neu,a.large,Linux,0.107\neu,b.metal,,1218.4\n"
            "us,a.large,Linux,0.096\nus,a.large,Linux,0.0960\n",
            id="systems-and-a-repeat",
        ),
        pytest.param(
            '[{"instanceType": "a.large", "region": "eu", "VCPU": 2, "hourlyPrice": 0.107, "os": "Linux"},'
            '{"InstanceType": "b.metal", "Region": "eu", "HourlyPrice": 1218.4},'
            '{"instanceType": "a.large", "region": "us", "hourlyPrice": 0.2, "os": "windows"},'
            '{"instanceType": "a.large", "region": "us", "hourlyPrice": 0.096}]',
            id="scaling-advisor",
        ),
        pytest.param(
            '{"instanceType": "a.large", "region": "eu", "hourlyPrice": 0.107}\n'
            '[{"instanceType": "b.metal", "region": "eu", "hourlyPrice": "1218.4"}]\n'
            '{"instanceType": "a.large", "region": "us", "hourlyPrice": 0.096}\n',
            id="json-stream",
        ),
        pytest.param(json.dumps(PRICES), id="our-own-json"),
        pytest.param(
            "Region,Instance name,Cost\neu,a.large,$0.107 hourly\neu,b.metal,$1218.4/hr\nus,a.large,$0.096 per hour\n",
            id="with-the-period",
        ),
    ],
)
def test_one_result_however_the_list_was_saved(convert, content):
    result = convert(content, "--strict")
    assert (result.exit_code, yaml.safe_load(result.stdout)) == (0, PRICES)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Region;Type;Price\neu;a;1,234\n", ":2: error: '1,234' may be 1.234 or 1234; pass --decimal"),
        ("Region,Type,Price\neu,a,0,107\n", ":2: error: the row has more cells than the header"),
        ("Region,Type,Price\neu,a,1\n,b,2\n", ":3: error: the row has no region"),
        ("Region,Type,Price\neu,a,1\neu,a,2\n", ":3: error: 'a' in 'eu' costs 2 here and 1 in <stdin>:2"),
        ("Region,Type,Price\neu,a,$1\neu,b,2 €\n", "several currencies ($, €)"),
        ("Region,Type,Price\neu,a,-1\n", ":2: error: '-1' is not a price"),
        ("Region,Type,Price\neu,a,1e50\n", ":2: error: 'a' in 'eu': write a number from 0 to 10^12"),
        ("Region,Type,Spot price,List price\neu,a,1,2\n", "name one with --price-column"),
        ("Region,Type,On Demand,Linux Reserved cost\neu,a,2,1\n", "'On Demand', 'Linux Reserved cost'; name one"),
        ("Region,Type,Pay as you go,Spot price\neu,a,2,1\n", "'Pay as you go', 'Spot price'; name one"),
        ("Region,Type,Linux,Savings plan cost\neu,a,2,1\n", "'Savings plan cost' does not hold on-demand prices"),
        (
            "Region,Type,Price,Currency\neu,a,1,usd\neu,b,9,SEK\n",
            ":3: error: the prices are in several currencies (USD, SEK)",
        ),
        ("Region,Type,Price (EUR)\neu,a,$1\n", "several currencies (EUR, $)"),
        ("Region,Type,Price\neu,a,$1\neu,b,1 USD\neu,c,$1 CAD\n", "several currencies ($, USD, CAD)"),
        ('{"BillingCurrency": "EUR", "Items": [{"retailPrice": 1}]}', "save it as CSV and convert it"),
        ('{"products": {"A1": {"attributes": {"vcpu": "2"}}}}', "products.A1.attributes: prices must be listed by"),
        ('{"skus": [{"name": "a"}]}', "prices must be listed by provider"),
        ("Type,Price\na,1\n", "pass --region"),
        ("eu,a,1\n", "found no header row"),
        ("Region,Type,Price\neu,a,0\n", "none of 1 entries is a Linux price above 0"),
        ('[{"instanceType": "a"}]', "entry 1 needs an instanceType and a number"),
        (b"PK\3\4", "save the sheet as CSV"),
    ],
)
def test_a_doubtful_list_is_refused_with_the_cause(convert, content, message):
    result = convert(content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("content", "flags", "price"),
    [
        ("Type;Price\na;1,234\n", ["--decimal", ","], 1.234),
        ("Type;Price\na;1,234\nb;0,5\n", [], 1.234),
        ("Type;Price\na;1.234\nb;7,5\n", [], 1234),
        ("Type,Price\na,1.234\n", [], 1.234),
        ("Type,On-Demand\na,2\n", [], 2),
        ("Type,Spot price\na,1\n", ["--price-column", "Spot price"], 1),
        ("Type,Price\na,$0.096 USD\nb,US$1\n", [], 0.096),
        ("Type;Price (EUR);Currency\na;0,5 €;eur\n", [], 0.5),
        ("Type,Price\na,1.95 SEK\n", [], 1.95),
        ("Type,Spot price,List\na,1,2\n", ["--price-column", "list"], 2),
        ("Type,Price\na,0.12345678901234567891\n", [], "0.12345678901234567891"),
    ],
)
def test_a_price_is_read_as_its_column_or_a_flag_says(convert, content, flags, price):
    assert json.loads(convert(content, "--region", "eu", "-o", "json", *flags).stdout)["aws"]["eu"]["a"] == price


def test_zeros_go_and_outliers_stay_and_both_are_reported(convert):
    content = CLEAN.replace("1218.4", "0") + "ap,a.large,1.2\nap,c.large,n/a\n"
    result = convert(content)
    assert yaml.safe_load(result.stdout)["aws"] == {
        "ap": {"a.large": 1.2},
        "eu": {"a.large": 0.107},
        "us": {"a.large": 0.096},
    }
    assert "2 left out: 'c.large' in 'ap', 'b.metal' in 'eu' [PriceSuspect]" in result.stderr
    assert ":5: warning: 'a.large' in 'ap' costs 1.2, 11 times the median of that type" in result.stderr
    strict = convert(content, "--strict")
    assert (strict.exit_code, strict.stdout) == (1, "")
    assert convert(content, "--strict", "--ignore", "PriceSuspect").exit_code == 0


def test_a_cloud_profile_gives_the_provider_the_types_and_their_sizes(cli, tmp_path):
    types = [{"name": name, "cpu": "2"} for name in ("a.large", "c.large", "d.large", "unpriced")]
    spec = {"type": "gcp", "machineTypes": types, "regions": [{"name": "eu"}]}
    (tmp_path / "profile").write_text(json.dumps({"kind": "CloudProfile", "spec": spec}))
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists" / "one.csv").write_text(CLEAN)
    (tmp_path / "lists" / "two.yaml").write_text("gcp: {eu: {c.large: 0.1, d.large: 9}}")
    result = cli("prices", tmp_path / "lists", "--cloud-profile", tmp_path / "profile")
    assert yaml.safe_load(result.stdout) == {
        "gcp": {"eu": {"a.large": 0.107, "c.large": 0.1, "d.large": 9}, "us": {"a.large": 0.096}}
    }
    for text in ("84 times the median per CPU", "types: unpriced [PriceMissing]", "prices of 'us'"):
        assert text in result.stderr


@pytest.mark.parametrize("region", ["EU (Ireland)", "eu-west-1.", "\uff45\uff55"])
def test_a_name_that_no_shoot_would_use_is_reported(convert, region):
    result = convert(f"Region,Type,Price\n{region},a,1\n")
    assert f":2: warning: 1 prices have names that no Shoot is likely to use: 'a' in '{region}'" in result.stderr


def test_a_region_may_have_more_prices_than_a_section(convert):
    result = convert("Type,Price\n" + "".join(f"t{n},1\n" for n in range(5001)), "--region", "eu", "-o", "json")
    assert len(json.loads(result.stdout)["aws"]["eu"]) == 5001


def test_the_installed_config_maps_read_back(cli, convert, tmp_path):
    (tmp_path / "installed.yaml").write_text(convert(CLEAN, "-o", "configmaps").stdout)
    assert yaml.safe_load(cli("prices", tmp_path / "installed.yaml").stdout) == PRICES


@pytest.mark.parametrize("installed", ["", "null", "kind: ConfigMap\nmetadata: {name: other}"])
def test_nothing_is_printed_to_replace_installed_prices_that_were_not_read(convert, tmp_path, installed):
    (tmp_path / "installed.yaml").write_text(installed)
    result = convert(CLEAN, "--add-to", tmp_path / "installed.yaml")
    assert (result.exit_code, result.stdout) == (1, "")


def test_a_fault_in_the_cloud_profile_is_named(convert, tmp_path):
    (tmp_path / "profile").write_text("kind: CloudProfile\nspec: {regions: 5}")
    assert ":2: error: regions: 5 is not valid" in convert(CLEAN, "--cloud-profile", tmp_path / "profile").stderr


def test_two_spellings_of_one_name_are_reported(convert):
    assert (
        ":5: warning: 'eu' and 'EU' differ only in case" in convert(f"{CLEAN}eu,c,1\n".replace("eu,", "EU,", 2)).stderr
    )


@pytest.mark.parametrize(("header", "status"), [("price_eur", 1), ("hourlyUSD", 0), ("Price", 0)])
def test_several_lists_share_one_currency(cli, tmp_path, header, status):
    (tmp_path / "a.csv").write_text("Region,Type,Price\neu,a,$1\n")
    (tmp_path / "b.csv").write_text(f"Region,Type,{header}\neu,b,2\n")
    result = cli("prices", tmp_path, "--provider", "aws")
    assert (result.exit_code, "several currencies" in result.stderr) == (status, bool(status))
