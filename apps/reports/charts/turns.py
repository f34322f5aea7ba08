"""Turns: the fighters in their order, each with its steps and how they ended."""

from collections.abc import Iterator, Mapping
from textwrap import wrap

from django.utils.safestring import SafeString

from apps.engine import Outcome
from apps.engine.events import TurnStarted
from apps.reports.charts.marks import draw_mark
from apps.reports.charts.tracks import Track
from apps.reports.drawing import element, side_class
from apps.reports.language import gettext as _
from apps.reports.names import Names

HEAD_HEIGHT = 26
ROW_HEIGHT = 18
# As many letters as fit the narrowest column.
NAME_LENGTH = 30
ROW_LENGTH = 36
# Enough for the longest ability at the longest name. Only free text is ever cut.
MOST_ROWS = 6


def in_turn_order(tracks: Mapping[str, Track], outcome: Outcome) -> dict[str, Track]:
    order = [turn.fighters[0] for turn in outcome.events_of(TurnStarted)]
    return {fighter: tracks[fighter] for fighter in order if fighter in tracks}


def draw_turns(tracks: Mapping[str, Track], names: Names) -> SafeString:
    """Only the turns shown are counted: a gap would give a covert fighter away."""
    turns = (
        _draw_turn(number, track, names.fighters[fighter], side_class(fighter, names))
        for number, (fighter, track) in enumerate(tracks.items(), start=1)
    )
    label = _("The order of turns. Its text follows.")
    return element("div", *turns, class_="turn-order", role="img", aria_label=label)


def tell_turn(track: Track) -> list[str]:
    falls = [moment.text for moment in track.moments if moment.kind == "down"]
    return [step.text for step in track.steps.values()] + falls


def _draw_turn(number: int, track: Track, name: str, side: str) -> SafeString:
    shapes = [
        element("text", row, class_="who", x=30, y=17 + index * ROW_HEIGHT)
        for index, row in enumerate(wrap(name, NAME_LENGTH))
    ]
    bottom = HEAD_HEIGHT + (len(shapes) - 1) * ROW_HEIGHT
    for kind, text in _entries(track):
        if kind:
            shapes.append(draw_mark(kind, "36", bottom + 8))
        for row in _rows(text):
            shapes.append(element("text", row, x=47, y=bottom + 12))
            bottom += ROW_HEIGHT
    token = element("circle", r=11), element("text", str(number))
    return element(
        "svg",
        element("line", class_="spine", x1=12, x2=12, y1=12, y2=bottom + 8),
        element("g", *token, class_="token", transform="translate(12 12)"),
        *shapes,
        class_=side,
        height=bottom + 8,
    )


def _rows(text: str) -> list[str]:
    """A long entry breaks between the step and its result."""
    if len(text) <= ROW_LENGTH:
        return [text]
    step, colon, result = text.rpartition(": ")
    parts = [step + colon, result]
    return [
        row
        for part in parts
        for row in wrap(part, ROW_LENGTH, max_lines=MOST_ROWS, placeholder="…")
    ]


def _entries(track: Track) -> Iterator[tuple[str, str]]:
    """Each row's mark, if it has one, and its text."""
    for step in track.steps.values():
        if len(step.results) == 1:
            yield step.results[0].kind, step.text
        else:
            yield "", step.label
            yield from ((result.kind, result.text) for result in step.results)
    yield from ((moment.kind, moment.text) for moment in track.moments if moment.kind == "down")
