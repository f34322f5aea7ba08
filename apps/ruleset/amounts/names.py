"""Between an amount as it is stored and as a campaign's people write it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.utils import translation
from django.utils.translation import pgettext

from apps.common.numbers import format_number
from apps.common.text import fold
from apps.engine import formulas
from apps.engine.formulas import FormulaError, Name, Vocabulary
from apps.engine.formulas.tokens import tokens
from apps.ruleset.book import Book
from apps.ruleset.stats import stat_names

Amount = float | str

# Not the hyphen within a name.
_MINUS = re.compile(r"(?<!\w)-")


@dataclass(frozen=True)
class Wording:
    """`own_names` are a book's `stats`, and `pools` the keys of those that are pools."""

    own_names: Mapping[str, str]
    pools: Collection[str] = ()

    @classmethod
    def of(cls, book: Book) -> Self:
        return cls(book.stats, book.rules.pools.keys())

    def write(self, amount: Amount) -> str:
        return formulas.write(amount, self.vocabulary())

    def spell(self, name: Name) -> str:
        return self.vocabulary().spell(name)

    def read(self, text: str, *, only_stats: bool = False) -> Amount:
        """In the active language, or else in another. Raises the former's `FormulaError`."""
        try:
            return self._read(text, only_stats)
        except FormulaError as error:
            if error.code == "unknown_name":
                for language, _name in settings.LANGUAGES:
                    try:
                        with translation.override(language):
                            return self._read(text, only_stats)
                    except FormulaError:
                        continue
            raise

    def vocabulary(self) -> Vocabulary:
        # Of two stats with one name the first is read, and that should be the campaign's own.
        stats = dict(self.own_names) | stat_names(self.own_names)
        taken = {fold(name) for name in stats.values()}

        def free(*words: str) -> tuple[str, ...]:
            return tuple(word for word in words if fold(word) not in taken) or words

        return Vocabulary(
            stats,
            self.pools,
            target=(pgettext("in a formula", "target"), "target"),
            left=(pgettext("in a formula", "left"), "left"),
            health=free(
                pgettext("in a formula", "health"), pgettext("in a formula", "present health")
            ),
            spent=free(pgettext("in a formula", "spent"), pgettext("in a formula", "amount spent")),
            die=pgettext("the letter in 2d6", "d"),
            decimal_comma="," in format_number(0.5),
        )

    def _read(self, text: str, only_stats: bool) -> Amount:
        vocabulary = self.vocabulary()
        amount = formulas.read_typed(text, vocabulary)
        if only_stats:
            formulas.check_derived(text, vocabulary)
        for token in tokens(text, vocabulary):
            name = token.value
            if isinstance(name, Name) and name.key and name.key not in vocabulary.stats:
                raise token.error("unknown_name")
        return amount


def amount_in_words(amount: Amount, book: Book) -> str:
    """Such as `1d8 + strength / 5`, for reading. It can be typed back."""
    if not isinstance(amount, str):
        return format_number(amount)
    written = Wording.of(book).write(amount)
    return _MINUS.sub("−", written).replace(" * ", " × ")
