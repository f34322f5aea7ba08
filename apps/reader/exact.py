"""The entries of a summary that are in the short form, and so need no guessing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from apps.engine import document
from apps.reader import reading
from apps.reader.cast import Cast
from apps.reader.finding.sentence import SHORTEST_STAT_LIST
from apps.reader.passages import Passage
from apps.reader.reading import Find, Item, Likeness, Span
from apps.reader.short_form import Entry, ShortFormReader
from apps.reader.words import words_in

# Quotation marks and signs are no words, so they may lie outside a passage's span.
_BEFORE, _AFTER = re.compile(r"[“«„\"]"), re.compile(r"[”»“\"'’′]*")


@dataclass
class ExactLine:
    read: list[Entry] = field(default_factory=list)
    # Those that were plainly meant as entries. They are left to the rules for stories.
    unread: list[Span] = field(default_factory=list)

    def covers(self, span: Span) -> bool:
        return any(entry.span.overlaps(span) for entry in self.read)


def exact_lines(passages: Sequence[Passage], text: str, cast: Cast) -> Iterator[ExactLine]:
    """One for each passage."""
    reader, is_under_a_label = ShortFormReader(cast), False
    for passage in passages:
        # "If attacked:" changes the sense of the lines below it.
        is_under_a_label &= passage.is_summary
        if is_under_a_label or not (passage.is_summary and passage.words):
            yield ExactLine()
            continue
        entries = list(reader.entries(text, _span_of(passage, text)))
        read = [each for each in entries if not (each.fault or _is_rash(each, text, cast))]
        is_a_list = passage.is_listed or any(word.text == "→" for word in passage.words)
        is_label = passage.words[-1].text == ":"
        is_under_a_label = is_label and any(each.fault for each in entries)
        is_meant = bool(read or is_a_list) and not is_label
        yield ExactLine(read, [each.span for each in entries if is_meant and each not in read])


def finds_in(entry: Entry) -> Iterator[Find]:
    for part in entry.parts:
        for item in _items(part.declaration):
            yield Find(item, part.span, part.names, exact=part.declaration)


def _span_of(passage: Passage, text: str) -> Span:
    start, end = passage.words[0].span.start, passage.words[-1].span.end
    after = _AFTER.match(text, end)
    is_quoted = start > 0 and bool(_BEFORE.match(text, start - 1))
    return Span(start - is_quoted, after.end() if after else end)


def _is_rash(entry: Entry, text: str, cast: Cast) -> bool:
    """A row of bare abilities may be a stat block, and one word of an ally's name a slip."""
    steps = [step for part in entry.parts for step in part.declaration.all_steps()]
    names = [name for part in entry.parts for name in part.names if name.kind == "fighter"]
    if len({step.use for step in steps}) >= SHORTEST_STAT_LIST and not names:
        return all(part.declaration.steps for part in entry.parts)
    named_in_full = {
        name.key
        for name in names
        if name.likeness <= Likeness.INFLECTED
        and _length(name.span.of(text)) >= _length(cast.fighters[name.key].name)
    }
    attacked = {step.target for step in steps if cast.is_attack(step.use)}
    return bool(attacked & (cast.allies - named_in_full))


def _length(name: str) -> int:
    return sum(not word.is_mark for word in words_in(name))


def _items(declaration: document.Declaration) -> Iterator[Item]:
    """What a part is about, by which the same thing in the story is not counted again."""
    if declaration.steps:
        yield _step(declaration.steps[0])
    elif declaration.responses:
        response = declaration.responses[0]
        when = reading.Trigger(**response.when.model_dump())
        yield reading.Response(when, tuple(map(_step, response.steps)), _moving(response.movement))
    elif movement := _moving(declaration.movement):
        yield movement
    elif declaration.alert:
        yield reading.OnGuard()
    elif declaration.conceal:
        yield reading.Concealment()
    elif declaration.invest:
        yield from (reading.Investment(*pair) for pair in declaration.invest.items())
    else:
        yield reading.Pass()


def _step(step: document.Step) -> reading.Step:
    return reading.Step(
        step.use, step.target, step.toward, step.away, step.metres, step.charged, step.to
    )


def _moving(movement: document.Movement | None) -> reading.Movement | None:
    if movement is None:
        return None
    if movement.keep_from:
        return reading.Movement("keep", movement.keep_from, movement.keep)
    way: reading.Way = "away" if movement.away else "toward"
    return reading.Movement(way, movement.away or movement.toward, movement.metres, movement.to)
