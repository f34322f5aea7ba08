"""A round as a chart, with its text equivalent."""

from collections.abc import Mapping
from html import escape

from django.utils.safestring import SafeString

from apps.common.types import Json
from apps.engine import Outcome
from apps.engine.document import RoundDocument
from apps.reports import phrases
from apps.reports.charts.timeline import draw_timeline, tell_track
from apps.reports.charts.tracks import Tracks
from apps.reports.charts.turns import draw_turns, in_turn_order, tell_turn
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
        picture = draw_turns(tracks, names)
        text = _as_list({key: tell_turn(track) for key, track in tracks.items()}, names, "ol")
    else:
        picture = draw_timeline(tracks, outcome.length, names)
        text = _as_list({key: tell_track(track) for key, track in tracks.items()}, names, "ul")
        end = _("the round ends at %(time)s") % {"time": phrases.seconds(outcome.length)}
        text += f"<p>{escape(phrases.capitalised(end))}.</p>"
    summary = escape(_("The chart as text"))
    return SafeString(
        f'<figure class="round-chart">{picture}<figcaption><details>'
        f"<summary>{summary}</summary>{text}</details></figcaption></figure>"
    )


def _as_list(told: Mapping[str, list[str]], names: Names, tag: str) -> str:
    items = []
    for fighter, texts in told.items():
        entries = "".join(f"<li>{escape(text)}</li>" for text in texts or [_("no actions")])
        items.append(f"<li><b>{escape(names.fighters[fighter])}</b><ul>{entries}</ul></li>")
    return f"<{tag}>{''.join(items)}</{tag}>"
