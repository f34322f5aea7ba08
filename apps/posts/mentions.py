"""Proposing a declaration from the abilities and fighters that a pasted post names."""

import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apps.markup import take_hidden
from apps.markup.parser import parse
from apps.markup.tree import Block, Box, Code, Kind, Mark, Paragraph
from apps.posts.name_search import Mention, Named, NameIndex

__all__ = ["Named", "Proposal", "propose"]

_QUOTED_LINE = re.compile(r"\s*>")


class Proposal(NamedTuple):
    ability: str
    target: str | None


def propose(
    text: str, abilities: Iterable[Named], fighters: Iterable[Named], actor: str | None = None
) -> list[Proposal]:
    """The keys of the abilities that `text` names, in order, each with its likeliest target."""
    index = NameIndex(abilities, fighters)
    proposals: list[Proposal] = []
    # Mechanics in a spoiler mostly say again what the prose has told.
    told: defaultdict[str, deque[int]] = defaultdict(deque)
    for line, is_mechanics in _own_lines(text):
        for proposal in _line_proposals(index.mentions(line), actor):
            if not is_mechanics:
                told[proposal.ability].append(len(proposals))
            elif told[proposal.ability]:
                place = told[proposal.ability].popleft()
                proposals[place] = proposal if proposal.target else proposals[place]
                continue
            proposals.append(proposal)
    return proposals


def _own_lines(text: str) -> Iterator[tuple[str, bool]]:
    """The lines outside quotations, and whether each is in a spoiler or hidden."""
    shown, hidden = take_hidden(text)
    for source, is_mechanics in ((shown, False), (hidden, True)):
        for passage, folded in _passages(parse(source), is_mechanics):
            yield from (
                (line, folded) for line in passage.split("\n") if not _QUOTED_LINE.match(line)
            )


def _passages(blocks: list[Block], folded: bool) -> Iterator[tuple[str, bool]]:
    for block in blocks:
        match block:
            case Paragraph(runs):
                kept = (run for run in runs if not run.is_image and Mark("s") not in run.marks)
                yield "".join(run.text for run in kept), folded
            case Code(text):
                yield text, folded
            case Box(Kind.ROW, _, cells):
                yield " ".join(text for text, _ in _passages(cells, folded)), folded
            case Box(kind, _, children) if kind != Kind.QUOTE:
                yield from _passages(children, folded or kind == Kind.SPOILER)


def _line_proposals(mentions: list[Mention], actor: str | None) -> Iterator[Proposal]:
    abilities = [mention for mention in mentions if mention.is_ability]
    busy_sentences = {mention.sentence for mention in abilities}
    in_sentence: defaultdict[int, list[Mention]] = defaultdict(list)
    unclaimed = []  # As in: "Stupefy!" She aims at Bo.
    fallback = None
    for fighter in (mention for mention in mentions if not mention.is_ability):
        if fighter.key == actor:
            fallback = actor
        elif fighter.sentence in busy_sentences:
            in_sentence[fighter.sentence].append(fighter)
        else:
            unclaimed.append(fighter)
    for ability in abilities:
        target = _nearest(ability, in_sentence[ability.sentence] or unclaimed)
        yield Proposal(ability.key, target or fallback)


def _nearest(ability: Mention, fighters: list[Mention]) -> str | None:
    """Of two that are equally near, the one that follows."""
    place = bisect_left(fighters, ability.start, key=lambda fighter: fighter.start)
    neighbours = reversed(fighters[max(place - 1, 0) : place + 1])
    nearest = min(neighbours, key=ability.distance_to, default=None)
    return nearest.key if nearest else None
