"""The line of a step, and its price in time, points, slots and uses."""

from apps.engine import events
from apps.engine.document import TRIGGER, Step
from apps.reports import phrases
from apps.reports.account.formulas import tell_throws, workings_of
from apps.reports.account.lines import Gist
from apps.reports.account.story import Draft, Story
from apps.reports.account.workings import explain_tally
from apps.reports.declarations import describe_action
from apps.reports.language import format_number
from apps.reports.language import gettext as _
from apps.reports.outcomes import OUTCOMES, SLOTS
from apps.reports.states import describe_uses_left
from apps.ruleset.keys.state.words import cooling


def open_step(story: Story, event: events.Event, target: str | None, key: str = "") -> Draft:
    step = event.step or ""
    entry = story.declared.steps[step]
    draft = story.add(key or f"step:{step}", "response" if entry.response else "action", event)
    draft.step, draft.response, draft.target = step, entry.response, target
    draft.subject = name_step(story, draft, step, target)
    if entry.step.use != "wait":
        aimed_at = target if target and target != TRIGGER else entry.fighter
        draft.gist = Gist(doer=entry.fighter, action=_in_short(story, entry.step), target=aimed_at)
    story.by_step.setdefault(step, []).append(draft)
    return draft


def _in_short(story: Story, step: Step) -> str:
    """The action's name, without the point or the fighter that it goes toward."""
    if step.use == "other" or step.charged:
        return describe_action(step, story.names)
    return story.names.ability(step.use)


def name_step(story: Story, draft: Draft, step: str, target: str | None) -> str:
    """Such as "Ada → Bo · Bolt"."""
    entry = story.declared.steps[step]
    who = draft.name(entry.fighter)
    if target and target not in (entry.fighter, TRIGGER):
        who += f" → {draft.name(target)}"
    for fighter in entry.guides:
        draft.involve(fighter)
    return f"{who} · {describe_action(entry.step, story.names)}"


def tell_done(story: Story, event: events.StepDone) -> None:
    is_area = story.declared.radius(event.step) is not None
    draft = open_step(story, event, None if is_area else event.target)
    draft.outcome, draft.otherwise = "done", str(OUTCOMES["done"])
    if event.use == "defend":
        draft.because(_("Evasion counts against every attack of this round."), "A5")
    elif story.declared.ability(event.step or "").is_defence:
        draft.because(_("A defence is paid for once, however many attacks it meets."), event.rule)
    elif event.ended_by:
        draft.say(_("cut short by a response"))
        draft.because(_("A wait ends as soon as a response can act."), "T12")
    else:
        draft.because(_("It is no attack, so it needs no check."), event.rule)
    if not is_area:
        tell_healing(draft, event.heal)
    elif event.heal:
        explain_tally(draft, _("healing"), event.heal, "C6")


def tell_failed(story: Story, event: events.StepFailed) -> None:
    draft = open_step(story, event, event.target)
    draft.outcome = "failed"
    draft.say(str(OUTCOMES["failed"]))
    draft.judge(str(OUTCOMES["failed"]))
    draft.because(_("The master ruled that it fails. It is still paid for."), event.rule)


def tell_healing(draft: Draft, heal: events.Tally | None) -> None:
    if heal and heal.total:
        draft.say(phrases.health_change(heal.total))
        explain_healing(draft, heal)


def explain_healing(draft: Draft, heal: events.Tally) -> None:
    tell_throws(draft, _("healing"), workings_of(heal))
    explain_tally(draft, _("healing"), heal, "C6")


def tell_start(story: Story, event: events.StepStarted) -> None:
    if not (draft := story.of_step(event.step)):
        return
    times = {"start": phrases.seconds(event.time or 0), "end": phrases.seconds(event.ends)}
    draft.because(_("Begun at %(start)s, to be finished at %(end)s.") % times, "T1")
    if event.cost:
        points = {"cost": format_number(event.cost), "left": format_number(event.points_left)}
        draft.because(_("Concentration: %(cost)s paid, %(left)s left.") % points, "T5", "stats")


def tell_release(story: Story, event: events.AttackReleased) -> None:
    if event.lands != event.time and (draft := story.of_step(event.step)):
        text = _("In flight over %(distance)s, landing at %(time)s.")
        flight = {"distance": phrases.metres(event.distance), "time": phrases.seconds(event.lands)}
        draft.because(text % flight, event.rule)


def tell_slot(story: Story, event: events.SlotTaken) -> None:
    if not (draft := story.of_step(event.step)):
        return
    if event.slot is None:
        draft.because(_("The master waived the rules, so it takes no action."), "A11")
    else:
        draft.because(_("Counts as: %(slot)s.") % {"slot": SLOTS[event.slot]}, event.rule)


def tell_turn(story: Story, event: events.TurnStarted) -> None:
    """A turn has no line, as its number would give a covert fighter away. It explains steps."""
    steps = story.declaration_of(event).steps
    drafts = [draft for step in steps if (draft := story.of_step(step.id))]
    if drafts and event.initiative:
        stat = story.names.stat(story.document.rules.order_by)
        drafts[0].because(_("The order of turns goes by %(stat)s.") % {"stat": stat}, "H8")
        explain_tally(drafts[0], stat, event.initiative, "H8")
    for draft in drafts:
        if story.outcome.steps[draft.step or ""].why == "no_slot":
            explain_tally(draft, story.names.stat("full"), event.full, "A1")
            explain_tally(draft, story.names.stat("short"), event.short, "A1")


def tell_fallback(story: Story, event: events.FallbackTaken) -> None:
    if draft := story.of_step(event.step):
        text = _("The first target, %(name)s, is down, so it goes to the second.")
        draft.because(text % {"name": draft.name(event.instead_of)}, event.rule)


def tell_use(story: Story, event: events.UseCounted) -> None:
    limits = [] if event.uses_left is None else [describe_uses_left(event.uses_left)]
    if event.cooldown:
        limits.append(cooling(event.cooldown))
    if limits and (draft := story.of_step(event.step)):
        text = f"{story.names.ability(event.use)}: {phrases.listed(limits)}."
        draft.because(text, event.rule, "stats")
