"""Help for whoever types a formula: the names on offer, and what it comes to for one fighter."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.engine import formulas
from apps.engine.formulas import Formula, Name
from apps.engine.formulas.tokens import tokens
from apps.engine.formulas.wording import digits
from apps.ruleset.amounts.names import Wording, amount_in_words
from apps.ruleset.amounts.purposes import Purpose
from apps.ruleset.book import Book


def names_on_offer(book: Book, purpose: Purpose) -> list[str]:
    """As they are typed. The campaign's own stats come first, and the target's last."""
    stats = sorted(book.current_stats(), key=lambda key: key not in book.stats)
    names = [Name("stat", key) for key in stats]
    if purpose is not Purpose.DERIVED:
        names += [Name("health"), *(Name("left", pool) for pool in book.rules.pools)]
    if purpose.has_target:
        of_target = [Name(each.kind, each.key, of_target=True) for each in names]
        names += [Name("spent"), *of_target] if book.rules.pools else of_target
    wording = Wording.of(book)
    return [wording.write(str(each)) for each in names]


def worked_out(stored: str, values: Mapping[Name, float], book: Book) -> str:
    """Such as "1d8 + 12 / 5 = from 3 to 10, usually about 6"."""
    filled_in = amount_in_words(_with_numbers(stored, values), book)
    outcome = _outcome(formulas.parse(stored), values)
    return outcome if filled_in == outcome else f"{filled_in} = {outcome}"


def _with_numbers(stored: str, values: Mapping[Name, float]) -> str:
    for token in reversed(tokens(stored)):
        if isinstance(token.value, Name):
            value = values[token.value]
            number = digits(value) if value >= 0 else f"({digits(value)})"
            stored = stored[: token.position] + number + stored[token.position + len(token.text) :]
    return stored


def _outcome(formula: Formula, values: Mapping[Name, float]) -> str:
    if not formula.dice:
        result = formulas.evaluate(formula, values)
        return " → ".join(dict.fromkeys(map(format_number, (result.uncut, result.total))))
    example = formulas.example(formula, values)
    return _("from %(least)s to %(most)s, usually about %(usual)s") % {
        "least": format_number(example.least),
        "most": format_number(example.most),
        "usual": format_number(example.usual),
    }
