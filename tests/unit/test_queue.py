"""One guarantee of the work queue a test."""

import asyncio
import contextlib

import pytest
from structlog.testing import capture_logs

from autoscaler_priority.kube.errors import ApiError, backoff
from autoscaler_priority.kube.queue import WorkQueue, mark_logged
from hack.sandbox.processes import until


@contextlib.asynccontextmanager
async def running(queue, handle, workers=1):
    handled = []

    async def record(key):
        handled.append(key)
        return await handle(key, handled)

    task = asyncio.create_task(queue.run(record, workers))
    yield handled
    task.cancel()


async def nothing(key, handled):
    return None


async def test_a_key_waits_once_and_first_goes_first():
    queue = WorkQueue()
    for key in "abab":
        queue.add(key)
    queue.add("c", first=True)
    assert len(queue) == 3
    async with running(queue, nothing) as handled:
        await until(lambda: len(handled) == 3)
    assert handled == ["c", "a", "b"]


async def test_a_key_added_while_handled_runs_again_but_not_at_the_same_time():
    queue, release = WorkQueue(), asyncio.Event()

    async def block_a(key, handled):
        if key == "a":
            await release.wait()

    queue.add("a")
    async with running(queue, block_a, workers=3) as handled:
        await until(lambda: handled)
        for key in "aab":
            queue.add(key)
        await until(lambda: "b" in handled)
        assert handled == ["a", "b"]
        release.set()
        await until(lambda: len(handled) == 3)
    assert handled == ["a", "b", "a"]


async def test_failures_and_delays_bring_the_key_back():
    async def fail_then_wait(key, handled):
        if len(handled) == 1:
            raise RuntimeError
        return 0.01 if len(handled) == 2 else None

    queue = WorkQueue()
    queue.add("a")
    async with running(queue, fail_then_wait) as handled:
        await until(lambda: len(handled) == 3)
    assert (handled, len(queue)) == (["a"] * 3, 0)


async def levels_logged(monkeypatch, errors):
    """Returns the level of each line that the queue logs while its handler raises `errors` in turn."""
    monkeypatch.setattr("autoscaler_priority.kube.queue.backoff", lambda failures, error: 0)

    async def fail(key, handled):
        if len(handled) <= len(errors):
            raise errors[len(handled) - 1]

    queue = WorkQueue()
    queue.add("a")
    with capture_logs() as logs:
        async with running(queue, fail) as handled:
            await until(lambda: len(handled) > len(errors))
    assert all(line["key"] == "a" for line in logs)
    return [(line["log_level"], line["exc_info"]) for line in logs]


@pytest.mark.parametrize(("error", "traceback"), [(KeyError("bug"), True), (ApiError("refused", status=403), False)])
async def test_a_failure_is_logged(monkeypatch, error, traceback):
    assert await levels_logged(monkeypatch, [error]) == [("error", traceback)]


async def test_a_conflict_is_an_error_only_once_it_lasts(monkeypatch):
    logged = await levels_logged(monkeypatch, [ApiError("conflict", status=409)] * 5)
    assert [level for level, _ in logged] == ["debug"] * 4 + ["error"]


async def test_what_the_handler_has_logged_is_not_logged_again(monkeypatch):
    error = KeyError("bug")
    mark_logged(error)
    assert await levels_logged(monkeypatch, [error]) == []


async def test_backoff_grows_for_a_request_that_keeps_failing_and_not_for_the_next(monkeypatch):
    script, counts = ["GET a", "GET a", "POST b", "GET a", "POST c", "POST b", None, "GET a", None], []
    monkeypatch.setattr("autoscaler_priority.kube.queue.backoff", lambda failures, error: counts.append(failures) or 0)

    async def follow_script(key, handled):
        if request := script[len(handled) - 1]:
            raise ApiError("refused", request=request)
        return 0 if len(handled) < len(script) else None

    queue = WorkQueue()
    queue.add("a")
    async with running(queue, follow_script) as handled:
        await until(lambda: len(handled) == len(script))
    assert counts == [1, 2, 1, 3, 1, 2, 1]


def test_backoff_grows_is_jittered_and_is_capped():
    assert backoff(1) < backoff(4) < backoff(8)
    assert len({backoff(3) for _ in range(5)}) > 1
    assert 15 <= backoff(10_000) <= 30
    assert backoff(1, ApiError("", retry_after=60)) > 60


async def test_background_keys_give_way_and_go_one_at_a_time():
    queue, busy = WorkQueue(), set()

    async def handle(key, handled):
        assert not (key in "xyz" and busy)
        busy.add(key)
        await asyncio.sleep(0.01)
        if key == "x":
            queue.add("c")
        busy.remove(key)

    for key in "xyz":
        queue.add_background(key)
    queue.add("a")
    queue.add("b")
    async with running(queue, handle, workers=5) as handled:
        await until(lambda: len(handled) >= 6)
    assert handled == ["a", "b", "x", "c", "y", "z"]
