"""Runs a kubeconfig's credential plugin, such as gardenlogin, as kubectl does.

kubernetes-asyncio's own runner does not tell the plugin which cluster is meant, and swallows its prompts.
"""

import asyncio
import json
import os
from base64 import b64encode
from pathlib import Path
from subprocess import DEVNULL, PIPE

from autoscaler_priority.kube.library import ConfigException
from autoscaler_priority.kube.objects import Json

_EXTENSION = "client.authentication.k8s.io/exec"
_CLUSTER_FIELDS = (
    "server",
    "tls-server-name",
    "insecure-skip-tls-verify",
    "certificate-authority-data",
    "proxy-url",
    "disable-compression",
)
_CERTIFICATE_FIELDS = {"clientCertificateData": "client-certificate-data", "clientKeyData": "client-key-data"}


async def credentials(plugin: Json, cluster: Json, folder: Path) -> Json:
    """Return the plugin's answer as fields of a kubeconfig's user. `folder` holds the kubeconfig."""
    if not plugin.get("command") or not plugin.get("apiVersion"):
        raise ConfigException("its credential plugin needs a command and an apiVersion")
    try:
        return _as_user(await _run(plugin, cluster, folder), plugin["apiVersion"])
    except ConfigException as error:
        raise ConfigException(f"its credential plugin {plugin['command']} {error}") from None


async def _run(plugin: Json, cluster: Json, folder: Path) -> bytes:
    mode = plugin.get("interactiveMode")
    interactive = mode != "Never" and os.isatty(0)
    if mode == "Always" and not interactive:
        raise ConfigException("needs a terminal, and standard input is not one")
    spec: Json = {"interactive": interactive}
    if plugin.get("provideClusterInfo"):
        spec["cluster"] = _cluster_info(cluster)
    request = {"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec}
    env = os.environ | {entry["name"]: entry.get("value", "") for entry in plugin.get("env") or ()}
    try:
        # Standard error stays ours, for prompts. There is no timeout, as a person may be logging in.
        process = await asyncio.create_subprocess_exec(
            folder / plugin["command"] if os.sep in plugin["command"] else plugin["command"],
            *plugin.get("args") or (),
            env=env | {"KUBERNETES_EXEC_INFO": json.dumps(request)},
            stdin=None if interactive else DEVNULL,
            stdout=PIPE,
        )
    except FileNotFoundError:
        hint = " ".join((plugin.get("installHint") or "install it, or correct the command").split())
        raise ConfigException(f"is not installed; {hint}") from None
    output, _ = await process.communicate()
    if process.returncode:
        raise ConfigException(f"failed with exit status {process.returncode}")
    return output


def _cluster_info(cluster: Json) -> Json:
    extensions = {entry.get("name"): entry.get("extension") for entry in cluster.get("extensions") or ()}
    return {key: cluster[key] for key in _CLUSTER_FIELDS if cluster.get(key)} | {"config": extensions.get(_EXTENSION)}


def _as_user(output: bytes, api_version: str) -> Json:
    """No message quotes the output, which holds credentials."""
    try:
        answer = json.loads(output)
    except ValueError:
        answer = None
    if not isinstance(answer, dict) or not isinstance(status := answer.get("status"), dict):
        raise ConfigException("did not print an ExecCredential with a status")
    if answer.get("apiVersion") != api_version:
        raise ConfigException(f"did not answer in {api_version}; correct the apiVersion")
    user = {
        field: b64encode(status[key].encode()).decode() for key, field in _CERTIFICATE_FIELDS.items() if status.get(key)
    }
    if len(user) == 1 or not (user or status.get("token")):
        raise ConfigException("gave neither a token nor a certificate with its key")
    return user | ({"token": status["token"]} if status.get("token") else {})
