"""Cutting a post into lines of story and of summary, less what its writer isn't declaring."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from apps.reader.dictions import Diction, dictions_of
from apps.reader.reading import Span
from apps.reader.styled import Box, StyledText
from apps.reader.vocabulary import Cue, Vocabulary
from apps.reader.words import Word, words_in

_LINE = re.compile(r"[^\n\r\u2028\u2029]+|(?<=\n)\r?\n")
_NUMBERING = re.compile(r"[\s\u2060]*+(?:\d{1,2}[.)](?!\d)|[•·▪]|[*»](?=\s))")
_QUOTED = re.compile(r"[\s\u2060]*+>")
_OUT_OF_CHARACTER = re.compile(r"[\s\u2060]*+(?:\(\(|//|\([^()]*+\)[\s\u2060]*+$)")
_LONGEST_HEADING = 4
_LONGEST_ENTRY = 20  # In words and marks. A longer line under a heading is the story again.


@dataclass(frozen=True)
class Passage:
    """A line, or the part of one in square brackets. `heading` has the cues of its label."""

    words: list[Word]
    dictions: list[Diction]
    is_summary: bool
    heading: frozenset[Cue] = frozenset()
    is_listed: bool = False


@dataclass(frozen=True)
class _Line:
    box: Box | None
    start: int
    words: list[Word]
    heading: frozenset[Cue]
    label_length: int
    is_listed: bool
    is_aside: bool

    @property
    def is_only_heading(self) -> bool:
        return all(word.is_mark for word in self.words[self.label_length :])

    @property
    def looks_like_summary(self) -> bool:
        has_sign = any(word.text in {"→", "+"} for word in self.words)
        is_headed = not self.heading.isdisjoint({Cue.SUMMARY, Cue.FULL_SLOT, Cue.SHORT_SLOT})
        return self.is_listed or self.is_aside or has_sign or is_headed


def passages_in(
    styled: StyledText, vocabulary: Vocabulary, *, bold_is_speech: bool
) -> Iterator[Passage]:
    groups = [(box, list(lines)) for box, lines in groupby(_lines(styled, vocabulary), _box_of)]
    story = [place for place, (box, lines) in enumerate(groups) if not box and _has_words(lines)]
    for place, (box, lines) in enumerate(groups):
        title = _cues_of(list(words_in(box.title)), vocabulary) if box else frozenset()
        ends_post = bool(story) and place > story[-1]
        if box and box.is_quote and not _is_own_quote(box, title, lines, ends_post):
            continue
        for line, is_summary in _declaring(lines, title, is_boxed=box is not None):
            # A ">" is an arrow in a summary. In a story it closes speech.
            if is_summary:
                words = [word._replace(text=word.text.replace(">", "→")) for word in line.words]
                dictions = [Diction.STORY] * len(words)
            else:
                words = [word for word in line.words if word.text != ">"]
                dictions = dictions_of(words, line.start, styled, bold_is_speech=bold_is_speech)
            yield Passage(words, dictions, is_summary, line.heading, line.is_listed)


def _box_of(line: _Line) -> Box | None:
    return line.box


def _has_words(lines: list[_Line]) -> bool:
    return any(line.words for line in lines)


def _lines(styled: StyledText, vocabulary: Vocabulary) -> Iterator[_Line]:
    text = styled.text
    for span, box in styled.stretches:
        for match in _LINE.finditer(text, *span):
            start, end = match.span()
            if _QUOTED.match(text, start, end):
                continue
            numbering = _NUMBERING.match(text, start, end)
            words = list(words_in(text, Span(numbering.end() if numbering else start, end)))
            label = _label(words)
            is_aside = bool(_OUT_OF_CHARACTER.match(text, start, end))
            heading = _cues_of(label, vocabulary)
            yield _Line(box, start, words, heading, len(label), bool(numbering), is_aside)


def _label(words: list[Word]) -> list[Word]:
    """What stands before an early colon, or a line of a word or two."""
    for place, word in enumerate(words[: _LONGEST_HEADING + 2]):
        if word.text == ":":
            return words[:place]
    return words if len(words) == 1 else []


def _cues_of(label: list[Word], vocabulary: Vocabulary) -> frozenset[Cue]:
    texts = [word.text for word in label if not word.is_mark]
    each = vocabulary.cues_in(texts) if texts else [set()]
    # «Она сделала ход:» is no heading, so a long one must begin with its cue.
    cues = set[Cue]().union(*(each if len(texts) <= 2 else each[:1]))
    if each[0] >= {Cue.SUMMARY, Cue.STAT_BLOCK} or Cue.STAT_BLOCK not in each[0]:
        cues -= {Cue.STAT_BLOCK} if Cue.SUMMARY in cues else set()
    return frozenset(cues & {Cue.SUMMARY, Cue.STAT_BLOCK, Cue.FULL_SLOT, Cue.SHORT_SLOT})


def _is_own_quote(box: Box, title: frozenset[Cue], lines: list[_Line], ends_post: bool) -> bool:
    """Some keep their summary in a quote. What is quoted from others comes before its answer."""
    if box.title:
        return Cue.SUMMARY in title
    return ends_post or any(line.looks_like_summary for line in lines)


def _declaring(
    lines: list[_Line], title: frozenset[Cue], *, is_boxed: bool
) -> Iterator[tuple[_Line, bool]]:
    """The lines outside stat blocks, and whether each is of a summary."""
    in_stats, in_summary = Cue.STAT_BLOCK in title, False
    for line in lines:
        if not line.words:
            in_stats = Cue.STAT_BLOCK in title
            continue
        is_entry = is_boxed or len(line.words) <= _LONGEST_ENTRY
        if Cue.STAT_BLOCK in line.heading:
            in_stats = in_stats or line.is_only_heading
            continue
        in_stats = in_stats and is_entry and not line.heading
        is_summary = is_boxed or line.looks_like_summary or (in_summary and is_entry)
        in_summary = is_summary and (in_summary or Cue.SUMMARY in line.heading)
        if not in_stats:
            yield line, is_summary
