"""From tokens to a tree, by recursive descent."""

from collections import deque
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from apps.engine import limits
from apps.engine.formulas.errors import FormulaError
from apps.engine.formulas.tokens import FUNCTIONS, FUNCTIONS_OF_MANY, Token, tokens
from apps.engine.formulas.tree import Dice, Formula, Name, Node, Operation

_RANKS: dict[object, int] = {"+": 1, "-": 1, "*": 2, "/": 2}
_DEEPEST = limits.MAX_FORMULA_LENGTH // 2  # More brackets could never all be closed.


@lru_cache(maxsize=2048)
def parse(stored: str) -> Formula:
    """Raises `FormulaError`."""
    if len(stored) > limits.MAX_FORMULA_LENGTH:
        raise FormulaError("too_long", limits.MAX_FORMULA_LENGTH)
    return build(tokens(stored))


def build(found: Sequence[Token]) -> Formula:
    if not found:
        raise FormulaError("empty")
    if len(found) > limits.MAX_FORMULA_LENGTH:
        raise FormulaError("too_long", found[limits.MAX_FORMULA_LENGTH].position)
    root = _Parser(found).whole()
    dice: list[Dice] = []
    for token in found:
        if isinstance(token.value, Dice):
            dice.append(token.value)
            if sum(each.count for each in dice) > limits.MAX_DICE:
                raise token.error("dice_count")
    names = dict.fromkeys(token.value for token in found if isinstance(token.value, Name))
    return Formula(root, tuple(names), tuple(dice))


class _Parser:
    def __init__(self, found: Sequence[Token]) -> None:
        self._ahead = deque(found)
        self._end = found[-1].position + len(found[-1].text)
        self._depth = 0

    def whole(self) -> Node:
        root = self._expression()
        if self._ahead:
            raise self._ahead[0].error("unexpected")
        return root

    def _expression(self, above: int = 0) -> Node:
        """As far as the operators rank `above` the one before."""
        node = self._operand()
        while self._ahead and (rank := _RANKS.get(self._ahead[0].value, 0)) > above:
            operator = str(self._take().value)
            node = Operation(operator, (node, self._expression(rank)))
        return node

    def _operand(self) -> Node:
        negative = False
        while (token := self._take()).value in ("+", "-"):
            negative ^= token.value == "-"
        node: Node
        if not isinstance(token.value, str):
            node = token.value
        elif token.value == "(":
            (node,) = self._bracketed(token, is_list=False)
        elif token.value in FUNCTIONS:
            operands = self._bracketed(self._take(), is_list=True)
            if (len(operands) > 1) != (token.value in FUNCTIONS_OF_MANY):
                raise token.error("arguments")
            node = Operation(token.value, operands)
        else:
            raise token.error("unexpected")
        if negative:
            return -node if isinstance(node, Fraction) else Operation("negate", (node,))
        return node

    def _bracketed(self, opening: Token, *, is_list: bool) -> tuple[Node, ...]:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise opening.error("unclosed")
        nodes = [self._expression()]
        while is_list and self._ahead and self._ahead[0].value == ",":
            self._take()
            nodes.append(self._expression())
        if not self._ahead:
            raise opening.error("unclosed")
        if (closing := self._take()).value != ")":
            raise closing.error("unexpected")
        self._depth -= 1
        return tuple(nodes)

    def _take(self) -> Token:
        if not self._ahead:
            raise FormulaError("unfinished", self._end)
        return self._ahead.popleft()
