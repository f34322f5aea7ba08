"""Making and undoing rulings (C10)."""

from dataclasses import replace

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.reports.ruling_keys import split_key
from apps.resolution.decisions import Decision
from apps.resolution.models import Ruling, Scope
from apps.resolution.playing import Play, play_round, play_with
from apps.resolution.rulings import subjects_in
from apps.resolution.services.locking import working_on
from apps.scenes.health import excess_health
from apps.scenes.models import ChangeKind, Round
from apps.scenes.services.locking import record_change


def decide(round_: Round, by: Member, decision: Decision) -> tuple[Play, int | None]:
    """Try the decision on the engine, then store it.

    Gives the round as it now plays, and the version that the decision made, if it changed anything.
    """
    before = list(round_.rulings.all())
    trial = play_with(round_, _amended(before, round_, by, decision))
    _check_accepted(trial, decision)
    _check_health(trial, decision)
    with working_on(round_) as locked:
        was_current = locked.version == round_.version
        stored = before if was_current else list(locked.rulings.all())
        version = None
        if _store(stored, _amended(stored, locked, by, decision)):
            is_undoing = decision.undone and not decision.values
            kind = ChangeKind.UNRULED if is_undoing else ChangeKind.RULED
            record_change(locked, kind, by, _fighter_concerned(trial, decision))
            version = locked.version
    return replace(trial, round=locked) if was_current else play_round(locked), version


def _amended(rulings: list[Ruling], round_: Round, by: Member, decision: Decision) -> list[Ruling]:
    """The rulings that would stand. Those that the decision changes are new, unsaved rows."""
    subject = (decision.scope, decision.subject)
    own = {each.key: each for each in rulings if each.place[:2] == subject}
    for key in decision.undone:
        own.pop(key, None)
    values = decision.values
    adds_a_ruling = not values.keys() <= own.keys()
    if decision.reason != decision.shown_reason and not adds_a_ruling:
        alike = {
            key: each.value
            for key, each in own.items()
            if each.reason == decision.shown_reason and split_key(key)[0] == decision.aim
        }
        values = alike | values
    for key, value in values.items():
        reason = _reason_for(value, own.get(key), decision)
        ruling = Ruling(round=round_, key=key, value=value, reason=reason, made_by=by)
        ruling.scope, ruling.subject = subject
        if key not in own or ruling.as_stored != own[key].as_stored:
            own[key] = ruling
    return [*(each for each in rulings if each.place[:2] != subject), *own.values()]


def _reason_for(value: object, earlier: Ruling | None, decision: Decision) -> str:
    """An edited ruling keeps its reason. One that a click reverses doesn't: "Fog" fits no hit."""
    if earlier is None or decision.reason != decision.shown_reason:
        return decision.reason
    if decision.reason or earlier.value == value:
        return earlier.reason or decision.reason
    return ""


def _store(before: list[Ruling], after: list[Ruling]) -> bool:
    gone = {each.pk for each in before} - {each.pk for each in after}
    made = [each for each in after if each.pk is None]
    if gone:
        Ruling.objects.filter(pk__in=gone).delete()
    Ruling.objects.bulk_create(made)
    return bool(gone or made)


def _check_accepted(trial: Play, decision: Decision) -> None:
    """Undoing is always allowed; whatever depended on the undone ruling lapses."""
    places = {(decision.scope, decision.subject, key) for key in decision.values}
    refused = [ruling for ruling in trial.lapsed if ruling.place in places]
    if not refused:
        return
    if decision.subject not in subjects_in(trial.document)[Scope(decision.scope)]:
        raise StaleError(_("What you ruled on is no longer in the round. Reload the desk."))
    raise RefusedError(_what_is_missing(trial, refused[0]))


def _check_health(trial: Play, decision: Decision) -> None:
    """The engine would honour it, but the next round opens within the maximum."""
    if decision.scope == Scope.FIGHTERS and decision.values.get("after.health") is not None:
        closing = trial.outcome.fighters[decision.subject]
        if excess := excess_health(closing, trial.document):
            raise RefusedError(excess)


def _what_is_missing(trial: Play, ruling: Ruling) -> str:
    if ruling.key == "as" and isinstance(ruling.value, dict):
        step = ruling.subject
        has_target = trial.declared.steps[step].step.target or trial.step_ruling(step).target
        kind = ruling.value.get("kind", trial.declared.ability(step).kind)
        if kind == "attack" and not has_target:
            return _("An attack needs a target. Choose one.")
    if ruling.key == "target":
        return _("This action can’t be sent at that fighter.")
    return _("This ruling doesn’t fit the round as it now stands. Reload the desk.")


def _fighter_concerned(play: Play, decision: Decision) -> str:
    subject = decision.subject
    entry = play.declared.steps.get(subject) or play.declared.responses.get(subject)
    fighter = play.fighters.get(entry.fighter if entry else subject)
    return fighter.name if fighter else ""
