"""A formula's text, cut into its numbers, dice, names and signs."""

import re
from fractions import Fraction
from typing import NamedTuple

from apps.engine import limits
from apps.engine.formulas.errors import FormulaError, FormulaErrorCode
from apps.engine.formulas.tree import Dice, Name
from apps.engine.formulas.vocabulary import Vocabulary

RESERVED = frozenset({"health", "spent", "left", "target"})
FUNCTIONS_OF_MANY = ("min", "max")
FUNCTIONS = (*FUNCTIONS_OF_MANY, "floor", "ceil")

_SIGNS = {sign: sign for sign in "+-*/(),"} | dict(zip("−–—‒×·÷;", "----**/,", strict=True))
_SPELLINGS = {name: name for name in FUNCTIONS} | {"мин": "min", "макс": "max"}

_SPACE = re.compile(r"\s*")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
_NUMBER_WITH_COMMA = re.compile(r"[0-9]+(?:[.,][0-9]+)?|\.[0-9]+")
_DICE = re.compile(
    r"([0-9]*) ?[dкд]([0-9]+|%)(!?)(?:(kh|kl)([0-9]*))?(!?)(?!\w)", flags=re.IGNORECASE
)
_KEY = re.compile(r"@(target\.)?(left\.)?(\w*)")
_CALL = re.compile(r"(\w+)(?=\s*\()")
_WORDS = re.compile(r"\w+(?:[ .]+\w+)*")
_CLEAR_SEPARATOR = re.compile(r";|,\s")


class Token(NamedTuple):
    """A `value` that is a string is a sign or a function, in its stored spelling."""

    value: Fraction | Dice | Name | str
    position: int
    text: str

    def error(self, code: FormulaErrorCode) -> FormulaError:
        return FormulaError(code, self.position, self.text)


def tokens(text: str, vocabulary: Vocabulary | None = None) -> list[Token]:
    """With a `vocabulary` the text is as people type it, and otherwise as it is stored."""
    found: list[Token] = []
    in_list = [False]  # For each open bracket, whether commas part the values in it.
    # `max(1,5)` has two values, unless its writer plainly parts values in another way.
    bare_commas_part = not _CLEAR_SEPARATOR.search(text)
    position = _skip_space(text, 0)
    while position < len(text):
        decimal_comma = vocabulary is not None and not (in_list[-1] and bare_commas_part)
        token = _longest_token(text, position, vocabulary, decimal_comma)
        if token.value == "(":
            in_list.append(bool(found) and found[-1].value in FUNCTIONS_OF_MANY)
        elif token.value == ")" and len(in_list) > 1:
            in_list.pop()
        found.append(token)
        position = _skip_space(text, position + len(token.text))
    return found


def _skip_space(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position


def _longest_token(
    text: str, position: int, vocabulary: Vocabulary | None, decimal_comma: bool
) -> Token:
    token = _notation(text, position, decimal_comma)
    named = vocabulary.find(text, position) if vocabulary else None
    if named and (token is None or named.end > position + len(token.text)):
        token = Token(named.name, position, text[position : named.end])
    if token is None:
        words = _WORDS.match(text, position)
        if words:
            raise FormulaError("unknown_name", position, words[0])
        raise FormulaError("unexpected", position, text[position])
    if vocabulary and isinstance(token.value, Name) and token.value.key:
        if token.value.key not in vocabulary.stats:
            raise token.error("unknown_name")
        if token.value.kind == "left" and token.value.key not in vocabulary.pools:
            raise token.error("not_a_pool")
    return token


def _notation(text: str, position: int, decimal_comma: bool) -> Token | None:
    if sign := _SIGNS.get(text[position]):
        return Token(sign, position, text[position])
    if match := _KEY.match(text, position):
        return Token(_name(match), position, match[0])
    if match := _DICE.match(text, position):
        return Token(_dice(match), position, match[0])
    if match := (_NUMBER_WITH_COMMA if decimal_comma else _NUMBER).match(text, position):
        return Token(Fraction(match[0].replace(",", ".")), position, match[0])
    if (match := _CALL.match(text, position)) and match[0].lower() in _SPELLINGS:
        return Token(_SPELLINGS[match[0].lower()], position, match[0])
    return None


def _name(match: re.Match[str]) -> Name:
    target, left, key = match.groups()
    if key and key not in RESERVED:
        return Name("left" if left else "stat", key, of_target=bool(target))
    if key == "health" and not left:
        return Name("health", of_target=bool(target))
    if key == "spent" and not left and not target:
        return Name("spent")
    raise FormulaError("unknown_name", match.start(), match[0])


def _dice(match: re.Match[str]) -> Dice:
    count, sides, mark, keeps, kept, late_mark = match.groups(default="")
    dice = Dice(
        count=int(count or 1),
        sides=100 if sides == "%" else int(sides),
        explodes=bool(mark or late_mark),
        keeps=("kh" if keeps.lower() == "kh" else "kl") if keeps else None,
        kept=int(kept or 1) if keeps else 0,
    )
    if not 1 <= dice.count <= limits.MAX_DICE:
        raise FormulaError("dice_count", match.start(), match[0])
    if not 1 <= dice.sides <= limits.MAX_DIE_SIDES:
        raise FormulaError("dice_sides", match.start(), match[0])
    if not 1 <= dice.counted <= dice.count:
        raise FormulaError("dice_kept", match.start(), match[0])
    return dice
