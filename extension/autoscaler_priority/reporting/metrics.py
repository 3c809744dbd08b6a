"""Metrics that describe the seed as the leader sees it now, and the features' own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import prometheus_client
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from autoscaler_priority.features import FEATURES
from autoscaler_priority.features.hooks import Metric, Sample
from autoscaler_priority.gardener.extension import Extension, State
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning.findings import Finding

_QUEUE_DEPTH = Metric("autoscaler_priority_queue_depth", "Extensions that wait for a worker.")
_EXTENSIONS = Metric("autoscaler_priority_extensions", "Extensions by their last operation's state.", ("state",))
_FINDINGS = Metric("autoscaler_priority_findings", "Current findings on this seed's shoots.", ("code",))
_FAILING = Metric(
    "autoscaler_priority_shoot_failing",
    "1 for each Extension in Error, by who can end it.",
    ("shoot_namespace", "blame"),
)
_WATCHES = Metric(
    "autoscaler_priority_watch_healthy", "1 while the cache of a resource follows the seed.", ("resource",)
)


def _counter(metric: Metric) -> prometheus_client.Counter:
    counter = prometheus_client.Counter(metric.name, metric.description, metric.labels)
    # A series that starts at 1 shows no increase.
    for labels in filter(None, metric.counts or ()):
        counter.labels(*labels)
    return counter


_OF_FEATURES = [metric for feature in FEATURES for metric in feature.metrics]
# Counters outlive a term as leader.
_COUNTERS = {metric: _counter(metric) for metric in _OF_FEATURES if metric.counts is not None}


class SeedMetrics(Collector):
    """Only shoots in trouble get a series of their own."""

    def __init__(self, extensions: Callable[[], list[Extension]], queue_depth: Callable[[], int]) -> None:
        self.watches: Sequence[Informer[Any]] = ()
        self._extensions = extensions
        self._queue_depth = queue_depth
        self._codes: dict[Key, list[str]] = {}
        self._gauges: dict[Key, list[Sample]] = {}

    def note_findings(self, key: Key, findings: Iterable[Finding]) -> None:
        self._codes[key] = [finding.code.value for finding in findings]

    def note_samples(self, key: Key, samples: Sequence[Sample]) -> None:
        self._gauges[key] = [sample for sample in samples if sample.metric not in _COUNTERS]
        for metric, labels, value in samples:
            if counter := _COUNTERS.get(metric):
                (counter.labels(*labels) if labels else counter).inc(value)

    def forget(self, key: Key) -> None:
        self._codes.pop(key, None)
        self._gauges.pop(key, None)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        extensions = self._extensions()
        failing = [extension for extension in extensions if extension.last_state == State.ERROR]
        broken = {watch.resource.plural for watch in self.watches if not watch.healthy}
        yield _gauge(_QUEUE_DEPTH, {(): self._queue_depth()})
        yield _gauge(_EXTENSIONS, Counter((extension.last_state or "New",) for extension in extensions))
        yield _gauge(_FINDINGS, Counter((code,) for codes in self._codes.values() for code in codes))
        yield _gauge(_FAILING, Counter((it.key.namespace, "owner" if it.error_codes else "operator") for it in failing))
        yield _gauge(_WATCHES, {(it.resource.plural,): int(it.resource.plural not in broken) for it in self.watches})

        sums: dict[Metric, dict[tuple[str, ...], float]] = {
            metric: defaultdict(float) for metric in _OF_FEATURES if metric not in _COUNTERS
        }
        for samples in self._gauges.values():
            for metric, labels, value in samples:
                sums[metric][labels] += value
        yield from (_gauge(metric, values) for metric, values in sums.items())


def _gauge(metric: Metric, values: Mapping[Any, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(metric.name, metric.description, labels=metric.labels)
    for labels, value in sorted(values.items()):
        family.add_metric(labels, value)
    return family
