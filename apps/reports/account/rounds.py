"""The frame of a Timeline round: investments at its start, and its length."""

from apps.engine.events import Invested, RoundEnded
from apps.reports import phrases
from apps.reports.account.story import Story
from apps.reports.account.workings import explain_tally
from apps.reports.language import format_number, gettext_lazy
from apps.reports.language import gettext as _

ENDINGS = {
    "shortest": gettext_lazy("The shortest declaration sets the round’s length."),
    "min_length": gettext_lazy(
        "The shortest declaration was done sooner, but no round is shorter."
    ),
    "nobody_finished": gettext_lazy("No player was finished, so the round has the usual length."),
    "length": gettext_lazy("The master set the round’s length."),
    "stop_at": gettext_lazy("The master stopped the round here."),
}


def tell_investment(story: Story, event: Invested) -> None:
    """Points that count get no line: they show in the sums that they went into."""
    if event.counted:
        return
    draft = story.about(event, "investment")
    draft.time = None
    draft.say(_("the invested points don’t count"))
    draft.because(_("Investments beyond the pool of concentration are all void."), event.rule)
    points = {"points": sum(event.points.values()), "pool": format_number(event.pool.total)}
    draft.because(_("Invested: %(points)d, out of %(pool)s.") % points, event.rule, "stats")
    explain_tally(draft, story.names.stat("concentration"), event.pool)


def tell_end(story: Story, event: RoundEnded) -> None:
    """It names nobody, so that every reader has it."""
    draft = story.add("round", "round", event)
    draft.say(_("The round ends"))
    draft.because(str(ENDINGS[event.reason]), event.rule)
    if event.shortest is not None:
        text = _("The first player was finished at %(time)s.")
        draft.because(text % {"time": phrases.seconds(event.shortest)}, "T2")
