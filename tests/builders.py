"""Shoots and sections for tests."""

import re2
import yaml

from autoscaler_priority.api.landscape import Landscape
from autoscaler_priority.api.shoot import Shoot
from autoscaler_priority.planning import planner
from hack.sandbox.charts import ROOT

CASES = ROOT / "tests" / "data" / "configmaps"
SPOT = {"instanceMarketOptions": {"marketType": "spot"}}


def pool(name, machine="m6i.xlarge", zones=("a",), **fields):
    image = {"name": "gardenlinux", "version": "1877.4.0"}
    worker = {
        "name": name,
        "machine": {"type": machine, "image": image},
        "minimum": 0,
        "maximum": 9,
        "zones": list(zones),
    }
    return worker | fields


def rules(**priorities):
    """A section that gives each named pool its priority."""
    return {"priorities": [{"priority": value, "pools": [name]} for name, value in priorities.items()]}


def shoot(
    section, workers=None, *, name="web", provider="aws", expander="priority,least-waste", version="1.34.3", **spec
):
    """With `section` False, the extension is not listed."""
    workers = [pool("spot"), pool("cpu")] if workers is None else workers
    entry = {"type": "autoscaler-priority"} | ({} if section is None else {"providerConfig": section})
    autoscaler = {"clusterAutoscaler": {"expander": expander}} if expander and workers else {}
    machines = {"credentialsBindingName": "dev-aws", "networking": {"type": "calico", "nodes": "10.250.0.0/16"}}
    return {
        "apiVersion": "core.gardener.cloud/v1beta1",
        "kind": "Shoot",
        "metadata": {"name": name, "namespace": "garden-dev"},
        "spec": {
            "cloudProfile": {"name": "aws"},
            "region": "eu-west-1",
            "kubernetes": {"version": version} | autoscaler,
            "provider": {"type": provider, "workers": workers},
            "extensions": [] if section is False else [entry],
            **(machines if workers else {}),
            **spec,
        },
    }


def stored(manifest):
    """The Shoot as the garden returns it, so that no command expects admission to change it."""
    return manifest | {"metadata": manifest["metadata"] | {"uid": "1"}}


def plan(section, workers=None, *, machine_types=None, default_prices=None, groups=None, **fields):
    model = Shoot.model_validate(shoot(section, workers, **fields))
    return planner.plan(
        model,
        section,
        machine_types=machine_types,
        landscape=Landscape(default_prices=default_prices or {}),
        groups=groups,
    )


def priority_of(group, text):
    """What the autoscaler gives a node group, worked out without the product's code."""
    matched = [
        priority for priority, patterns in yaml.safe_load(text).items() if any(re2.search(p, group) for p in patterns)
    ]
    return max(matched, default=None)


def example(name):
    """An example Shoot's section and workers."""
    spec = yaml.safe_load((ROOT / "examples" / "shoots" / f"{name}.yaml").read_text())["spec"]
    return spec["extensions"][0]["providerConfig"], spec["provider"]["workers"]
