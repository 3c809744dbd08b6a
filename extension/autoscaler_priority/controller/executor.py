"""Carries out what the features decide, round by round, until it is the resource manager's turn."""

from dataclasses import replace

from autoscaler_priority.access.visitor import Visitor
from autoscaler_priority.api.events import Event
from autoscaler_priority.controller import rounds
from autoscaler_priority.controller.rounds import Round
from autoscaler_priority.controller.state import State
from autoscaler_priority.features.hooks import Context, Sample
from autoscaler_priority.gardener.actuator import Outcome, Save
from autoscaler_priority.gardener.turns import Turns
from autoscaler_priority.rollout import inventory, writing
from autoscaler_priority.rollout.acting import Actor
from autoscaler_priority.rollout.delivery import Delivery
from autoscaler_priority.rollout.steps import Track, Wait

# No rollout takes half as many without the resource manager.
_MOST_ROUNDS = 12


class Executor:
    """Works for any shoot, and keeps nothing between calls."""

    def __init__(self, delivery: Delivery, visitor: Visitor, actor: Actor, turns: Turns) -> None:
        self._delivery = delivery
        self._visitor = visitor
        self._actor = actor
        self._turns = turns

    def if_at_rest(self, context: Context, state: State) -> Round | None:
        """The round, if there is nothing to write or do. Most resyncs end here, and so cost no request."""
        context = self._observe(context, state)
        result = rounds.decide(context, state)
        troubled = not context.desired.asleep and any(current.troubled for current in context.observed.values())
        busy = result.writes or result.actions or result.state != state or result.desired.held or troubled
        if busy or result.needs_cluster or self._delivery.stray_secrets(context.namespace):
            return None
        self._visitor.want(context.namespace, result.visits)
        return result

    def end_visits(self, namespace: str) -> None:
        self._visitor.want(namespace, {})

    async def run(self, context: Context, state: State, save: Save) -> Round:
        """The last round, with the Events and counts of all."""
        namespace = context.namespace
        events: list[Event] = []
        counts: list[Sample] = []
        # What the seed refuses to store, and Ready does not need.
        unwritten: dict[str, Wait] = {}
        for _ in range(_MOST_ROUNDS):
            context = self._observe(context, state)
            result = rounds.decide(context, state)
            state = result.state
            self._turns.note(namespace, state.turn_until)
            events += result.events
            if result.store_first:
                await save(Outcome(None, state=state.as_json(), shoot=context.shoot.metadata, events=tuple(events)))
                events = []
            self._visitor.want(namespace, result.visits)

            writes = [step for step in result.writes if step.name not in unwritten]
            if not writes and not result.actions:
                await self._delivery.prune(namespace)
                waits = [*result.waits, *unwritten.values()]
                return replace(result, waits=waits, events=events, samples=[*counts, *result.samples])
            counts += [sample for sample in result.samples if sample.metric.counts is not None]

            unwritten |= await writing.take(self._delivery, namespace, writes, context.observed)
            tracked = {step.name for step in writes if isinstance(step, Track)}
            state = state.updated(inherited=tuple(name for name in state.inherited if name not in tracked))
            for action in result.actions:
                await self._actor.take(namespace, action)
        raise RuntimeError(f"the rollout does not come to rest: {[(type(step), step.name) for step in writes]}")

    def _observe(self, context: Context, state: State) -> Context:
        observed = inventory.with_inherited(self._delivery.observed(context.namespace), state.inheritance)
        answers, is_free = self._visitor.answers(context.namespace), self._turns.is_free(context.namespace, context.now)
        return replace(context, observed=observed, answers=answers, turn_is_free=is_free)
