"""The visitor, against a shoot that rejects every token."""

import asyncio
from base64 import b64encode

from autoscaler_priority.access import rights, visitor
from autoscaler_priority.access.visits import Request, Visit
from autoscaler_priority.kube.errors import ApiError
from autoscaler_priority.kube.objects import SECRETS
from tests.memory.world import NAMESPACE, World
from tests.unit.test_ownership import EXTERNAL


class RejectingShoot:
    """Stands in for the client of a shoot's API server."""

    requests = 0

    def fenced(self, may_write):
        return self

    async def find(self, path):
        self.requests += 1
        raise ApiError("401 Unauthorized\x1b[2J", status=401)

    async def close(self):
        pass


async def test_a_shoot_that_rejects_every_token_gets_one_new_token_and_its_answer_stays_text(monkeypatch):
    world, shoot, answered, issued = World(), RejectingShoot(), asyncio.Event(), []
    await world.roll_out(EXTERNAL)
    world.seed.may_write = lambda: True
    monkeypatch.setattr(visitor, "with_token", lambda *_: shoot)
    monkeypatch.setattr(visitor, "_PATIENCE_SECONDS", 1)
    monkeypatch.setattr(visitor, "_FIRST_PAUSE", 0.001)
    data = dict.fromkeys(("token", "bundle.crt"), b64encode(b"x").decode())
    secret = rights.secret() | {"data": data}
    monkeypatch.setattr(rights, "secret", lambda: issued.append(secret) or secret)
    world.store.put(SECRETS.path(NAMESPACE, rights.SECRET_NAME), secret)

    real = visitor.Visitor(world.seed, world.controller.delivery, "https://127.0.0.1", lambda _: answered.set())
    real.want(NAMESPACE, {"test": Visit(requests=(Request("GET", "/api"),), read=list)})
    await answered.wait()
    error = real.answers(NAMESPACE)["test"].error
    real.stop()
    assert shoot.requests > 2, error
    assert (len(issued), error) == (1, r"401 Unauthorized\x1b[2J")
