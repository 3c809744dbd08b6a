"""Metrics that describe the seed as the leader sees it now."""

from collections import Counter
from collections.abc import Iterator, Sized

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from autoscaler_priority.gardener.extension import Extension
from autoscaler_priority.kube.informer import Informer
from autoscaler_priority.kube.objects import Key
from autoscaler_priority.planning.findings import Code
from autoscaler_priority.planning.planner import Plan


class SeedGauges(Collector):
    def __init__(self, extensions: Informer[Extension], queue: Sized) -> None:
        self._extensions = extensions
        self._queue = queue
        self._codes: dict[Key, list[Code]] = {}

    def note(self, key: Key, plan: Plan) -> None:
        self._codes[key] = [finding.code for finding in plan.findings]

    def forget(self, key: Key) -> None:
        self._codes.pop(key, None)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily(
            "autoscaler_priority_queue_depth", "Extensions that wait for a worker.", len(self._queue)
        )
        states = Counter(
            extension.last_state or "New" for extension in map(self._extensions.get, self._extensions) if extension
        )
        yield _counted("autoscaler_priority_extensions", "Extensions by their last operation's state.", "state", states)
        codes = Counter(str(code) for codes in self._codes.values() for code in codes)
        yield _counted("autoscaler_priority_findings", "Current findings on this seed's shoots.", "code", codes)


def _counted(name: str, description: str, label: str, counts: Counter[str]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(name, description, labels=[label])
    for value, count in sorted(counts.items()):
        family.add_metric([value], count)
    return family
