"""Changes to fighters. What a step brought about is told on that step's line."""

from dataclasses import replace

from apps.engine import events
from apps.reports import phrases
from apps.reports.account.formulas import explain_working, tell_throws
from apps.reports.account.lines import Gist
from apps.reports.account.steps import explain_healing, open_step
from apps.reports.account.story import Draft, Story
from apps.reports.language import format_number, ngettext
from apps.reports.language import gettext as _
from apps.reports.states import describe_lost_charge, describe_progress


def tell_health(story: Story, event: events.HealthChanged) -> None:
    """The amounts are on the lines already. What is left is a reason, which can be hidden."""
    fighter = event.fighters[0]
    for change in event.changes:
        if change.condition:
            draft = story.drafts[f"tick:{change.condition}:{fighter}"]
        else:
            draft = effect_line(story, event, change.step)
        if change.amount > 0:
            # Only here do we learn whom a healing of several has reached.
            draft.say_once(phrases.health_change(change.amount))
            if change.step:
                draft.affect_health(fighter, change.amount)
        if change.heal:
            explain_healing(draft, change.heal)
        draft.because(_before_and_after(story, event), event.rule, "health")


def tell_cap(story: Story, event: events.HealthCapped) -> None:
    draft = story.about(event, "cap")
    draft.say(_("health falls with its maximum"))
    draft.because(_("A maximum that falls takes health down with it."), event.rule)
    draft.because(_before_and_after(story, event), event.rule, "health")


def _before_and_after(story: Story, event: events.HealthChanged | events.HealthCapped) -> str:
    return _("%(name)s: health %(before)s → %(after)s.") % {
        "name": story.names.fighter(event.fighter),
        "before": format_number(event.before),
        "after": format_number(event.after),
    }


def tell_fall(story: Story, event: events.Fell) -> None:
    draft = story.about(event, "fall")
    draft.outcome = "down"
    draft.say_deed(_("goes down"))
    draft.because(_("A fighter with no health is down until healed."), event.rule)


def tell_unable(story: Story, event: events.BecameUnable) -> None:
    if event.condition:
        draft = story.about(event, "unable")
        text = _("out of action for the rest of the round")
        draft.say(phrases.with_notes(text, [story.names.condition(event.condition)]))
        draft.because(_("An incapacitated fighter doesn’t act, move or defend."), event.rule)


def tell_given(story: Story, event: events.ConditionGiven) -> None:
    text = phrases.lasting(event.condition, event.rounds, story.names)
    if event.instead_of:
        text = _("worsens to: %(condition)s") % {"condition": text}
    if event.follows and not event.step:
        draft = _condition_line(story, event, event.follows)
        draft.say(_("gives way to: %(condition)s") % {"condition": text})
    else:
        draft = tell_effect(story, event, text)
    given = story.names.condition(event.instead_of or event.condition)
    if event.follows:
        values = {"ended": story.names.condition(event.follows), "condition": given}
        draft.because(_("When %(ended)s ends, %(condition)s follows.") % values, event.rule)
    if event.instead_of:
        text = _("%(condition)s adds up: each further one is a stage worse, up to the last.")
        draft.because(text % {"condition": given}, event.rule)


def tell_resisted(story: Story, event: events.ConditionResisted) -> None:
    values = {
        "condition": story.names.condition(event.condition),
        "immunity": story.names.condition(event.immune_by),
    }
    draft = tell_effect(story, event, _("%(condition)s has no effect") % values)
    draft.because(_("%(immunity)s gives immunity to: %(condition)s.") % values, event.rule)


def tell_tick(story: Story, event: events.ConditionTicked) -> None:
    """A mere count-down gets no line: the fighter's state shows it."""
    if not event.health:
        return
    draft = _condition_line(story, event, event.condition)
    draft.say(phrases.health_change(event.health))
    condition = story.names.condition(event.condition)
    draft.gist = Gist(doer="", action=condition, target=event.fighters[0], health=event.health)
    tell_throws(draft, _("health"), [event.working])
    explain_working(draft, _("health"), event.working, event.health)
    if event.rounds:
        left = ngettext("%(count)d round left", "%(count)d rounds left", event.rounds)
        draft.say(left % {"count": event.rounds})
    draft.because(_("The condition changes health once a round."), event.rule)


