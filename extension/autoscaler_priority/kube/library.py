"""The one place that imports kubernetes-asyncio.

We use its kubeconfig loader and its transport. Its packages' `__init__` files also import every generated model and
API class, which would take a third of a server's memory. So those files run only once somebody asks their package
for a name that it does not have yet. Other users of the library in this process miss nothing.
"""

import os
import sys
from importlib.util import find_spec, module_from_spec
from typing import Any

__all__ = [
    "ConfigException",
    "Configuration",
    "FileOrData",
    "KubeConfigLoader",
    "KubeConfigMerger",
    "RESTClientObject",
    "load_incluster_config",
]


def _defer(name: str) -> None:
    """Register a package without running it. importlib's LazyLoader would run it for the first submodule."""
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    package = sys.modules[name] = module_from_spec(spec)

    def run_and_get(attribute: str) -> Any:
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = run_and_get
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, package)


for _name in ("kubernetes_asyncio", "kubernetes_asyncio.client", "kubernetes_asyncio.client.models"):
    _defer(_name)

# The order matters: each module asks the package `client` for what the lines before it have put there.
# ruff: noqa: E402
# isort: off
from kubernetes_asyncio.client.rest import RESTClientObject
from kubernetes_asyncio.client.api_client import ApiClient
from kubernetes_asyncio.client.configuration import Configuration

vars(sys.modules["kubernetes_asyncio.client"]).update(ApiClient=ApiClient, Configuration=Configuration)

# The loader looks up the home directory as it is imported, which fails for a user with no HOME and no passwd entry.
if os.path.expanduser("~") == "~":  # noqa: PTH111
    os.environ["HOME"] = "/"

from kubernetes_asyncio.config import ConfigException, load_incluster_config
from kubernetes_asyncio.config.kube_config import FileOrData, KubeConfigLoader, KubeConfigMerger
