"""Timeline: a track per fighter against the clock.

Times are placed by percentages and all else in pixels, so the chart takes any width and its
letters keep their size.
"""

from collections.abc import Mapping
from html import escape
from itertools import pairwise

from apps.reports import phrases
from apps.reports.charts.labels import Label
from apps.reports.charts.marks import draw_mark, legend
from apps.reports.charts.tracks import Deed, Mark, Track
from apps.reports.drawing import multiples, round_step, shortened, side_class
from apps.reports.language import gettext as _
from apps.reports.names import Names

AXIS_HEIGHT = 22
MOMENTS_HEIGHT = 13
BAR_HEIGHT = 28
FLIGHT_HEIGHT = 10
FLIGHT_ROWS = 4
NAME_LENGTH = 13
LETTER_WIDTH = 7.4
# The clock's share of the width, in percent. The rest is room for marks at either end.
INDENT, SPAN = 2, 94
# In pixels. The clock grows until its labels can be read, and a narrower screen scrolls it.
FITS_A_PHONE, WIDEST_CLOCK = 200, 720


def draw_timeline(tracks: Mapping[str, Track], length: float, names: Names) -> str:
    chart = Timeline(tracks, length)
    for fighter, track in tracks.items():
        chart.add_track(track, names.fighters[fighter], side_class(fighter, names))
    return chart.finished()


def tell_track(track: Track) -> list[str]:
    """The track's text equivalent, by the clock. Steps that never began come last."""
    timed = [(each.time, f"{phrases.seconds(each.time)} · {each.text}") for each in track.moments]
    timed += [
        (
            deed.start,
            f"{phrases.seconds(deed.start)} – {phrases.seconds(_last(deed))} · {deed.text}",
        )
        for deed in track.deeds.values()
        if deed.start is not None
    ]
    never_begun = [deed.text for deed in track.deeds.values() if deed.start is None]
    return [text for _time, text in sorted(dict.fromkeys(timed))] + never_begun


def _last(deed: Deed) -> float:
    return max([deed.end, *(result.time for result in deed.results)])


