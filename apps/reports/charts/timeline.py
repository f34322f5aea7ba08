"""Timeline: a track per fighter against the clock.

Times are placed by percentages and all else in pixels, so the chart takes any width and its
letters keep their size.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from django.utils.safestring import SafeString

from apps.reports import phrases
from apps.reports.charts.labels import Label, short_names
from apps.reports.charts.marks import draw_mark, legend
from apps.reports.charts.tracks import ChartedStep, Mark, Track
from apps.reports.drawing import element, multiples, round_step, side_class
from apps.reports.language import gettext as _
from apps.reports.names import Names

AXIS_HEIGHT = 22
MOMENTS_HEIGHT = 13
BAR_HEIGHT = 28
FLIGHT_HEIGHT = 10
FLIGHT_ROWS = 4
NAME_HEIGHT = 28
LETTER_WIDTH = 7.4
# The clock's share of the width, in percent. The rest is room for marks at either end.
INDENT, SPAN = 2, 94
# In pixels. The clock grows until its labels can be read, and a narrower screen scrolls it.
FITS_A_PHONE, WIDEST_CLOCK = 200, 720


def draw_timeline(tracks: Mapping[str, Track], length: float, names: Names) -> list[SafeString]:
    chart = Timeline(tracks, length, short_names(names.fighters[key] for key in tracks))
    for fighter, track in tracks.items():
        chart.add_track(track, names.fighters[fighter], side_class(fighter, names))
    return [chart.finished(), legend(chart.kinds)]


def tell_track(track: Track) -> list[str]:
    """The track's text equivalent, by the clock. Steps that never began come last."""
    timed = [(each.time, f"{phrases.seconds(each.time)} · {each.text}") for each in track.moments]
    timed += [
        (
            step.start,
            f"{phrases.seconds(step.start)} – {phrases.seconds(_last(step))} · {step.text}",
        )
        for step in track.steps.values()
        if step.start is not None
    ]
    never_begun = [step.text for step in track.steps.values() if step.start is None]
    return [text for _time, text in sorted(dict.fromkeys(timed))] + never_begun


def _last(step: ChartedStep) -> float:
    return max([step.end, *(result.time for result in step.results)])


