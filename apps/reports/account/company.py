"""Who joins the fight, who is told to act, and who leaves (G9 to G11)."""

from apps.engine import events
from apps.reports import phrases
from apps.reports.account.effects import tell_effect
from apps.reports.account.formulas import tell_throws, workings_of
from apps.reports.account.story import Story
from apps.reports.account.workings import explain_tally
from apps.reports.language import gettext as _
from apps.ruleset.choices import creature_name


def tell_initiative(story: Story, event: events.InitiativeRolled) -> None:
    draft = story.about(event, "initiative")
    draft.otherwise = _("takes a place in the order of turns")
    draft.because(_("Initiative is rolled once, and the highest goes first."), event.rule)
    for number, roll in enumerate(event.rolls):
        what = _("tie-break") if number else _("initiative")
        tell_throws(draft, what, workings_of(roll))
        explain_tally(draft, what, roll, event.rule)


def tell_commanded(story: Story, event: events.Commanded) -> None:
    draft = tell_effect(story, event, _("the command is given"))
    draft.because(_("Once commanded, a creature acts for the rest of the round."), event.rule)


def tell_summoned(story: Story, event: events.Summoned) -> None:
    creature = creature_name(story.names.book, event.creature)
    stay = phrases.rounds(event.rounds) if event.rounds else ""
    text = phrases.with_notes(_("summons: %(creature)s") % {"creature": creature}, [stay])
    draft = tell_effect(story, event, text)
    draft.because(_("The creature joins the fight from the next round."), event.rule)


def tell_creature_left(story: Story, event: events.CreatureLeft) -> None:
    draft = story.about(event, "left")
    draft.time, draft.outcome = None, "left"
    draft.say_deed(_("leaves the fight"))
    draft.because(_("The time that it was summoned for has run out."), event.rule)


def tell_fled(story: Story, event: events.Fled) -> None:
    draft = story.about(event, "fled")
    draft.time, draft.outcome = None, "failed" if event.stopped else "left"
    draft.say_deed(_("fails to get away") if event.stopped else _("flees the fight"))
    draft.because(_("A fighter gets away as the round ends, if still able to act."), event.rule)
