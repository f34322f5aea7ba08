"""A round as a chart, with its text equivalent."""

from collections.abc import Mapping

from django.utils.safestring import SafeString

from apps.common.types import Json
from apps.engine import Outcome
from apps.engine.document import RoundDocument
from apps.reports import phrases
from apps.reports.charts.timeline import draw_timeline, tell_track
from apps.reports.charts.tracks import Tracks
from apps.reports.charts.turns import draw_turns, in_turn_order, tell_turn
from apps.reports.drawing import element
from apps.reports.language import gettext as _
from apps.reports.language import one_language
from apps.reports.names import Names


@one_language()
def round_chart(
    document: RoundDocument | Json,
    outcome: Outcome | Json,
    names: Names,
    *,
    shows_numbers: bool = True,
) -> SafeString:
    """Draw the fighters that `names` has. A round with a length is drawn against the clock.

    Reactions count among the numbers that can be hidden.
    """
    document, outcome = RoundDocument.model_validate(document), Outcome.model_validate(outcome)
    tracks = Tracks(document, outcome, names, shows_numbers=shows_numbers).by_fighter
    if outcome.length is None:
        tracks = in_turn_order(tracks, outcome)
        picture = [draw_turns(tracks, names)]
        text = [_as_list({key: tell_turn(track) for key, track in tracks.items()}, names, "ol")]
    else:
        picture = draw_timeline(tracks, outcome.length, names)
        text = [_as_list({key: tell_track(track) for key, track in tracks.items()}, names, "ul")]
        end = _("the round ends at %(time)s") % {"time": phrases.seconds(outcome.length)}
        text.append(element("p", f"{phrases.capitalised(end)}."))
    details = element("details", element("summary", _("The chart as text")), *text)
    return element("figure", *picture, element("figcaption", details), class_="round-chart")


def _as_list(told: Mapping[str, list[str]], names: Names, tag: str) -> SafeString:
    items = []
    for fighter, texts in told.items():
        entries = [element("li", text) for text in texts or [_("no actions")]]
        items.append(element("li", element("b", names.fighters[fighter]), element("ul", *entries)))
    return element(tag, *items)
