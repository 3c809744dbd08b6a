"""Builds a client from a kubeconfig or from the pod's ServiceAccount."""

import os
import time
from pathlib import Path
from urllib.request import getproxies

import yaml
from kubernetes_asyncio.client import Configuration
from kubernetes_asyncio.client.rest import RESTClientObject
from kubernetes_asyncio.config import ConfigException, load_incluster_config, load_kube_config

from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import StartupError

_POD_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


async def connect(cluster: str, kubeconfig: str | None) -> Client:
    """Raises StartupError if there are no usable credentials. Sends no request."""
    configuration = Configuration()
    # Workers bound our requests. A full pool would make Lease renewals wait behind them.
    configuration.connection_pool_maxsize = 0
    # Python 3.13 refuses cluster CAs that every Go client accepts.
    configuration.disable_strict_ssl_verification = True
    # With this on, aiohttp looks for a .netrc in a thread before every request.
    configuration.trust_env = "https" in getproxies()
    try:
        namespace = await _load_file(configuration, kubeconfig) if kubeconfig else _load_pod(configuration)
        transport = RESTClientObject(configuration)
    except (ConfigException, OSError, ValueError, TypeError, AttributeError) as error:
        raise StartupError(f"cannot use the kubeconfig {kubeconfig or 'of the pod'}: {error}") from error
    except yaml.YAMLError:
        # The parser's message quotes the file, which holds credentials.
        raise StartupError(f"cannot use the kubeconfig {kubeconfig}: it is not valid YAML") from None
    configuration.host = str(configuration.host).rstrip("/")
    return Client(cluster=cluster, configuration=configuration, transport=transport, namespace=namespace)


async def _load_file(configuration: Configuration, kubeconfig: str) -> str:
    if not any(Path(path).expanduser().is_file() for path in kubeconfig.split(os.pathsep)):
        raise FileNotFoundError("there is no such file")
    loader = await load_kube_config(kubeconfig, client_configuration=configuration, persist_config=False)
    # The library reads a tokenFile once and keeps its path to itself, but Gardener rotates the token.
    user = loader._user
    if user and (name := user.safe_get("tokenFile")):
        token_file = Path(user.path or "").parent / name
        fresh_until = 0.0

        def reread(configuration: Configuration) -> None:
            nonlocal fresh_until
            if time.monotonic() >= fresh_until:
                configuration.api_key["BearerToken"] = f"Bearer {token_file.read_text().strip()}"
                fresh_until = time.monotonic() + 1

        configuration.refresh_api_key_hook = reread
    return str((loader.current_context or {})["context"].get("namespace") or "default")


def _load_pod(configuration: Configuration) -> str:
    if "KUBERNETES_SERVICE_HOST" not in os.environ:
        raise StartupError("no kubeconfig: pass --kubeconfig, set KUBECONFIG, or run in a pod")
    load_incluster_config(configuration)
    return _POD_NAMESPACE.read_text().strip()