class Timeline:
    def __init__(
        self, tracks: Mapping[str, Track], length: float, short: Mapping[str, str]
    ) -> None:
        ends = [_last(step) for track in tracks.values() for step in track.steps.values()]
        self.length = length
        self.short_names = short
        self.horizon = max([length, *ends]) or 1
        self.bottom = AXIS_HEIGHT
        self.width_wanted = 0.0
        self.longest_name = 0
        self.kinds: set[str] = set()
        self.names: list[SafeString] = []
        self.shapes: list[SafeString] = []

    def x(self, time: float) -> float:
        return round(INDENT + SPAN * time / self.horizon, 2)

    def add_track(self, track: Track, name: str, side: str) -> None:
        top = self.bottom
        self.longest_name = max(self.longest_name, len(name))
        begun = [step for step in track.steps.values() if step.start is not None]
        shapes = [self._mark(moment, top + 8) for moment in dict.fromkeys(track.moments)]
        bars_top = top + (MOMENTS_HEIGHT + 2 if track.moments else 5)
        self.bottom = (
            self._add_steps(shapes, begun, bars_top) + 5 if begun else top + NAME_HEIGHT + 2
        )
        self.shapes += element("g", *shapes, class_=side), _rule_across(top)
        self.names += _rule_across(top), self._name(name, side, bars_top if begun else top + 1)

    def finished(self) -> SafeString:
        height = self.bottom + AXIS_HEIGHT
        names_width = round(LETTER_WIDTH * (self.longest_name + 2))
        width = round(min(max(self.width_wanted, 1), WIDEST_CLOCK))
        is_cramped = width > FITS_A_PHONE
        names = element(
            "svg",
            *self.names,
            class_="track-names",
            width=names_width,
            height=height,
            aria_hidden="true",
        )
        clock = element(
            "div",
            element("svg", *self._axis(), *self.shapes, width=width, height=height),
            class_="clock cramped" if is_cramped else "clock",
            tabindex=0 if is_cramped else None,
            role="img",
            aria_label=_("Timeline of the round. Its text follows."),
        )
        return element("div", names, clock, class_="timeline")

    def _name(self, name: str, side: str, top: int) -> SafeString:
        """The styles choose between the two, by the room that there is."""
        words = element(
            "div",
            element("span", name, class_="whole"),
            element("span", self.short_names[name], class_="short"),
            class_=f"name {side}",
            title=name,
        )
        return element("foreignObject", words, y=top, width="100%", height=NAME_HEIGHT)

    def _add_steps(self, shapes: list[SafeString], steps: list[ChartedStep], top: int) -> int:
        """Draw the bars, and below them the flights. Return where they end."""
        starts = [self.x(step.start or 0) for step in steps]
        rows: list[float] = []
        for step, (left, next_left) in zip(steps, pairwise([*starts, 100]), strict=True):
            shapes.append(self._bar(step, left, next_left - left, top))
            if results := [result for result in step.results if result.kind != "done"]:
                row = _take_row(rows, self.x(step.end), self.x(_last(step)) + 4 * len(results))
                shapes += self._results(step, results, top + BAR_HEIGHT, row)
        return top + BAR_HEIGHT + (len(rows) * FLIGHT_HEIGHT + 2 if rows else 0)

    def _bar(self, step: ChartedStep, left: float, room: float, top: int) -> SafeString:
        """`room` reaches to the next bar."""
        if step.is_response:
            self.kinds.add("response")
        classes = "bar" + " response" * step.is_response + " lost" * step.is_lost
        width = max(self.x(step.end) - left, 0.3)
        target = self.short_names.get(step.target, step.target)
        label = Label.of(step.action, target, left, width, room)
        self.width_wanted = max(self.width_wanted, label.clock_width_wanted)
        bar = element("rect", x=f"{left}%", y=top, width=f"{width:.2f}%", height=BAR_HEIGHT, rx=3)
        tip = element("title", step.text)
        return element("g", tip, bar, label.drawn(top, BAR_HEIGHT), class_=classes)

    def _results(
        self, step: ChartedStep, results: list[Mark], top: int, row: int
    ) -> Iterator[SafeString]:
        y, release, landing = top + 7 + row * FLIGHT_HEIGHT, self.x(step.end), self.x(_last(step))
        yield _line("flight", release, release, top, y)
        if landing > release:
            self.kinds.add("flight")
            yield _line("flight", release, landing, y, y)
        # Blows that land together share a mark, and marks of different kinds stand side by side.
        for index, result in enumerate({each.kind: each for each in results}.values()):
            shift = f"translate({11 * index})" if index else None
            yield element("g", self._mark(result, y), transform=shift)

    def _mark(self, mark: Mark, y: int) -> SafeString:
        self.kinds.add(mark.kind)
        return draw_mark(mark.kind, f"{self.x(mark.time)}%", y, mark.text)

    def _axis(self) -> Iterator[SafeString]:
        for time in multiples(round_step(self.horizon / 6), 0, self.horizon):
            x = self.x(time)
            yield _line("rule", x, x, 17, self.bottom)
            yield _tick(phrases.seconds(time), x, 12, "middle" if time else "start")
        end = self.x(self.length)
        words = _("the round ends at %(time)s") % {"time": phrases.seconds(self.length)}
        yield _rule_across(self.bottom)
        yield _line("end", end, end, 17, self.bottom + 5)
        yield _tick(words, end, self.bottom + 17, "end" if end > 50 else "start")


def _line(kind: str, left: float, right: float, top: int, bottom: int) -> SafeString:
    return element("line", class_=kind, x1=f"{left}%", x2=f"{right}%", y1=top, y2=bottom)


def _rule_across(y: int) -> SafeString:
    return element("line", class_="rule", x2="100%", y1=y, y2=y)


def _tick(words: str, x: float, y: int, anchor: str) -> SafeString:
    return element("text", words, class_="tick", x=f"{x}%", y=y, text_anchor=anchor)


def _take_row(rows: list[float], start: float, end: float) -> int:
    """Find a row that is free from `start`. `rows` has where each one's last flight ends."""
    row = next((index for index, taken in enumerate(rows) if taken <= start), len(rows))
    if row == FLIGHT_ROWS:
        row = rows.index(min(rows))
    rows[row : row + 1] = [end]
    return row