class Timeline:
    def __init__(self, tracks: Mapping[str, Track], length: float) -> None:
        ends = [_last(deed) for track in tracks.values() for deed in track.deeds.values()]
        self.length = length
        self.horizon = max([length, *ends]) or 1
        self.bottom = AXIS_HEIGHT
        self.width_wanted = 0.0
        self.longest_name = 0
        self.kinds: set[str] = set()
        self.names: list[str] = []
        self.shapes: list[str] = []

    def x(self, time: float) -> float:
        return round(INDENT + SPAN * time / self.horizon, 2)

    def add_track(self, track: Track, name: str, side: str) -> None:
        top = self.bottom
        self.longest_name = max(self.longest_name, len(name))
        begun = [deed for deed in track.deeds.values() if deed.start is not None]
        self.shapes.append(f'<g class="{side}">')
        for moment in dict.fromkeys(track.moments):
            self._add_mark(moment, top + 8)
        bars_top = top + (MOMENTS_HEIGHT + 2 if track.moments else 5)
        self.bottom = self._add_deeds(begun, bars_top) + 5 if begun else top + 24
        rule = f'<line class="rule" x2="100%" y1="{top}" y2="{top}"/>'
        self.shapes.append(f"</g>{rule}")
        self.names.append(
            f'{rule}<text class="{side}" y="{bars_top + 18 if begun else top + 16}">'
            f"<title>{escape(name)}</title>{escape(shortened(name, NAME_LENGTH))}</text>"
        )

    def finished(self) -> str:
        height = self.bottom + AXIS_HEIGHT
        label = escape(_("Timeline of the round. Its text follows."))
        names_width = round(LETTER_WIDTH * min(self.longest_name + 2, NAME_LENGTH))
        width = round(min(max(self.width_wanted, 1), WIDEST_CLOCK))
        is_cramped = width > FITS_A_PHONE
        scrolling = 'class="clock cramped" tabindex="0"' if is_cramped else 'class="clock"'
        return (
            f'<div class="timeline"><svg class="track-names" width="{names_width}" '
            f'height="{height}" aria-hidden="true">'
            f'{"".join(self.names)}</svg><div {scrolling} role="img" aria-label="{label}">'
            f'<svg width="{width}" height="{height}">{self._axis()}{"".join(self.shapes)}</svg>'
            f"</div></div>{legend(self.kinds)}"
        )

    def _add_deeds(self, deeds: list[Deed], top: int) -> int:
        """Draw the bars, and below them the flights. Return where they end."""
        starts = [self.x(deed.start or 0) for deed in deeds]
        rows: list[float] = []
        for deed, (left, next_left) in zip(deeds, pairwise([*starts, 100]), strict=True):
            self._add_bar(deed, left, next_left - left, top)
            if results := [result for result in deed.results if result.kind != "done"]:
                row = _take_row(rows, self.x(deed.end), self.x(_last(deed)) + 4 * len(results))
                self._add_results(deed, results, top + BAR_HEIGHT, row)
        return top + BAR_HEIGHT + (len(rows) * FLIGHT_HEIGHT + 2 if rows else 0)

    def _add_bar(self, deed: Deed, left: float, room: float, top: int) -> None:
        """`room` reaches to the next bar."""
        if deed.is_response:
            self.kinds.add("response")
        classes = "bar" + " response" * deed.is_response + " lost" * deed.is_lost
        width = max(self.x(deed.end) - left, 0.3)
        label = Label.of(deed, left, width, room)
        self.width_wanted = max(self.width_wanted, label.clock_width_wanted)
        self.shapes.append(
            f'<g class="{classes}"><title>{escape(deed.text)}</title>'
            f'<rect x="{left}%" y="{top}" width="{width:.2f}%" height="{BAR_HEIGHT}" rx="3"/>'
            f"{label.drawn(top, BAR_HEIGHT)}</g>"
        )

    def _add_results(self, deed: Deed, results: list[Mark], top: int, row: int) -> None:
        y, release, landing = top + 7 + row * FLIGHT_HEIGHT, self.x(deed.end), self.x(_last(deed))
        self.shapes.append(
            f'<line class="flight" x1="{release}%" x2="{release}%" y1="{top}" y2="{y}"/>'
        )
        if landing > release:
            self.kinds.add("flight")
            self.shapes.append(
                f'<line class="flight" x1="{release}%" x2="{landing}%" y1="{y}" y2="{y}"/>'
            )
        # Blows that land together share a mark, and marks of different kinds stand side by side.
        for index, result in enumerate({each.kind: each for each in results}.values()):
            self.shapes.append(f'<g transform="translate({11 * index})">' if index else "<g>")
            self._add_mark(result, y)
            self.shapes.append("</g>")

    def _add_mark(self, mark: Mark, y: int) -> None:
        self.kinds.add(mark.kind)
        self.shapes.append(draw_mark(mark.kind, f"{self.x(mark.time)}%", y, mark.text))

    def _axis(self) -> str:
        end = self.x(self.length)
        ticks = [
            f'<line class="rule" x1="{self.x(time)}%" x2="{self.x(time)}%" y1="17" '
            f'y2="{self.bottom}"/><text class="tick" x="{self.x(time)}%" y="12" '
            f'text-anchor="{"middle" if time else "start"}">{escape(phrases.seconds(time))}</text>'
            for time in multiples(round_step(self.horizon / 6), 0, self.horizon)
        ]
        words = escape(_("the round ends at %(time)s") % {"time": phrases.seconds(self.length)})
        return (
            f'{"".join(ticks)}<line class="rule" x2="100%" y1="{self.bottom}" y2="{self.bottom}"/>'
            f'<line class="end" x1="{end}%" x2="{end}%" y1="17" y2="{self.bottom + 5}"/>'
            f'<text class="tick" x="{end}%" y="{self.bottom + 17}" '
            f'text-anchor="{"end" if end > 50 else "start"}">{words}</text>'
        )


def _take_row(rows: list[float], start: float, end: float) -> int:
    """Find a row that is free from `start`. `rows` has where each one's last flight ends."""
    row = next((index for index, taken in enumerate(rows) if taken <= start), len(rows))
    if row == FLIGHT_ROWS:
        row = rows.index(min(rows))
    rows[row : row + 1] = [end]
    return row
