"""Responses: what set them off, and what went unnoticed."""

from apps.engine import events
from apps.engine.document import TRIGGER, Movement, Trigger
from apps.reports import phrases
from apps.reports.account.story import Draft, Story
from apps.reports.account.workings import explain_concealment, explain_reaction
from apps.reports.declarations import describe_trigger
from apps.reports.language import format_number
from apps.reports.language import gettext as _
from apps.reports.movement import describe_movement
from apps.reports.outcomes import CANCELLATIONS


def name_trigger(draft: Draft, when: Trigger) -> str:
    draft.involve_those_in(when)
    return describe_trigger(when, draft.names)


def tell_fired(story: Story, event: events.ResponseFired) -> None:
    draft = _open(story, "response", event.response or "", event)
    draft.target = event.by
    cause = _what_happened(story, draft, event)
    draft.say(phrases.with_notes(_("responds"), [cause]))
    draft.because(_("A response is ready one reaction time after its trigger."), event.rule)
    if event.reaction.at is not None:
        ready = _("Ready at %(time)s.") % {"time": phrases.seconds(event.reaction.at)}
        draft.because(ready, "T11", "numbers")
    explain_reaction(draft, event.reaction)


def tell_ready(story: Story, event: events.ResponseReady) -> None:
    if not (draft := story.drafts.get(f"response:{event.response}")):
        return
    movement = story.declared.responses[event.response or ""].response.movement
    if event.instead:
        draft.say(_("drops the plan"))
    if event.moves and movement:
        if draft.target:
            movement = _set_off_by(movement, draft.target)
        draft.involve_those_in(movement)
        course = describe_movement(movement, story.names)
        draft.say(_("changes course: %(movement)s") % {"movement": course})
    if event.priority or event.under_way:
        text = _("Its priority is %(number)s. Only a higher one interrupts the action under way.")
        draft.because(text % {"number": format_number(event.priority)}, "T12")


def _set_off_by(movement: Movement, fighter: str) -> Movement:
    return movement.model_copy(update={key: fighter for key, each in movement if each == TRIGGER})


def tell_unnoticed(story: Story, event: events.TriggerUnnoticed) -> None:
    draft = _open(story, "unnoticed", event.response or "", event)
    draft.say(phrases.with_notes(_("notices nothing"), [_what_happened(story, draft, event)]))
    draft.because(_("What goes unnoticed sets off no response."), event.rule)
    if event.concealment:
        explain_concealment(draft, event.concealment)


def tell_idle_responses(story: Story) -> None:
    """A response that never fired is told by its steps. One with no steps needs a line."""
    for key, entry in story.declared.responses.items():
        if not entry.response.steps and f"response:{key}" not in story.drafts:
            draft = _open(story, "response", key)
            draft.outcome = "cancelled"
            draft.subject += " · " + _("Response")
            trigger = _("if %(trigger)s") % {"trigger": name_trigger(draft, entry.response.when)}
            draft.say(phrases.with_notes(str(CANCELLATIONS["not_triggered"]), [trigger]))
            draft.because(_("The response was never set off."), "T11")


def effect_of_priority(story: Story, response: str) -> str:
    """Nothing, unless the response met another action and its priority settled that."""
    steps = story.declared.steps
    readied = {each.response: each for each in story.outcome.events_of(events.ResponseReady)}
    ready = readied.get(response)
    busy = steps.get(ready.under_way or "") if ready else None
    own_steps = {key for key, entry in steps.items() if entry.response == response}
    if not ready or not busy or not own_steps or busy.step.use == "wait":
        return ""
    lost = story.outcome.events_of(events.StepCancelled)
    if any(each.why == "interrupted" and each.by in own_steps for each in lost):
        return _("it interrupts the action under way")
    to_beat = readied[busy.response].priority if busy.response in readied else 0
    if ready.priority <= to_beat and not ready.instead:
        return _("it waits for the action under way")
    return ""


def _open(story: Story, topic: str, response: str, event: events.Event | None = None) -> Draft:
    draft = story.add(f"{topic}:{response}", "response", event)
    draft.response = response
    draft.subject = draft.name(story.declared.responses[response].fighter)
    return draft


def _what_happened(
    story: Story, draft: Draft, event: events.ResponseFired | events.TriggerUnnoticed
) -> str:
    """The trigger, with who really set it off and against whom."""
    when = story.declared.responses[event.response or ""].response.when
    if event.by:
        when = when.model_copy(update={"by": event.by})
    cause = story.of_step(event.cause)
    if cause and cause.target and not when.target and story.is_public(cause.target):
        when = when.model_copy(update={"target": cause.target})
    return name_trigger(draft, when)
