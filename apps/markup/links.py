"""Addresses typed without a [url] tag."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise

from apps.markup.tree import Mark, Run
from apps.markup.values import address

_BARE_ADDRESS = re.compile(r"\bhttps?://[^\s<>\[\]\"«»“”]+")


def with_bare_links(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        if "://" not in run.text or run.is_image or link_of(run):
            yield run
        else:
            yield from (piece for piece in _pieces(run) if piece.text)


def link_of(run: Run) -> str:
    return run.marks[0].value if run.marks and run.marks[0].name == "url" else ""


def with_addresses_shown(runs: list[Run]) -> Iterator[Run]:
    """For targets with no links: "the map (https://…)"."""
    for link, group in groupby(runs, key=link_of):
        if not link:
            yield from group
            continue
        label = [Run(run.text, run.marks[1:], run.is_image) for run in group]
        yield from label
        if address("".join(run.text for run in label)) != link:
            yield Run(f" ({link})")


def with_images_as_text(runs: Iterable[Run]) -> Iterator[Run]:
    """Each image as its address, kept apart from the words around it."""
    for before, run in pairwise(chain([Run(" ")], runs)):
        touches = not before.text[-1:].isspace() and not run.text[:1].isspace()
        if touches and (before.is_image or run.is_image):
            yield Run(" ")
        yield Run(run.text, run.marks)


def _pieces(run: Run) -> Iterator[Run]:
    position = 0
    for found in _BARE_ADDRESS.finditer(run.text):
        typed = found[0].rstrip(".,;:!?…'*" + ("" if "(" in found[0] else ")"))
        if link := address(typed):
            yield Run(run.text[position : found.start()], run.marks)
            yield Run(typed, (Mark("url", link), *run.marks))
            position = found.start() + len(typed)
    yield Run(run.text[position:], run.marks)