def tell_ended(story: Story, event: events.ConditionEnded) -> None:
    """One that worsened is told by the condition that takes its place."""
    values = {"condition": story.names.condition(event.condition)}
    if event.cause == "removed":
        tell_effect(story, event, _("%(condition)s ends") % values)
    elif event.cause == "spent":
        tell_effect(story, event, _("the block is spent"))
    elif event.cause == "expired":
        draft = _condition_line(story, event, event.condition)
        draft.say(_("wears off"))
        draft.because(_("Its duration has run out."), event.rule)


def tell_revealed(story: Story, event: events.Revealed) -> None:
    if event.was_covert or story.declaration_of(event).conceal:
        draft = story.about(event, "revealed")
        draft.say_deed(_("comes out of hiding") if event.was_covert else _("drops the concealment"))
        draft.because(_("Starting an attack gives a fighter away."), event.rule)


def tell_charge_gained(story: Story, event: events.ChargeGained) -> None:
    draft = effect_line(story, event, event.step)
    # A turn beyond the preparation is focus, which the declaration alone doesn't tell.
    declared, made = (story.names.charge(event.ability, turn) for turn in (1, event.turns))
    draft.subject = made.join(draft.subject.rsplit(declared, 1))
    if draft.gist:
        draft.gist = replace(draft.gist, action=draft.gist.action.replace(declared, made, 1))
    progress = describe_progress(event.ability, event.turns, story.names)
    draft.say(progress)
    draft.affect(event.fighters[0], progress)
    draft.because(_("Consecutive turns of charging one ability add up."), event.rule)


def tell_charge_spent(story: Story, event: events.ChargeSpent) -> None:
    if draft := story.of_step(event.step):
        text = _("It spends the charge of %(turns)s.") % {"turns": phrases.turns(event.turns)}
        draft.because(text, event.rule)


def tell_charge_lost(story: Story, event: events.ChargeLost) -> None:
    draft = story.about(event, "charge-lost")
    draft.outcome = "broken"
    draft.say(f"{draft.subject} · {describe_lost_charge(event, story.names)}")
    draft.subject = ""
    lost = _("loses the charge of %(ability)s")
    lost %= {"ability": phrases.quoted(story.names.ability(event.ability))}
    draft.gist = Gist(doer=event.fighters[0], action="", target=event.fighters[0], effects=(lost,))
    text = _("The charge of %(turns)s is lost.") % {"turns": phrases.turns(event.turns)}
    draft.because(text, event.rule)


def tell_effect(story: Story, event: events.Event, text: str, short: str = "") -> Draft:
    """`short` stands for the text in summaries."""
    fighter = event.fighters[0]
    draft = effect_line(story, event, event.step)
    if text not in draft.parts:
        draft.affect(fighter, short or text)
    if fighter != (draft.target or draft.fighters[0]) or _is_area_opening(draft):
        text = f"{draft.name(fighter)}: {text}"
    draft.say_once(text)
    return draft


def effect_line(story: Story, event: events.Event, step: str | None, *, on: str = "") -> Draft:
    """Each further fighter that a step reaches gets a line, which hides along with it."""
    fighter = on or event.fighters[0]
    if draft := story.of_effect(step, fighter):
        return draft
    if not step:
        return story.about(event, "effect")
    draft = open_step(story, replace(event, step=step), fighter, f"effect:{step}:{fighter}")
    draft.outcome, draft.place = "done", story.by_step[step][0].place
    draft.because(_("The action reaches several fighters."), "H3")
    return draft


def _is_area_opening(draft: Draft) -> bool:
    return draft.step is not None and not draft.outcome


def _condition_line(story: Story, event: events.Event, condition: str) -> Draft:
    topic = f"tick:{condition}"
    if draft := story.drafts.get(f"{topic}:{event.fighter}"):
        return draft
    draft = story.about(event, topic)
    draft.time = None
    draft.subject += f" · {story.names.condition(condition)}"
    return draft
