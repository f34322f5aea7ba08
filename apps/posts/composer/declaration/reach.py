"""Warning of a planned action that won't reach, by playing the plan with everyone else still."""

from math import dist

from django.utils.translation import gettext as _

from apps import engine
from apps.engine.document import Declaration, Rulings, Step
from apps.engine.events import StepCancelled
from apps.posts.faults import Fault, Weight
from apps.posts.repertoire import Repertoire
from apps.reports import phrases
from apps.scenes.models import Fighter


def shortfalls(repertoire: Repertoire, actor: Fighter, declaration: Declaration) -> list[Fault]:
    """Only a target that starts out of range costs a play."""
    if not any(_starts_too_far(repertoire, actor, step) for step in declaration.steps):
        return []
    document = repertoire.book.document(repertoire.states, {actor.key: declaration})
    length = repertoire.book.rules.min_length
    if repertoire.has("clock"):
        document = document.model_copy(update={"rulings": Rulings(length=length)})
        words = _(
            "Out of reach unless the target comes closer: after %(time)s it is still %(far)s "
            "away, range %(range)s."
        )
    else:
        words = _("Out of reach unless the target comes closer: %(far)s away, range %(range)s.")
    planned = {step.id for step in declaration.steps}
    lost = [each for each in engine.play(document).events if isinstance(each, StepCancelled)]
    warnings = []
    for event in lost:
        if event.why == "out_of_range" and event.step in planned:
            numbers = {
                "time": phrases.seconds(length),
                "far": phrases.metres(event.needed or 0),
                "range": phrases.metres(event.available or 0),
            }
            warnings.append(Fault(words % numbers, Weight.WARNS, about=event.step))
    return warnings


def _starts_too_far(repertoire: Repertoire, actor: Fighter, step: Step) -> bool:
    ability, states = repertoire.book.abilities.get(step.use), repertoire.states
    reach = ability.spec.range if ability else None
    aim = states[step.target].at if step.target in states else step.to
    if reach is None or aim is None:
        return False
    return dist(states[actor.key].at, aim) > reach


def move_limit(repertoire: Repertoire, actor: Fighter, move: str) -> float | None:
    """How far a step, a walk or a run can take the fighter, before any goal is chosen."""
    on_the_spot = Step(id=move, use=move, to=repertoire.states[actor.key].at)
    plans = {actor.key: Declaration(steps=(on_the_spot,))}
    budget = engine.check(repertoire.book.document(repertoire.states, plans), actor.key).budget
    reach = budget.moves.get(move) if budget else None
    return reach.limit if reach else None
