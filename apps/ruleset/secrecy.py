"""What an entry's formulas would give away in a published result."""

from collections.abc import Iterator

from apps.engine.document.values import Model
from apps.ruleset.amounts import Wording
from apps.ruleset.amounts.purposes import secrecy_warning
from apps.ruleset.book import Book
from apps.ruleset.kinds import Amounts, Formula, Key, Keys


def secrecy_warnings(spec: Model, keys: Keys, book: Book) -> list[str]:
    wording = Wording.of(book)
    return [
        f"{key.label}: {warning}"
        for key in keys.by_name.values()
        for warning in _warnings(key, spec, wording)
        if warning
    ]


def _warnings(key: Key, spec: Model, wording: Wording) -> Iterator[str]:
    value = getattr(spec, key.name)
    match key:
        case Formula():
            yield secrecy_warning(value, key.purpose, wording)
        case Amounts(columns=[_named, Formula() as amount]):
            yield from (secrecy_warning(each, amount.purpose, wording) for each in value.values())
