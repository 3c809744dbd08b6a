"""A private CA with one serving certificate, and the rule by which both rotate.

At half a CA's life its successor joins the bundle. Halfway from then to its end, the successor takes
over signing. So clients have a quarter of a lifetime to learn of a CA before they meet it.
"""

import ipaddress
import re
import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self, cast

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID


@dataclass(frozen=True)
class Pair:
    certificate: x509.Certificate
    key: ec.EllipticCurvePrivateKey

    @property
    def start(self) -> datetime:
        return self.certificate.not_valid_before_utc

    @property
    def end(self) -> datetime:
        return self.certificate.not_valid_after_utc

    @property
    def hosts(self) -> set[str]:
        names = self.certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return {str(name.value) for name in names}

    @property
    def certificate_pem(self) -> bytes:
        return self.certificate.public_bytes(serialization.Encoding.PEM)

    @property
    def key_pem(self) -> bytes:
        return self.key.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )


@dataclass(frozen=True)
class Keyring:
    # Oldest first.
    authorities: tuple[Pair, ...]
    serving: Pair

    @property
    def bundle(self) -> bytes:
        return b"".join(authority.certificate_pem for authority in self.authorities)

    def files(self) -> dict[str, bytes]:
        return {
            "ca.crt": self.bundle,
            "ca.key": b"".join(authority.key_pem for authority in self.authorities),
            "tls.crt": self.serving.certificate_pem,
            "tls.key": self.serving.key_pem,
        }

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        """Raises KeyError or ValueError if the files are damaged."""
        (serving,) = _pairs(files["tls.crt"], files["tls.key"])
        return cls(_pairs(files["ca.crt"], files["ca.key"]), serving)


def rotate(current: Keyring | None, hosts: Collection[str], now: datetime, lifetime: timedelta) -> Keyring:
    """Return `current` itself unless something is due."""
    authorities = tuple(authority for authority in (current.authorities if current else ()) if now < authority.end)
    if not authorities or now >= _halfway(authorities[-1].start, authorities[-1].end):
        # Backdated for clients whose clocks are behind.
        authorities += (new_authority(now - min(timedelta(minutes=10), lifetime / 20), now + lifetime),)
    signer = authorities[0]
    for successor in authorities[1:]:
        if now >= _halfway(successor.start, signer.end):
            signer = successor
    # Names are only ever added, or replicas with different addresses would take turns reissuing.
    names = {*hosts, *(current.serving.hosts if current else ())}
    if current and current.serving.certificate.issuer == signer.certificate.subject and current.serving.hosts == names:
        return current if authorities == current.authorities else Keyring(authorities, current.serving)
    return Keyring(authorities, issue(signer, names))


def new_authority(start: datetime, end: datetime) -> Pair:
    key, name = ec.generate_private_key(ec.SECP256R1()), _name(f"ca-{uuid.uuid4().hex}")
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=True,
        crl_sign=True,
        encipher_only=False,
        decipher_only=False,
    )
    builder = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), start, end)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )
    return Pair(builder.sign(key, hashes.SHA256()), key)


def issue(
    authority: Pair, hosts: Collection[str], usage: x509.ObjectIdentifier = ExtendedKeyUsageOID.SERVER_AUTH
) -> Pair:
    key, issuer = ec.generate_private_key(ec.SECP256R1()), authority.certificate.subject
    builder = (
        x509.CertificateBuilder(
            issuer, _name("webhook"), key.public_key(), x509.random_serial_number(), authority.start, authority.end
        )
        .add_extension(x509.SubjectAlternativeName([_general_name(host) for host in sorted(hosts)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([usage]), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority.key.public_key()), critical=False)
    )
    return Pair(builder.sign(authority.key, hashes.SHA256()), key)


def _halfway(start: datetime, end: datetime) -> datetime:
    return start + (end - start) / 2


def _name(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _pairs(certificates: bytes, keys: bytes) -> tuple[Pair, ...]:
    blocks = re.findall(rb"-----BEGIN.+?-----END[^\n]+", keys, re.DOTALL)
    pairs = tuple(
        Pair(certificate, cast(ec.EllipticCurvePrivateKey, serialization.load_pem_private_key(block, None)))
        for certificate, block in zip(x509.load_pem_x509_certificates(certificates), blocks, strict=True)
    )
    if any(pair.certificate.public_key() != pair.key.public_key() for pair in pairs):
        raise ValueError("a key does not belong to its certificate")
    return pairs
