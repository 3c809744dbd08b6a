"""The rule of rotation."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autoscaler_priority.kube import pki

START = datetime(2030, 1, 1, tzinfo=UTC)
LIFETIME = timedelta(days=100)


def rotate(keyring, day, host="a.example"):
    return pki.rotate(keyring, [host], START + timedelta(days=day), LIFETIME)


def trusted_by(keyring):
    return {authority.certificate.subject for authority in keyring.authorities}


@settings(max_examples=20)
@given(st.lists(st.integers(1, 10), min_size=30, max_size=30))
def test_a_client_one_check_behind_always_trusts_a_valid_certificate(steps):
    day, keyring = 0, rotate(None, 0)
    for step in steps:
        day += step
        before, keyring = keyring, rotate(pki.Keyring.from_files(keyring.files()), day)
        assert keyring.serving.certificate.issuer in trusted_by(before)
        assert before.serving.certificate.issuer in trusted_by(keyring)
        assert keyring.serving.end > START + timedelta(days=day + 10)


def test_the_stages():
    first = rotate(None, 0)
    assert rotate(first, 49) is first
    announced = rotate(first, 50)
    assert (len(announced.authorities), announced.serving) == (2, first.serving)
    switched = rotate(announced, 75)
    assert switched.serving.certificate.issuer == announced.authorities[1].certificate.subject
    assert first.authorities[0] not in rotate(switched, 100).authorities


def test_after_a_long_outage_there_is_a_valid_certificate_at_once():
    keyring = rotate(rotate(None, 0), 500)
    assert (len(keyring.authorities), keyring.serving.end) == (1, START + timedelta(days=600))


def test_replicas_with_different_hosts_settle():
    keyring = rotate(rotate(None, 0), 1, "127.0.0.1")
    assert keyring.serving.hosts == {"a.example", "127.0.0.1"}
    assert rotate(keyring, 2) is keyring


def test_a_foreign_key_counts_as_damage():
    with pytest.raises(ValueError, match="does not belong"):
        pki.Keyring.from_files(rotate(None, 0).files() | {"tls.key": rotate(None, 0).files()["tls.key"]})
