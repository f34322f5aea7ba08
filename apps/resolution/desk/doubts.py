"""Questions about the master's own rulings, where one doesn't do what it seems to."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.engine.state import within_bounds
from apps.reports.idle import idle_rulings
from apps.reports.outcomes import CANCELLATIONS
from apps.reports.ruling_keys import aimed, split_key
from apps.resolution.blows import Blows
from apps.resolution.decisions import Decision
from apps.resolution.desk.asking import Question, answer
from apps.resolution.desk.fragments import Button
from apps.resolution.desk.subjects import describe_declared
from apps.resolution.models import Scope
from apps.resolution.playing import Play
from apps.scenes.health import excess_health


def doubts_in(play: Play) -> Iterator[Question]:
    for step, keys in idle_rulings(play.document, play.outcome).items():
        if question := _idle_ruling(play, step, keys):
            question.key, question.about = f"idle_ruling-{step}", describe_declared(play, step)
            yield question
    for fighter, ruling in play.document.rulings.fighters.items():
        is_ruled = ruling.after is not None and ruling.after.health is not None
        if is_ruled and (question := _too_much_health(play, fighter)):
            question.key, question.about = f"health-{fighter}", play.names.fighter(fighter)
            yield question


def _idle_ruling(play: Play, step: str, keys: list[str]) -> Question | None:
    played = play.outcome.steps[step]
    undo = Button(_("Undo the ruling"), str(Decision(Scope.STEPS, step, undone=tuple(keys))))
    if not play.declared.ability(step).is_attack or played.why == "ruling":
        # The master can see why, and the ruling's line says that it has no effect.
        return None
    if played.why:
        return _never_made(step, played.why, undo)
    if played.accuracy is None:
        return Question(
            _("Your ruling changes nothing, since nobody is in the area."), "H3", [undo]
        )
    if {"damage", "accuracy", "evasion"}.isdisjoint(keys):
        return _idle_on_blows(play, step, keys)
    if "damage" in keys:
        text = _("The damage that you set isn’t dealt, since this attack misses.")
        if played.outcome == "blocked":
            text = _("The damage that you set isn’t dealt, since this attack is blocked.")
        hit = answer(_("Make it hit"), Scope.STEPS, step, "outcome", "hit")
        undo = Button(undo.label, str(Decision(Scope.STEPS, step, undone=("damage",))))
        return Question(text, "C10", [hit, undo])
    if play.step_ruling(step).outcome:
        # That overrules the numbers, as the master meant it to.
        return None
    text = _("What you added changes nothing, since the target’s evasion doesn’t count here.")
    if "accuracy" in keys:
        text = _("What you added changes nothing, since the target has teleported away.")
    return Question(text, "C5", [undo])


def _idle_on_blows(play: Play, step: str, keys: list[str]) -> Question | None:
    """A roll that the blow turned out not to need is no surprise, so nothing is asked of it."""
    key = next((each for each in keys if not split_key(each)[1].startswith("rolls.")), None)
    if key is None:
        return None
    aim, _name = split_key(key)
    undo = Button(_("Undo the ruling"), str(Decision(Scope.STEPS, step, undone=(key,))))
    landed = Blows(play, step).landed(aim)
    if not landed:
        text = _("Your ruling changes nothing, since the blow that it is about isn’t struck.")
        return Question(text, "G12", [undo])
    if not any(each.outcome == "hit" for each in landed):
        hit = answer(_("Make it hit"), Scope.STEPS, step, aimed(aim, "outcome"), "hit")
        text = _("Your ruling changes nothing, since that blow doesn’t hit.")
        return Question(text, "G12", [hit, undo])
    text = _("Your ruling changes nothing, since another of your rulings settles that blow.")
    return Question(text, "G12", [undo])


def _never_made(step: str, why: str, undo: Button) -> Question:
    """A forced hit needs an attack that is made, which a master may well not expect."""
    text = _("Your ruling changes nothing, since this attack is never made: %(why)s.")
    remedy = _("Remove the cause, or set the target’s state after the round.")
    if why == "out_of_range":
        remedy = _("To let it reach, rewrite the ability with a longer range, or none.")
    return Question(
        f"{text % {'why': CANCELLATIONS[why]}} {remedy}",
        "C10",
        [undo],
        form_label=_("Rewrite the ability…"),
        form_path=f"ability/{step}",
    )


def _too_much_health(play: Play, fighter: str) -> Question | None:
    closing = play.outcome.fighters[fighter]
    if not (excess := excess_health(closing, play.document)):
        return None
    most = within_bounds(closing, play.document).health or 0
    label = _("Set it to %(health)s") % {"health": format_number(most)}
    undo = Decision(Scope.FIGHTERS, fighter, undone=("after.health",))
    return Question(
        " ".join([excess, _("Otherwise the next round starts at the maximum.")]),
        "C6",
        [
            answer(label, Scope.FIGHTERS, fighter, "after.health", most),
            Button(_("Undo the ruling"), str(undo)),
        ],
    )
