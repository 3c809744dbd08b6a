"""Builds a client from a kubeconfig, from the pod's ServiceAccount, or from a token."""

import os
import tempfile
import time
from pathlib import Path
from urllib.request import getproxies

import yaml

from autoscaler_priority.kube import exec_plugin
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import StartupError
from autoscaler_priority.kube.library import (
    ConfigException,
    Configuration,
    FileOrData,
    KubeConfigLoader,
    KubeConfigMerger,
    RESTClientObject,
    load_incluster_config,
)

_POD_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_OWN_CREDENTIALS = ("token", "tokenFile", "username", "client-certificate", "client-certificate-data")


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
    except (ConfigException, OSError, ValueError, TypeError, AttributeError, KeyError) as error:
        raise StartupError(f"cannot use the kubeconfig {kubeconfig or 'of the pod'}: {error}") from error
    except yaml.YAMLError:
        # The parser's message quotes the file, which holds credentials.
        raise StartupError(f"cannot use the kubeconfig {kubeconfig}: it is not valid YAML") from None
    configuration.host = str(configuration.host).rstrip("/")
    return Client(cluster=cluster, configuration=configuration, transport=transport, namespace=namespace)


def with_token(cluster: str, url: str, token: str, ca_bundle: str) -> Client:
    """A client for a server in this cluster's network, which trusts only `ca_bundle`. Sends no request."""
    configuration = Configuration(host=url.rstrip("/"), api_key={"BearerToken": f"Bearer {token}"})
    configuration.disable_strict_ssl_verification = True
    configuration.trust_env = False
    # The library takes a CA only as a file.
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(ca_bundle)
        file.flush()
        configuration.ssl_ca_cert = file.name
        return Client(cluster=cluster, configuration=configuration, transport=RESTClientObject(configuration))


class _Loader(KubeConfigLoader):
    async def load_from_exec_plugin(self) -> bool:
        """Put the plugin's answer into the user's entry, and let the loader go on to read it there."""
        user, cluster = self._user, self._cluster
        # With kubectl too, credentials in the file win over the plugin.
        if user and cluster and user.value["exec"] and not any(map(user.safe_get, _OWN_CREDENTIALS)):
            authority = FileOrData(cluster, "certificate-authority", file_base_path=self._get_base_path(cluster.path))
            described = cluster.value | {"certificate-authority-data": authority.as_data()}
            folder = Path(self._get_base_path(user.path))
            user.value |= await exec_plugin.credentials(user.value["exec"], described, folder)
        return False


async def _load_file(configuration: Configuration, kubeconfig: str) -> str:
    if not any(Path(path).expanduser().is_file() for path in kubeconfig.split(os.pathsep)):
        raise FileNotFoundError("there is no such file")
    merger = KubeConfigMerger(kubeconfig)
    # Of several files, kubectl heeds the first that names a context. The library would take the last.
    context = next(filter(None, (file.get("current-context") for file in merger.config_files.values())), None)
    loader = _Loader(merger.config, active_context=context, config_base_path=None)
    await loader.load_and_set(configuration)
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
