"""Client certificates for Gardener's programs, and clients from the kubeconfigs that Gardener hands out."""

import json
import uuid
from base64 import b64decode, b64encode
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

from autoscaler_priority.kube import pki
from autoscaler_priority.kube.client import Client
from autoscaler_priority.kube.connect import connect
from hack.sandbox.control_plane import ApiServer
from hack.sandbox.site import Site


class ClientAuthority:
    """Issues kubeconfigs with a client certificate, without which gardenlet does not start."""

    def __init__(self, site: Site) -> None:
        now = datetime.now(UTC)
        self._site = site
        self._pair = pki.new_authority(now - timedelta(hours=1), now + timedelta(days=30))
        self.flag = f"--client-ca-file={site.write('client-ca.crt', self._pair.certificate_pem)}"

    def kubeconfig(self, server: ApiServer, user: str, group: str = "system:masters") -> Path:
        pair = self._issue(user, group)
        login = {
            "client-certificate-data": b64encode(pair.certificate_pem).decode(),
            "client-key-data": b64encode(pair.key_pem).decode(),
        }
        config = json.loads(server.kubeconfig.read_text()) | {"users": [{"name": server.name, "user": login}]}
        return self._site.write(f"{server.name}-{user.replace(':', '-')}.kubeconfig", json.dumps(config))

    def _issue(self, user: str, group: str) -> pki.Pair:
        authority, key = self._pair, ec.generate_private_key(ec.SECP256R1())
        subject = x509.Name(
            [x509.NameAttribute(NameOID.COMMON_NAME, user), x509.NameAttribute(NameOID.ORGANIZATION_NAME, group)]
        )
        serial = x509.random_serial_number()
        builder = x509.CertificateBuilder(
            authority.certificate.subject, subject, key.public_key(), serial, authority.start, authority.end
        )
        return pki.Pair(builder.sign(authority.key, hashes.SHA256()), key)


async def connect_to_shoot(site: Site, encoded_kubeconfig: str, address: str) -> Client:
    """Connect by address, since only containers can look up the name of a shoot's API server."""
    config = yaml.safe_load(b64decode(encoded_kubeconfig))
    for entry in config["clusters"]:
        entry["cluster"] |= {"server": f"https://{address}", "tls-server-name": "kube-apiserver"}
    client = await connect("shoot", str(site.write(f"shoot-{uuid.uuid4().hex}.kubeconfig", json.dumps(config))))
    site.stack.push_async_callback(client.close)
    return client
