"""The engine's questions in plain words, with their answers."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from apps.engine.events import Fell, ResponseReady
from apps.engine.limits import MAX_NUMBER, MAX_ROUND_SECONDS
from apps.reports import phrases
from apps.reports.declarations import describe_action, describe_trigger
from apps.resolution.decisions import Decision
from apps.resolution.desk.asking import Question, answer
from apps.resolution.desk.doubts import doubts_in
from apps.resolution.desk.fragments import Button
from apps.resolution.desk.subjects import describe_declared
from apps.resolution.models import Scope
from apps.resolution.playing import Play


def questions_in(play: Play) -> Iterator[Question]:
    """Those that no ruling has answered, and then those about the rulings."""
    for asked in play.outcome.questions:
        if question := ASKERS[asked.code](play, asked.about):
            question.key = f"{asked.code}-{asked.about}"
            question.about = describe_declared(play, asked.about)
            yield question
    yield from doubts_in(play)


def _priority(play: Play, response: str) -> Question:
    readiness = (
        each for each in play.outcome.events_of(ResponseReady) if each.response == response
    )
    under_way = next((each.under_way for each in readiness), None)
    fighter = play.declared.responses[response].fighter
    others = [
        play.ruled(Scope.RESPONSES, key).get("priority", entry.response.priority) or 0
        for key, entry in play.declared.responses.items()
        if entry.fighter == fighter and key != response
    ]
    highest, lowest = min(max([0, *others]) + 1, MAX_NUMBER), min([0, *others])
    if busy := play.declared.steps.get(under_way or ""):
        text = _("This response is ready while “%(action)s” is under way. Which comes first?") % {
            "action": describe_action(busy.step, play.names)
        }
        first, later = _("The response interrupts it"), _("The response waits")
    else:
        text = _("This response is ready at the same instant as another. Does it go first?")
        first, later = _("It goes first"), _("It takes its turn")
    answers = [
        answer(first, Scope.RESPONSES, response, "priority", highest),
        answer(later, Scope.RESPONSES, response, "priority", lowest),
    ]
    return Question(text, "T12", answers, presumed=later)


def _circumstance(play: Play, response: str) -> Question:
    when = play.declared.responses[response].response.when
    return Question(
        _("Does this come about: %(trigger)s?") % {"trigger": describe_trigger(when, play.names)},
        "T11",
        [
            answer(_("Never"), Scope.RESPONSES, response, "at", None),
            answer(_("From the start"), Scope.RESPONSES, response, "at", 0),
        ],
        presumed=_("Never"),
        form_label=_("At a time…"),
        form_path=f"{Scope.RESPONSES}/{response}",
    )


def _late_landing(play: Play, step: str) -> Question:
    lands = play.outcome.steps[step].end or 0
    times = {"lands": phrases.seconds(lands), "ends": phrases.seconds(play.outcome.length or 0)}
    extend = Decision(Scope.ROUND, values={"length": lands}, undone=("stop_at",))
    extending = Button(_("Extend the round to %(lands)s") % times, str(extend))
    return Question(
        _("This attack lands at %(lands)s, after the round ends at %(ends)s.") % times,
        "T4",
        [extending] if lands <= MAX_ROUND_SECONDS else [],
        leave=_("Let it be"),
    )


def _fell(play: Play, step: str) -> Question:
    falls = [event for event in play.outcome.events_of(Fell) if event.step == step]
    time = falls[0].time or 0
    values = {
        "names": phrases.listed(play.names.fighter(fall.fighters[0]) for fall in falls),
        "time": phrases.seconds(time),
    }
    return Question(
        _("Down at %(time)s: %(names)s. Stop the round there, for fresh posts?") % values,
        "T3",
        [answer(_("Stop at %(time)s") % values, Scope.ROUND, "", "stop_at", time)],
        leave=_("Go on"),
    )


def _free_form(play: Play, step: str) -> Question:
    """Success takes no ruling, so it is not offered for an action that would still be lost."""
    outcome = play.outcome.steps.get(step)
    if outcome and outcome.why == "no_slot":
        return Question(
            _("This free-form action is lost: no slot is left for it."),
            "A1",
            leave=_("Let it be"),
            form_label=_("Give it another slot…"),
            form_path=f"{Scope.STEPS}/{step}",
        )
    is_lost = outcome is not None and outcome.outcome == "cancelled"
    return Question(
        _("What comes of this free-form action?"),
        "C10",
        [answer(_("It fails"), Scope.STEPS, step, "outcome", "miss")],
        leave=_("Let it be") if is_lost else _("It succeeds"),
        form_label=_("Price and effects…"),
        form_path=f"ability/{step}",
    )


def _notice(play: Play, step: str, text: str) -> Question | None:
    if play.step_ruling(step).notice:
        return None
    labels = {"open": _("At once"), "late": _("Late"), "never": _("Never")}
    answers = [answer(label, Scope.STEPS, step, "notice", key) for key, label in labels.items()]
    return Question(text, "T10", answers, leave=_("As the numbers say"))


def _ambush(play: Play, step: str) -> Question | None:
    if any((each.code, each.about) == ("unnoticeable", step) for each in play.outcome.questions):
        # That question has the same answers.
        return None
    return _notice(play, step, _("This attack is an ambush. When is it noticed?"))


def _unnoticeable(play: Play, step: str) -> Question | None:
    return _notice(play, step, _("The player says this can’t be noticed. When is it noticed?"))


ASKERS: dict[str, Callable[[Play, str], Question | None]] = {
    "priority": _priority,
    "circumstance": _circumstance,
    "late_landing": _late_landing,
    "fell": _fell,
    "free_form": _free_form,
    "ambush": _ambush,
    "unnoticeable": _unnoticeable,
}
