"""Keeps a webhook's certificates in a Secret that all replicas share, and serves the current one."""

import asyncio
import ssl
import tempfile
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

import structlog
from prometheus_client import Gauge

from autoscaler_priority.kube import pki
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import SECRETS, Json, Key

log = structlog.get_logger("certificates")

_EXPIRY = Gauge(
    "autoscaler_priority_certificate_expiry_timestamp_seconds", "When the webhook's serving certificate expires."
)


class Certificates:
    def __init__(self, client: Client, key: Key, host: str, lifetime: timedelta) -> None:
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # As a webhook configuration wants it: PEM in base64.
        self.ca_bundle = ""
        self.on_new_bundle: Callable[[], None] = lambda: None
        self._client = client
        self._key = key
        self._host = host
        self._lifetime = lifetime
        self._keyring: pki.Keyring | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(min(60, self._lifetime.total_seconds() / 40))
            try:
                await self.sync()
            except ApiError as error:
                log.error("Cannot check the certificates", error=str(error))

    async def sync(self) -> None:
        """Any replica may write. The API server lets one win, and the others get a conflict and read again."""
        secret = await self._client.find(SECRETS.path(*self._key))
        stored = _read(secret)
        # What we serve is what clients trust, so a lost Secret is put back rather than made anew.
        keyring = pki.rotate(stored or self._keyring, [self._host], datetime.now(UTC), self._lifetime)
        if keyring is not stored:
            data = {name: b64encode(content).decode() for name, content in keyring.files().items()}
            if secret:
                await self._client.update(SECRETS.path(*self._key), secret | {"data": data})
            else:
                await self._client.create(
                    SECRETS.path(self._key.namespace), SECRETS.new({"name": self._key.name}, data=data)
                )
            log.info("Stored certificates", secret=self._key.name, authorities=len(keyring.authorities))
        self._serve(keyring)

    def _serve(self, keyring: pki.Keyring) -> None:
        if not self._keyring or self._keyring.serving.certificate != keyring.serving.certificate:
            with tempfile.NamedTemporaryFile(buffering=0) as file:
                file.write(keyring.serving.certificate_pem + keyring.serving.key_pem)
                self.context.load_cert_chain(file.name)
            _EXPIRY.set(keyring.serving.end.timestamp())
        self._keyring = keyring
        if (bundle := b64encode(keyring.bundle).decode()) != self.ca_bundle:
            self.ca_bundle = bundle
            self.on_new_bundle()


def _read(secret: Json | None) -> pki.Keyring | None:
    if secret is None:
        return None
    try:
        return pki.Keyring.from_files({name: b64decode(value) for name, value in secret.get("data", {}).items()})
    except (KeyError, ValueError):
        log.error("The certificates in the Secret are damaged and will be replaced", secret=secret["metadata"]["name"])
        return None
