"""Defences that cover an ally or strike back (G8)."""

from apps.engine import events
from apps.reports import phrases
from apps.reports.account.steps import name_step
from apps.reports.account.story import Story
from apps.reports.language import gettext as _
from apps.reports.outcomes import CANCELLATIONS


def tell_covered(story: Story, event: events.Covered) -> None:
    """The blow's own line says whom it was meant for."""
    if draft := story.of_step(event.step):
        draft.because(_("Attacks on the ally land on the defender instead."), event.rule)


def tell_countered(story: Story, event: events.Countered) -> None:
    values = {"defence": story.names.ability(event.use)}
    for draft in story.by_step.get(event.counter, []):
        draft.subject = phrases.with_notes(draft.subject, [_("counterattack")])
        if gist := draft.gist:
            draft.judge(gist.verdict, _("counterattack"), *gist.notes)
        text = _("%(defence)s strikes back at once, and that takes no action.")
        draft.because(text % values, event.rule)


def tell_counter_out_of_range(story: Story, event: events.CounterOutOfRange) -> None:
    draft = story.add(f"counter:{event.step}:{event.attack}", "action", event)
    draft.subject = name_step(story, draft, event.step or "", event.target)
    draft.say(phrases.with_notes(_("no counterattack"), [str(CANCELLATIONS["out_of_range"])]))
    draft.because(_("The counterattack is kept for the next attacker."), event.rule)
    lengths = {"distance": phrases.metres(event.distance), "range": phrases.metres(event.reach)}
    draft.because(_("Distance %(distance)s > range %(range)s.") % lengths, event.rule, "numbers")
