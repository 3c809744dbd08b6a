"""Visits to the shoot in memory. They are made when a test says so, and only with the rights that are in the shoot."""

import re

from autoscaler_priority.access.visits import Answer

_PATH = re.compile(
    r"/apis?/(?:[^/]+/)?v1(?:/namespaces/(?P<namespace>[^/]+))?/(?P<plural>\w+)(?:/(?P<name>[^/]+))?(?P<part>/\w+)?"
)
_VERBS = {"GET": "get", "LIST": "list", "PATCH": "patch", "POST": "create"}
_KINDS = {"configmaps": "ConfigMap", "priorityclasses": "PriorityClass"}


class Visitor:
    def __init__(self, world):
        self._world = world
        self.visits = {}
        self._answers = {}

    def answers(self, namespace):
        return dict(self._answers)

    def want(self, namespace, visits):
        self._answers = {name: answer for name, answer in self._answers.items() if visits.get(name) == answer.visit}
        self.visits = dict(visits)

    def visit(self):
        for name, visit in self.visits.items():
            last = self._answers.get(name)
            if last and not last.error and not visit.every:
                continue
            if self._world.unreachable:
                self._answers[name] = Answer(visit, error=self._world.unreachable)
            elif all(map(self._is_allowed, visit.requests)):
                self._answers[name] = Answer(visit, visit.read([self._send(request) for request in visit.requests]))

    def _is_allowed(self, request):
        asked, manager = _PATH.fullmatch(request.path), self._world.manager
        roles = [*manager.of_kind("ClusterRole").values()]
        if asked["namespace"] == "kube-system":
            roles += manager.of_kind("Role").values()
        return any(
            asked["plural"] + (asked["part"] or "") in rule["resources"]
            and _VERBS[request.method] in rule["verbs"]
            and asked["name"] in rule.get("resourceNames", [asked["name"]])
            for role in roles
            for rule in role["rules"]
        )

    def _send(self, request):
        asked = _PATH.fullmatch(request.path)
        if asked["plural"] not in _KINDS:
            return self._world.send(request, asked["plural"], asked["namespace"], asked["name"])
        return self._world.manager.of_kind(_KINDS[asked["plural"]]).get(asked["name"])
