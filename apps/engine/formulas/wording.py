"""Between a formula as it is stored and as people type and read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from apps.engine import limits
from apps.engine.formulas.errors import FormulaError
from apps.engine.formulas.parsing import build
from apps.engine.formulas.tokens import Token, tokens
from apps.engine.formulas.tree import Dice, Name
from apps.engine.formulas.vocabulary import Vocabulary
from apps.engine.numbers import as_written


def read_typed(text: str, vocabulary: Vocabulary) -> float | str:
    """The amount to store: a plain number, or a formula with `@keys`. Raises `FormulaError`."""
    if len(text) > limits.MAX_TYPED_FORMULA_LENGTH:
        raise FormulaError("too_long", limits.MAX_TYPED_FORMULA_LENGTH)
    found = tokens(text, vocabulary)
    root = build(found).root
    stored = _joined(found, _as_stored)
    if len(stored) > limits.MAX_FORMULA_LENGTH:
        stored = stored.replace(" ", "")
    if len(stored) > limits.MAX_FORMULA_LENGTH:
        raise FormulaError("too_long", len(text))
    return as_written(float(root)) if isinstance(root, Fraction) else stored


def write(amount: float | str, vocabulary: Vocabulary) -> str:
    """A stored amount with names, which `read_typed` reads back as the same."""

    def spell(token: Token) -> str:
        match token.value:
            case Name():
                return _name_in(vocabulary, token.value)
            case Dice():
                return _as_stored(token).replace("d", vocabulary.die)
            case Fraction() if vocabulary.decimal_comma:
                return token.text.replace(".", ",") if token.text[0] != "." else token.text
            case "," if vocabulary.decimal_comma:
                return ";"
        return _as_stored(token)

    return _joined(tokens(amount if isinstance(amount, str) else digits(amount)), spell)


def rekeyed(stored: str, new_keys: Mapping[str, str]) -> str:
    """The formula with other keys for its stats and pools. All else stays as it was written."""
    for token in reversed(tokens(stored)):
        if isinstance(name := token.value, Name) and name.key in new_keys:
            before, after = stored[: token.position], stored[token.position + len(token.text) :]
            stored = f"{before}{replace(name, key=new_keys[name.key])}{after}"
    return stored


def digits(number: float) -> str:
    """With no exponent, which a formula doesn't have."""
    return f"{Decimal(str(as_written(number))):f}"


def _name_in(vocabulary: Vocabulary, name: Name) -> str:
    """A name that would be taken for something else, such as `d6`, is left as its key."""
    spelt = vocabulary.spell(name)
    try:
        is_clear = [token.value for token in tokens(spelt, vocabulary)] == [name]
    except FormulaError:
        is_clear = False
    return spelt if is_clear else str(name)


def _as_stored(token: Token) -> str:
    if isinstance(token.value, Fraction):
        return token.text.replace(",", ".")
    if isinstance(token.value, Dice) and "%" in token.text:
        return str(token.value).replace("d100", "d%")
    return str(token.value)


def _joined(found: Sequence[Token], spell: Callable[[Token], str]) -> str:
    parts = []
    after_value = False
    for token in found:
        if token.value == ",":
            parts.append(f"{spell(token)} ")
        elif after_value and token.value in ("+", "-", "*", "/"):
            parts.append(f" {spell(token)} ")
        else:
            parts.append(spell(token))
        after_value = token.value == ")" or not isinstance(token.value, str)
    return "".join(parts)
