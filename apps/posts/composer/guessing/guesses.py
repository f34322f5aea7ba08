"""The guesses that a form holds. They travel in one hidden field, and so in its draft."""

from collections.abc import Sequence
from typing import Literal

from django.http import QueryDict
from pydantic import BaseModel, TypeAdapter, ValidationError

from apps.engine import limits
from apps.posts.composer.attack import ATTACK
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.menu import PASS
from apps.posts.composer.declaration.sections import INVEST, MOVE, STANCE
from apps.posts.services.drafts import Fields

FIELD = "guesses"
_MOST_OFFERS = 8
_LISTS = (rows.PLAN, rows.RESPONSES, rows.SECTIONS)


class Doubt(BaseModel):
    """A field of a row, and words that may be a name for whatever the master chooses in it."""

    kind: Literal["fighter", "ability"]
    field: str
    words: str


class Guess(BaseModel):
    # The same when the same words are read the same way again.
    key: str
    # The token of its row, or the name of its section.
    row: str
    label: str
    words: str
    # What it puts into the form.
    fields: Fields
    doubts: list[Doubt] = []
    is_taken: bool = False

    @property
    def is_unread(self) -> bool:
        """Its words were an entry of the writer's list, and nothing was made of them."""
        return not self.fields


_GUESSES = TypeAdapter(list[Guess])


class Guesses:
    def __init__(self, data: QueryDict) -> None:
        self._data = data
        try:
            self._all = _GUESSES.validate_json(data.get(FIELD, ""))
        except ValidationError:
            self._all = []

    @property
    def taken(self) -> list[Guess]:
        return [guess for guess in self._all if guess.is_taken]

    @property
    def offered(self) -> list[Guess]:
        return [each for each in self._all if not (each.is_taken or each.is_unread)][:_MOST_OFFERS]

    @property
    def unread(self) -> list[Guess]:
        return [guess for guess in self._all if guess.is_unread][:_MOST_OFFERS]

    def words_for(self, row: str) -> list[str]:
        return list(dict.fromkeys(guess.words for guess in self.taken if guess.row == row))

    def replace(self, sure: Sequence[Guess], doubtful: Sequence[Guess]) -> None:
        """What is found again stays as the writer left it, and the other old guesses go.

        Beside rows of the writer's own, even what is sure is only offered: it may be one of them.
        """
        found = {guess.key for guess in (*sure, *doubtful)}
        kept = {guess.key: guess for guess in self.taken if guess.key in found}
        for guess in self.taken:
            if guess.key not in kept:
                self._withdraw(guess, keeping={each.row for each in kept.values()})
        has_own_rows = bool(self._filled_rows() - {guess.row for guess in kept.values()})
        self._all = [kept.get(guess.key, guess) for guess in (*sure, *doubtful)]
        if not has_own_rows and (new := [guess for guess in sure if guess.key not in kept]):
            for guess in filter(self._has_room_for, new):
                self._put_in(guess)
            self._order_as_read()
        self._save()

    def take(self, key: str) -> str:
        """Returns the id of what should get the focus."""
        for guess in self.offered:
            if guess.key == key:
                self._put_in(guess)
                self._save()
                return f"id_{guess.row}"
        return ""

    def move(self, row: str, to: str) -> None:
        for guess in self.taken:
            if guess.row == row:
                guess.row = to
                self._save()

    def settle(self, doubt: Doubt) -> None:
        for guess in self._all:
            guess.doubts = [each for each in guess.doubts if each.field != doubt.field]
        self._save()

    def _filled_rows(self) -> set[str]:
        data = self._data
        uses = [row for row in (*data.getlist(rows.PLAN), ATTACK) if data.get(f"{row}-use")]
        sections = {MOVE, INVEST, STANCE}.intersection(data.getlist(rows.SECTIONS))
        return {*uses, *data.getlist(rows.RESPONSES), *sections}

    def _put_in(self, guess: Guess) -> None:
        plan = self._data.getlist(rows.PLAN)
        steps = [row for row in plan if self._data.get(f"{row}-use", "") not in ("", PASS)]
        self._data.setlist(rows.PLAN, steps)
        for name, values in guess.fields.items():
            if name in _LISTS:
                values = list(dict.fromkeys([*self._data.getlist(name), *values]))
            # A section may hold other guesses' values, and the writer's.
            if any(values) or name not in self._data:
                self._data.setlist(name, list(values))
        guess.is_taken = True

    def _has_room_for(self, guess: Guess) -> bool:
        most = {rows.PLAN: limits.MAX_STEPS, rows.RESPONSES: limits.MAX_RESPONSES}
        return all(
            len(self._data.getlist(name)) < most[name] for name in most if name in guess.fields
        )

    def _withdraw(self, guess: Guess, keeping: set[str]) -> None:
        for name, values in guess.fields.items():
            if name not in _LISTS and any(values):
                self._data.pop(name, None)
        if guess.row not in keeping:
            for name in _LISTS:
                self._data.setlist(
                    name, [row for row in self._data.getlist(name) if row != guess.row]
                )

    def _order_as_read(self) -> None:
        places = {guess.row: place for place, guess in enumerate(self._all)}
        plan = self._data.getlist(rows.PLAN)
        self._data.setlist(rows.PLAN, sorted(plan, key=lambda row: places.get(row, len(places))))

    def _save(self) -> None:
        shown = {guess.key for guess in (*self.taken, *self.offered, *self.unread)}
        self._all = [guess for guess in self._all if guess.key in shown]
        self._data[FIELD] = _GUESSES.dump_json(self._all).decode()
