"""Pools (G3) and items (G4). What was done is on the line, and what is left is a reason."""

from collections.abc import Iterable

from apps.engine import events
from apps.reports import phrases
from apps.reports.account.effects import effect_line, tell_effect
from apps.reports.account.formulas import explain_working, tell_throws
from apps.reports.account.story import Draft, Story
from apps.reports.language import format_number, format_signed
from apps.reports.language import gettext as _


def tell_pool(story: Story, event: events.PoolChanged) -> None:
    values = {
        "name": story.names.fighter(event.fighter),
        "pool": story.names.stat(event.pool),
        "before": format_number(event.before),
        "after": format_number(event.after),
    }
    for change in event.changes:
        if draft := _tell_change(story, event, change):
            text = _("%(name)s: %(pool)s %(before)s → %(after)s.")
            draft.because(text % values, event.rule, "pools")


def _tell_change(
    story: Story, event: events.PoolChanged, change: events.PoolChange
) -> Draft | None:
    pool = story.names.stat(event.pool)
    values = {"pool": pool, "amount": format_number(abs(change.amount))}
    draft: Draft | None
    match change.cause:
        case "cost":
            if draft := story.of_step(change.step):
                draft.because(_("Cost: %(pool)s %(amount)s.") % values, event.rule)
        case "spend":
            if draft := story.of_step(change.step):
                draft.because(_("Spent by choice: %(pool)s %(amount)s.") % values, event.rule)
        case "absorbed":
            if draft := story.of_blow(change.step, event.fighters[0], change.blow):
                draft.because(_("Absorbed: %(pool)s %(amount)s.") % values, event.rule, "pools")
        case "restored":
            draft = story.of_blow(change.step, event.fighters[0], change.blow)
            draft = draft or effect_line(story, event, change.step)
            _tell_gain(draft, pool, change)
            draft.affect(event.fighters[0], f"{pool} {format_signed(change.amount)}")
        case "recovery":
            draft = _pool_line(story, event, "recovery")
            draft.time = None
            draft.subject += " · " + _("Recovery")
            _tell_gain(draft, pool, change)
        case "capped":
            draft = _pool_line(story, event, "cap")
            draft.say(_("%(pool)s falls with its maximum") % values)
    return draft


def _pool_line(story: Story, event: events.PoolChanged, topic: str) -> Draft:
    """That there is such a line at all tells how full the pool was."""
    draft = story.about(event, f"{topic}:{event.pool}")
    draft.reveals = "pools"
    return draft


def _tell_gain(draft: Draft, pool: str, change: events.PoolChange) -> None:
    draft.say(f"{pool} {format_signed(change.amount)}")
    tell_throws(draft, pool, [change.working])
    explain_working(draft, pool, change.working, change.amount)


def tell_consumed(story: Story, event: events.ItemConsumed) -> None:
    if draft := story.of_step(event.step):
        item = phrases.counted(story.names.item(event.item), event.count)
        draft.because(_("Used up: %(item)s.") % {"item": item}, event.rule)
        _explain_left(draft, event)


def tell_readied(story: Story, event: events.ItemsReadied) -> None:
    taken = _("takes in hand: %(items)s") % _named(story, event.items)
    draft = tell_effect(story, event, taken if event.items else _("takes nothing in hand"))
    if event.put_away:
        text = _("Put away to make room: %(items)s.") % _named(story, event.put_away)
        draft.because(text, event.rule, "items")


def tell_handed_over(story: Story, event: events.ItemHandedOver) -> None:
    draft = effect_line(story, event, event.step, on=event.to)
    draft.say(_("hands over: %(items)s") % _named(story, [event.item]))
    draft.affect(event.to, story.names.item(event.item))
    _explain_left(draft, event)


def tell_disarmed(story: Story, event: events.Disarmed) -> None:
    draft = tell_effect(story, event, _("hands are emptied"))
    text = _("No longer in hand, but still carried: %(items)s.") % _named(story, event.items)
    draft.because(text, event.rule, "items")


def _explain_left(draft: Draft, event: events.ItemConsumed | events.ItemHandedOver) -> None:
    values = {"item": draft.names.item(event.item), "count": event.left}
    draft.because(_("%(item)s: %(count)d left.") % values, event.rule, "items")


def _named(story: Story, items: Iterable[str]) -> dict[str, str]:
    return {"items": phrases.listed(map(story.names.item, items))}
