import json

import pytest
from typer.testing import CliRunner

from autoscaler_priority.cli.main import app


@pytest.fixture
def cli():
    def call(*arguments, stdin=None):
        return CliRunner().invoke(app, [str(part) for part in arguments], input=stdin, catch_exceptions=False)

    return call


@pytest.fixture
def planned(cli):
    """The first Shoot of `plan -o json` on standard input."""

    def call(content, *flags):
        return json.loads(cli("plan", "-", "-o", "json", *flags, stdin=content).stdout)["shoots"][0]

    return call
