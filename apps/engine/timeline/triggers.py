"""What sets responses off (T11, F2, F5)."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.document import Trigger
from apps.engine.document.values import TriggerEvent
from apps.engine.events import Concealment, Reaction, ResponseFired, TriggerUnnoticed
from apps.engine.numbers import to_milliseconds
from apps.engine.timeline.actor import Actor, ResponseList
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.perception import plain_reaction, reaction_to_start


@dataclass(eq=False, slots=True)
class Copies:
    """A fighter's unfired responses with the same `when`. One event fires only the first."""

    actor: Actor
    when: Trigger
    left: deque[ResponseList]
    noted_unnoticed: bool = False

    @property
    def live(self) -> bool:
        return bool(self.left) and not self.actor.out

    def answers(self, fighter: Combatant) -> bool:
        """With no `by`, a response answers anyone of another side."""
        if self.when.by is None:
            return not self.actor.fighter.sides_with(fighter)
        return self.when.by == fighter.id


def copies_of(actor: Actor) -> list[Copies]:
    """Circumstances are left out, since each follows its own ruling."""
    groups: dict[tuple[object, ...], Copies] = {}
    for each in actor.responses:
        when = each.response.when
        if when.event != "other":
            key = (when.event, when.by, when.target, when.ability, when.metres)
            groups.setdefault(key, Copies(actor, when, deque())).left.append(each)
    return list(groups.values())


def fire(
    arena: Arena,
    actor: Actor,
    response: ResponseList,
    reaction: Reaction,
    by: str | None = None,
    cause: str | None = None,
) -> None:
    response.fired, response.by = True, by
    if by is not None:
        response.steps = deque(action.set_off_by(by) for action in response.steps)
    actor.pending.append(response)
    ready = arena.agenda.at(to_milliseconds(reaction.at or 0))
    ready.readying.setdefault(actor.id, []).append(response)
    arena.log.add(
        ResponseFired(
            **arena.log.about(actor.id, by, response=response.response.id),
            rule="T11",
            trigger=response.response.when.event,
            reaction=reaction,
            by=by,
            cause=cause,
        )
    )


def note_unnoticed(
    arena: Arena, copies: Copies, by: str, cause: str | None, check: Concealment | None
) -> None:
    if copies.noted_unnoticed:
        return
    copies.noted_unnoticed = True
    arena.log.add(
        TriggerUnnoticed(
            **arena.log.about(copies.actor.id, by, response=copies.left[0].response.id),
            rule="T9" if check else "T10",
            trigger=copies.when.event,
            by=by,
            cause=cause,
            concealment=check,
        )
    )


class Triggers:
    """The responses that wait for a step, filed so that a step meets only those it may concern.

    Callers report an instant's steps in the order of their fighters' ids, which T11 asks for.
    """

    def __init__(self, arena: Arena, waiting: list[Copies]) -> None:
        self._arena = arena
        self._filed: dict[TriggerEvent, dict[str | None, list[Copies]]] = {}
        for copies in waiting:
            if copies.when.event != "within":
                by_target = self._filed.setdefault(copies.when.event, defaultdict(list))
                by_target[copies.when.target].append(copies)

    def step_started(self, action: Action) -> None:
        arena = self._arena
        events: tuple[TriggerEvent, ...] = (
            ("attack", "use") if action.ability.is_attack else ("use",)
        )
        for event in events:
            for copies in self._matching(event, action, action.targets):
                reaction = reaction_to_start(arena, copies.actor.fighter, action)
                if reaction.at is None:
                    note_unnoticed(arena, copies, action.user, action.id, None)
                else:
                    self._fire(copies, reaction, action)

    def attack_landed(self, event: TriggerEvent, action: Action, targets: list[str]) -> None:
        """An attack's hits are one event, and so are its misses, however many blows it has."""
        named = tuple(each for each in action.targets if each in targets)
        for copies in self._matching(event, action, named):
            self._fire(copies, plain_reaction(self._arena, copies.actor.fighter), action)

    def _fire(self, copies: Copies, reaction: Reaction, action: Action) -> None:
        fire(self._arena, copies.actor, copies.left.popleft(), reaction, action.user, action.id)

    def _matching(
        self, event: TriggerEvent, action: Action, targets: tuple[str, ...]
    ) -> Iterator[Copies]:
        by_target = self._filed.get(event)
        if by_target is None:
            return
        user = self._arena.world.fighters[action.user]
        for target in dict.fromkeys((*targets, None)):
            by_target[target] = waiting = [each for each in by_target[target] if each.live]
            for copies in waiting:
                if copies.answers(user) and (
                    event != "use" or copies.when.ability == action.step.use
                ):
                    yield copies
