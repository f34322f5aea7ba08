"""The master's rulings as lines of the account."""

from apps.engine.events import RulingApplied
from apps.reports import phrases
from apps.reports.account.lines import Reveals
from apps.reports.account.responses import effect_of_priority, name_trigger
from apps.reports.account.steps import name_step
from apps.reports.account.story import Draft, Story
from apps.reports.language import gettext as _
from apps.reports.ruling_keys import Aim, single_keys, split_key
from apps.reports.rulings import Scope, describe_attached_roll, describe_ruling, without_numbers
from apps.ruleset.keys.state import STATE_KEYS

# What a ruling's numbers give away, if it isn't just the ruling.
REVEALS: dict[str, Reveals] = {
    "accuracy": "numbers",
    "evasion": "numbers",
    "modifiers": "stats",
    **{f"after.{key.name}": key.reveals for key in STATE_KEYS.values() if key.ruled},
}


def tell_ruling(story: Story, event: RulingApplied) -> None:
    subject = event.step or event.response or event.fighter or ""
    for key, value in single_keys(event.key, event.value):
        draft = story.add(f"ruling:{subject}:{key}", "ruling")
        roll_number = story.attached.get((subject, key))
        draft.subject = _whose(roll_number)
        scope = _add_subject(story, draft, event, split_key(key)[0])
        if key == "target" and isinstance(value, str):
            draft.involve(value)
        decision = describe_ruling(key, value, story.names, scope=scope)
        if roll_number:
            decision = describe_attached_roll(key, value)
        elif key == "priority":
            decision = phrases.with_notes(decision, [effect_of_priority(story, subject)])
        _tell_decision(draft, key, decision)
        is_idle = event.ignored or key in story.idle_rulings.get(event.step or "", ())
        if is_idle:
            draft.say(_("but this has no effect here"))
        if reason := _reason(story, subject, key):
            draft.ending = ", " + _("reason: %(text)s") % {"text": phrases.quoted(reason)}
        says_more = is_idle or reason or roll_number
        draft.is_a_repeat = split_key(key)[1].startswith("rolls.") and not says_more
        if roll_number:
            draft.because(_("In this scene, players may attach their own rolls."), "G12")
        else:
            draft.because(_("The master may overrule anything."), event.rule)
        draft.masters_only = key.startswith("after.") and story.ends_covert(subject)


def _whose(roll_number: int | None) -> str:
    if roll_number is None:
        return _("The master’s ruling")
    return _("The player’s own roll #%(number)d") % {"number": roll_number}


def _reason(story: Story, subject: str, key: str) -> str:
    """The parts of one key, such as "as.time" and "as.cost", may each have come with a reason."""
    given = (
        text.strip()
        for (about, ruled), text in story.reasons.items()
        if about == subject and key in (ruled, ruled.partition(".")[0])
    )
    return "; ".join(dict.fromkeys(filter(None, given)))


def _add_subject(story: Story, draft: Draft, event: RulingApplied, aim: Aim) -> Scope:
    if event.step:
        entry = story.declared.steps[event.step]
        draft.step, draft.response = event.step, entry.response
        draft.subject += (
            f" · {name_step(story, draft, event.step, aim.target or entry.step.target)}"
        )
        if aim.blow:
            count = _("blow %(number)d") % {"number": aim.blow}
            draft.subject = phrases.with_notes(draft.subject, [count])
        lines = story.by_step.get(event.step, [])
        picked = (each for each in lines if aim.picks(each.target, each.blow))
        _put_before(draft, next(picked, story.of_step(event.step)))
        return "steps"
    if event.response:
        declared = story.declared.responses[event.response]
        draft.response = event.response
        draft.subject += f" · {draft.name(declared.fighter)} · "
        draft.subject += _("Response (if %(trigger)s)") % {
            "trigger": name_trigger(draft, declared.response.when)
        }
        _put_before(draft, story.drafts.get(f"response:{event.response}"))
        return "responses"
    if event.fighter:
        draft.subject += f" · {draft.name(event.fighter)}"
        return "fighters"
    _put_before(draft, story.drafts.get("round"))
    return "round"


def _put_before(draft: Draft, other: Draft | None) -> None:
    if other:
        draft.place = other.place - 0.5


def _tell_decision(draft: Draft, key: str, decision: str) -> None:
    reveals = REVEALS.get(key) or REVEALS.get(key.partition(".")[0])
    if not reveals:
        draft.say(decision)
    elif reveals == "numbers":
        draft.say(decision, without_numbers(key, draft.names))
    else:
        draft.say(without_numbers(key, draft.names))
        draft.because(f"{phrases.capitalised(decision)}.", "C10", reveals)
