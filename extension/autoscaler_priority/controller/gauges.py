"""Metrics that describe the seed as the leader sees it now."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from typing import Any

import prometheus_client
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from autoscaler_priority.api.status import FAILURES
from autoscaler_priority.features.fallback.health import Verdict
from autoscaler_priority.gardener.extension import Extension, State
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning.findings import Code, Finding

_DEMOTIONS = prometheus_client.Counter("autoscaler_priority_demotions_total", "Pools that were ranked last.", ["kind"])
for _kind in FAILURES:
    _DEMOTIONS.labels(_kind)


def count_demotions(before: Iterable[Verdict], now: Iterable[Verdict]) -> None:
    demoted = {verdict.pool for verdict in before if verdict.demoted}
    for verdict in now:
        if verdict.demoted and verdict.pool not in demoted:
            _DEMOTIONS.labels(verdict.kind).inc()


class SeedGauges(Collector):
    """Only shoots in trouble get a series of their own."""

    def __init__(self, extensions: Informer[Extension], queue: Sized) -> None:
        self.watches: Sequence[Informer[Any]] = ()
        self._extensions = extensions
        self._queue = queue
        self._codes: dict[Key, tuple[Code, ...]] = {}
        self._verdicts: dict[str, Sequence[Verdict]] = {}

    def note(self, key: Key, findings: Iterable[Finding], verdicts: Sequence[Verdict]) -> None:
        self._codes[key] = tuple(finding.code for finding in findings)
        self._verdicts[key.namespace] = verdicts

    def forget(self, key: Key) -> None:
        self._codes.pop(key, None)
        self._verdicts.pop(key.namespace, None)

    def has_verdicts(self, namespace: str) -> bool:
        return bool(self._verdicts.get(namespace))

    def collect(self) -> Iterator[GaugeMetricFamily]:
        extensions = [extension for extension in map(self._extensions.get, self._extensions) if extension]
        yield GaugeMetricFamily(
            "autoscaler_priority_queue_depth", "Extensions that wait for a worker.", len(self._queue)
        )
        yield _gauge(
            "autoscaler_priority_extensions",
            "Extensions by their last operation's state.",
            ["state"],
            Counter((extension.last_state or "New",) for extension in extensions),
        )
        yield _gauge(
            "autoscaler_priority_findings",
            "Current findings on this seed's shoots.",
            ["code"],
            Counter((str(code),) for codes in self._codes.values() for code in codes),
        )
        yield _gauge(
            "autoscaler_priority_shoot_failing",
            "1 for each Extension in Error, by who can end it.",
            ["shoot_namespace", "blame"],
            Counter(
                (extension.key.namespace, "owner" if extension.error_codes else "operator")
                for extension in extensions
                if extension.last_state == State.ERROR
            ),
        )
        yield _gauge(
            "autoscaler_priority_pool_demoted",
            "1 for each pool that is ranked last because it delivers no nodes.",
            ["shoot_namespace", "pool", "kind"],
            Counter(
                (namespace, item.pool, item.kind)
                for namespace, verdicts in self._verdicts.items()
                for item in verdicts
                if item.demoted
            ),
        )
        broken = {watch.resource.plural for watch in self.watches if not watch.healthy}
        yield _gauge(
            "autoscaler_priority_watch_healthy",
            "1 while the cache of a resource follows the seed.",
            ["resource"],
            {(watch.resource.plural,): int(watch.resource.plural not in broken) for watch in self.watches},
        )


def _gauge(name: str, description: str, labels: list[str], values: Mapping[Any, int]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(name, description, labels=labels)
    for key, value in sorted(values.items()):
        family.add_metric(key, value)
    return family
