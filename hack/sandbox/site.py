"""The folder of one sandbox: its logs, certificates and kubeconfigs."""

import json
import ssl
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from aiohttp import web
from cryptography.x509.oid import ExtendedKeyUsageOID

from autoscaler_priority.kube import pki
from hack.sandbox.processes import Process, free_port


class Site:
    def __init__(self, folder: Path, stack: AsyncExitStack) -> None:
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.stack = stack
        now = datetime.now(UTC)
        authority = pki.new_authority(now - timedelta(hours=1), now + timedelta(days=30))
        serving = pki.issue(authority, ["127.0.0.1", "localhost", "gardener-apiserver.kube-system.svc"])
        client = pki.issue(authority, ["front-proxy"], ExtendedKeyUsageOID.CLIENT_AUTH)
        self.ca = self.write("ca.crt", authority.certificate_pem)
        self.ca_bundle = b64encode(authority.certificate_pem).decode()
        self.certificate = self.write("tls.crt", serving.certificate_pem)
        self.key = self.write("tls.key", serving.key_pem)
        self.client_certificate = self.write("client.crt", client.certificate_pem)
        self.client_key = self.write("client.key", client.key_pem)

    def write(self, name: str, content: str | bytes) -> Path:
        """Replace a file in one step, as the kubelet does with a projected one."""
        draft = self.folder / f"{name}.draft"
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        return draft.replace(self.folder / name)

    def kubeconfig(self, name: str, url: str, token: str) -> Path:
        """In the shape that Gardener injects: the token is in a file of its own."""
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": name,
            "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
            "clusters": [{"name": name, "cluster": {"server": url, "certificate-authority-data": self.ca_bundle}}],
            "users": [{"name": name, "user": {"tokenFile": str(self.write(f"{name}.token", token))}}],
        }
        return self.write(f"{name}.kubeconfig", json.dumps(config))

    def start(self, name: str, command: Sequence[object], env: Mapping[str, object] | None = None) -> Process:
        process = Process(command, self.folder / f"{name}.log", env)
        self.stack.push_async_callback(process.stop)
        return process

    async def serve(self, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]) -> str:
        """Serve HTTPS on loopback from this process, and return the URL."""
        app = web.Application(client_max_size=2**24)
        app.router.add_route("*", "/{path:.*}", handler)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await runner.setup()
        self.stack.push_async_callback(runner.cleanup)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, self.key)
        await web.TCPSite(runner, "127.0.0.1", port := free_port(), ssl_context=tls).start()
        return f"https://127.0.0.1:{port}"
