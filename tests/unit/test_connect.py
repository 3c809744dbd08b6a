"""From a kubeconfig to a client: credential plugins, and what importing the library costs."""

import json
import os
import pty
import subprocess
import sys
from base64 import b64encode
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from autoscaler_priority.kube.connect import connect
from autoscaler_priority.kube.errors import StartupError
from hack.sandbox.charts import ROOT
from hack.sandbox.processes import environment
from hack.sandbox.site import Site

PLUGIN = ROOT / "hack" / "standins" / "gardenlogin.py"
V1 = "client.authentication.k8s.io/v1"
SHOOT = {"shootRef": {"namespace": "garden-dev", "name": "web"}, "gardenClusterIdentity": "dev"}
SERVER = "https://127.0.0.1:1"


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, AsyncExitStack())


@pytest.fixture
def kubeconfig(site):
    """In the shape that gardenctl writes."""

    def write(answer, user=None, **fields):
        plugin = {
            "apiVersion": V1,
            "command": sys.executable,
            "args": [str(PLUGIN)],
            "env": [{"name": "ANSWER", "value": str(site.write("login.json", json.dumps(answer)))}],
            "provideClusterInfo": True,
            "interactiveMode": "Never",
        }
        extensions = [
            {"name": "other", "extension": {}},
            {"name": "client.authentication.k8s.io/exec", "extension": SHOOT},
        ]
        config = json.loads(site.kubeconfig("web", SERVER, "").read_text())
        config["clusters"][0]["cluster"] = {
            "server": SERVER,
            "certificate-authority": "ca.crt",
            "extensions": extensions,
        }
        config["users"][0]["user"] = {"exec": plugin | fields} | (user or {})
        return str(site.write("config", json.dumps(config)))

    return write


async def configuration_of(kubeconfig):
    client = await connect("shoot", kubeconfig)
    await client.close()
    return client.configuration


def python(code, **options):
    options = {"env": environment(), "stdin": subprocess.DEVNULL} | options
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60, **options)


async def test_the_plugin_learns_the_cluster_and_its_certificate_is_used(site, kubeconfig, capfd):
    answer = {
        "clientCertificateData": site.client_certificate.read_text(),
        "clientKeyData": site.client_key.read_text(),
    }
    configuration = await configuration_of(kubeconfig(answer | {"token": "both"}))
    authority = b64encode(site.ca.read_bytes()).decode()
    assert json.loads((site.folder / "login.request").read_text()) == {
        "apiVersion": V1,
        "kind": "ExecCredential",
        "spec": {
            "interactive": False,
            "cluster": {"server": SERVER, "certificate-authority-data": authority, "config": SHOOT},
        },
    }
    assert [Path(file).read_text() for file in (configuration.cert_file, configuration.key_file)] == [*answer.values()]
    assert configuration.api_key == {"BearerToken": "Bearer both"}
    assert capfd.readouterr().err == "Log in to web:\n"


def test_a_person_at_a_terminal_can_answer_the_plugin(kubeconfig):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"typed\n")
    file = kubeconfig({}, interactiveMode="IfAvailable")
    result = python(
        "import asyncio; from autoscaler_priority.kube.connect import connect\n"
        f"print(asyncio.run(connect('shoot', {file!r})).configuration.api_key)",
        stdin=terminal,
    )
    os.close(keyboard)
    os.close(terminal)
    assert result.stdout == "{'BearerToken': 'Bearer typed'}\n"


async def test_a_relative_command_starts_at_the_kubeconfig(site, kubeconfig):
    site.write("login", f'#!/bin/sh\nexec "{sys.executable}" "$@"').chmod(0o700)
    configuration = await configuration_of(kubeconfig({"token": "near"}, command="./login"))
    assert configuration.api_key == {"BearerToken": "Bearer near"}


async def test_credentials_in_the_file_win(kubeconfig):
    configuration = await configuration_of(kubeconfig({}, {"token": "own"}, command="false"))
    assert configuration.api_key == {"BearerToken": "Bearer own"}


def printing(answer):
    return {"command": "echo", "args": [json.dumps(answer)]}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"command": "no-such-login", "installHint": "Get it\nwith brew.\n"}, "is not installed; Get it with brew."),
        ({"provideClusterInfo": False}, "failed with exit status 1"),
        ({"interactiveMode": "Always"}, "needs a terminal, and standard input is not one"),
        ({"command": None}, "needs a command and an apiVersion"),
        ({"command": "echo", "args": ["secret"]}, "did not print an ExecCredential with a status"),
        (
            printing({"apiVersion": "v0", "status": {"token": "secret"}}),
            f"did not answer in {V1}; correct the apiVersion",
        ),
        (printing({"apiVersion": V1, "status": {}}), "gave neither a token nor a certificate with its key"),
        (printing({"apiVersion": V1, "status": {"clientKeyData": "secret"}}), "nor a certificate with its key"),
    ],
)
async def test_a_failing_plugin_gives_one_line_without_credentials(kubeconfig, monkeypatch, fields, message):
    monkeypatch.setattr(os, "isatty", lambda descriptor: False)
    with pytest.raises(StartupError) as raised:
        await connect("shoot", kubeconfig({"token": "secret"}, **fields))
    assert str(raised.value).endswith(message)
    assert "secret" not in str(raised.value)


async def test_the_first_of_several_files_picks_the_context(site):
    files = [site.kubeconfig(f"c{port}", f"https://127.0.0.1:{port}", "token") for port in (1, 2)]
    assert (await configuration_of(os.pathsep.join(map(str, files)))).host == "https://127.0.0.1:1"


def test_the_servers_load_without_a_home_or_the_generated_classes_which_still_come_on_demand():
    result = python(
        """
import pwd, sys
def no_entry(uid): raise KeyError(uid)
pwd.getpwuid = no_entry

import autoscaler_priority.cli.main, autoscaler_priority.controller.main, autoscaler_priority.webhooks.admission
print([name for name in sys.modules if ".client.api." in name or ".client.models." in name])

import kubernetes_asyncio
from kubernetes_asyncio.client.models import V1Pod
from kubernetes_asyncio import client, config
from autoscaler_priority.kube.library import Configuration
print([name for each in (kubernetes_asyncio, client, config) for name in each.__all__ if not hasattr(each, name)])
print(client.V1Pod is V1Pod, client.Configuration is Configuration, hasattr(client, "V1Nothing"))
""",
        env={key: value for key, value in environment().items() if key != "HOME"},
    )
    assert (result.stdout, result.stderr) == ("[]\n[]\nTrue True False\n", "")
