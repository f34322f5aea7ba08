"""Steps that were lost, and why."""

from collections.abc import Callable

from apps.engine.events import StepCancelled, TargetSkipped
from apps.reports import phrases
from apps.reports.account.responses import name_trigger
from apps.reports.account.steps import open_step
from apps.reports.account.story import Draft, Story
from apps.reports.declarations import describe_action
from apps.reports.language import format_number, gettext_lazy
from apps.reports.language import gettext as _
from apps.reports.outcomes import CANCELLATIONS, SLOTS
from apps.ruleset.keys.state.words import cooling

RULES_BEHIND = {
    "ruling": gettext_lazy("The master cancelled it, so it costs nothing."),
    "out_of_time": gettext_lazy("The round ended before it could be finished."),
    "no_concentration": gettext_lazy("It costs more concentration than was left."),
    "no_slot": gettext_lazy("It doesn’t fit in what was left of the turn."),
    "out_of_range": gettext_lazy("The target was beyond its range."),
    "not_triggered": gettext_lazy("The response was never set off."),
    "replaced": gettext_lazy("A response took the place of the rest of the plan."),
    "interrupted": gettext_lazy("An action of higher priority cut in. Nothing is refunded."),
    "unable": gettext_lazy("A fighter that is down or incapacitated doesn’t act."),
    "target_down": gettext_lazy("An attack on a fighter that is down is not begun."),
    "forbidden": gettext_lazy("A condition forbids abilities of this kind."),
    "unprepared": gettext_lazy("It needs more preparation turns."),
    "conflict": gettext_lazy("A turn of charging allows no move and no other full action."),
    "no_uses": gettext_lazy("All its uses in this fight are spent."),
    "cooling_down": gettext_lazy("It can’t be used again so soon."),
    "no_item": gettext_lazy("It needs an item that isn’t there, or isn’t in hand."),
    "no_resource": gettext_lazy("It costs more than was left, so nothing is paid."),
    "not_commanded": gettext_lazy("Until it is commanded, this creature only defends itself."),
}
SKIPS = {**CANCELLATIONS, "too_many": gettext_lazy("one target too many")}
# These have no moment of their own.
TIMELESS = frozenset({"ruling", "not_triggered"})
# These were never tried, so a summary leaves them out.
UNREMARKABLE = frozenset({"not_triggered", "replaced", "unable"})


def tell_cancelled(story: Story, event: StepCancelled) -> None:
    draft = open_step(story, event, event.target)
    draft.outcome = "cancelled"
    if event.why in TIMELESS:
        draft.time = None
    draft.because(str(RULES_BEHIND[event.why]), event.rule)
    detail = DETAILS[event.why](story, draft, event) if event.why in DETAILS else ""
    draft.say(phrases.with_notes(str(CANCELLATIONS[event.why]), [detail]))
    draft.judge(str(CANCELLATIONS[event.why]), detail)
    if event.why in UNREMARKABLE:
        draft.gist = None


def tell_skipped(story: Story, event: TargetSkipped) -> None:
    draft = open_step(story, event, event.target, f"skipped:{event.step}:{event.target}")
    draft.outcome = "cancelled"
    draft.say(str(SKIPS[event.why]))
    draft.judge(str(SKIPS[event.why]))
    draft.because(_("The action goes on without this one of its targets."), event.rule)


def _trigger(story: Story, draft: Draft, event: StepCancelled) -> str:
    when = story.declared.responses[draft.response or ""].response.when
    return _("if %(trigger)s") % {"trigger": name_trigger(draft, when)}


def _other_step(story: Story, draft: Draft, event: StepCancelled) -> str:
    entry = story.declared.steps.get(event.by or "")
    if not entry:
        return ""
    if entry.step.use == "other":
        return describe_action(entry.step, story.names)
    return story.names.ability(entry.step.use, entry.step.charged)


def _condition(story: Story, draft: Draft, event: StepCancelled) -> str:
    if not event.condition:
        return ""
    condition = story.names.condition(event.condition)
    if event.tag:
        values = {"condition": condition, "tag": phrases.quoted(event.tag)}
        draft.because(_("%(condition)s forbids the tag %(tag)s.") % values, event.rule)
    return condition


def _points(story: Story, draft: Draft, event: StepCancelled) -> str:
    text = _("Concentration: %(needed)s needed, %(available)s left.")
    draft.because(text % _amounts(event), event.rule, "stats")
    return ""


def _slots(story: Story, draft: Draft, event: StepCancelled) -> str:
    if not event.slot:
        return ""
    slots = phrases.capitalised(story.names.stat(event.slot))
    text = _("%(slots)s: %(needed)s needed, %(available)s left.")
    draft.because(text % {"slots": slots, **_amounts(event)}, event.rule, "stats")
    return str(SLOTS[event.slot])


def _distance(story: Story, draft: Draft, event: StepCancelled) -> str:
    if event.needed is not None and event.available is not None:
        lengths = {
            "distance": phrases.metres(event.needed),
            "range": phrases.metres(event.available),
        }
        draft.because(
            _("Distance %(distance)s > range %(range)s.") % lengths, event.rule, "numbers"
        )
    return ""


def _preparation(story: Story, draft: Draft, event: StepCancelled) -> str:
    draft.because(
        _("Preparation turns: %(available)s of %(needed)s.") % _amounts(event), event.rule
    )
    return ""


def _cooldown(story: Story, draft: Draft, event: StepCancelled) -> str:
    text = f"{story.names.ability(event.use)}: {cooling(int(event.needed or 0))}."
    draft.because(text, event.rule, "stats")
    return ""


def _item(story: Story, draft: Draft, event: StepCancelled) -> str:
    item = story.names.item(event.item or "")
    if (event.available or 0) >= (event.needed or 0):
        text = _("%(item)s: carried, but not in hand.") % {"item": item}
    else:
        text = _("%(slots)s: %(needed)s needed, %(available)s left.")
        text %= {"slots": item, **_amounts(event)}
    draft.because(text, event.rule, "items")
    return item


def _pool(story: Story, draft: Draft, event: StepCancelled) -> str:
    pool = story.names.stat(event.pool)
    text = _("%(slots)s: %(needed)s needed, %(available)s left.")
    values = {"slots": phrases.capitalised(pool), **_amounts(event)}
    draft.because(text % values, event.rule, "pools")
    return pool


def _amounts(event: StepCancelled) -> dict[str, str]:
    return {
        "needed": format_number(event.needed or 0),
        "available": format_number(event.available or 0),
    }


# Each adds the particulars to the line's reasons, and returns what the line itself should note.
DETAILS: dict[str, Callable[[Story, Draft, StepCancelled], str]] = {
    "not_triggered": _trigger,
    "interrupted": _other_step,
    "conflict": _other_step,
    "unable": _condition,
    "forbidden": _condition,
    "no_concentration": _points,
    "no_slot": _slots,
    "out_of_range": _distance,
    "unprepared": _preparation,
    "cooling_down": _cooldown,
    "no_item": _item,
    "no_resource": _pool,
}
