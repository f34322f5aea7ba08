"""The desk of a fight in words: beside each post, the statuses that the master picks from."""

from dataclasses import dataclass

from apps.resolution.playing import Play
from apps.ruleset.statuses import chosen_status, status_choices, status_name


@dataclass(frozen=True, slots=True)
class Rung:
    name: str
    # What its button sends. Empty for the status that the round opened with, which undoes a pick.
    value: str
    is_picked: bool


@dataclass(frozen=True, slots=True)
class StatusPicker:
    rungs: list[Rung]
    picked: str
    # The status that the round opened with, if it has changed.
    former: str
    note: str
    is_covert: bool


def status_picker(play: Play, fighter_key: str) -> StatusPicker:
    book = play.round.book
    opening, closing = play.document.fighters[fighter_key], play.outcome.fighters[fighter_key]
    was, picked = chosen_status(opening.status, book), chosen_status(closing.status, book)
    choices = status_choices(opening.status, book) | status_choices(closing.status, book)
    return StatusPicker(
        rungs=[
            Rung(name, "" if status == was else status, status == picked)
            for status, name in choices.items()
        ],
        picked=picked,
        former="" if picked == was else status_name(opening.status, book),
        note=closing.note,
        is_covert=closing.covert,
    )
