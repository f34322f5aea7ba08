"""The pieces of a grammar that finds every way to read some tokens, and keeps the closest.

A name may hold any word, even one of the grammar's own, so no choice is final until the whole
entry has been read. Each liberty taken, such as a typo forgiven, adds to a reading's cost.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from apps.reader.reading import Naming
from apps.reader.short_form.tokens import Tokens

# As a round document spells them. Lists add up, and any other key may be given only once.
Keys = Mapping[str, Any]


class Match(NamedTuple):
    keys: Keys
    end: int
    cost: int = 0
    names: tuple[Naming, ...] = ()


@dataclass(frozen=True)
class Rule:
    """`a + b` reads one and then the other, and `a | b` either."""

    find: Callable[[Tokens, int], Iterable[Match]]

    def __add__(self, other: "Rule") -> "Rule":
        return self.then(lambda _keys: other)

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(lambda tokens, at: _closest([*self.find(tokens, at), *other.find(tokens, at)]))

    def then(self, choose: Callable[[Keys], "Rule"]) -> "Rule":
        """What follows depends on what has been read."""

        def find(tokens: Tokens, at: int) -> list[Match]:
            firsts = self.find(tokens, at)
            return _closest(
                each for one in firsts for each in _after(one, choose(one.keys), tokens)
            )

        return Rule(find)

    def optional(self, cost: int = 0) -> "Rule":
        """`cost` is that of leaving it out."""
        return self | NOTHING.at_cost(cost)

    def repeated(self) -> "Rule":
        """Any number of times, or none."""

        def find(tokens: Tokens, at: int) -> Iterator[Match]:
            pending = [Match({}, at)]
            while pending:
                nearest = min(match.end for match in pending)
                reached = _closest(match for match in pending if match.end == nearest)
                pending = [match for match in pending if match.end > nearest]
                yield from reached
                further = (each for one in reached for each in _after(one, self, tokens))
                pending += [match for match in further if match.end > nearest]

        return Rule(find)

    def listed(self, between: "Rule") -> "Rule":
        return self + (between + self).repeated()

    def at_cost(self, cost: int) -> "Rule":
        return self._changing(lambda match: match._replace(cost=match.cost + cost))

    def giving(self, **keys: object) -> "Rule":
        return self.into(lambda read: {**read, **keys})

    def into(self, change: Callable[[Keys], Keys]) -> "Rule":
        return self._changing(lambda match: match._replace(keys=change(match.keys)))

    def ignored(self) -> "Rule":
        return self.into(lambda _read: {})

    def within(self, key: str) -> "Rule":
        """As the value of that key."""
        return self.into(lambda read: {key: read})

    def among(self, key: str) -> "Rule":
        """As one item of that key's list."""
        return self.into(lambda read: {key: [read]})

    def _changing(self, change: Callable[[Match], Match]) -> "Rule":
        return Rule(lambda tokens, at: map(change, self.find(tokens, at)))


NOTHING = Rule(lambda _tokens, at: [Match({}, at)])
NEVER = Rule(lambda _tokens, _at: [])


def any_of(rules: Iterable[Rule]) -> Rule:
    listed = list(rules)
    return Rule(lambda tokens, at: _closest(m for rule in listed for m in rule.find(tokens, at)))


def _after(first: Match, rule: Rule, tokens: Tokens) -> Iterator[Match]:
    for second in rule.find(tokens, first.end):
        shared = first.keys.keys() & second.keys.keys()
        if all(isinstance(first.keys[key], list) for key in shared):
            sums = {key: first.keys[key] + second.keys[key] for key in shared}
            keys = {**first.keys, **second.keys, **sums}
            yield Match(keys, second.end, first.cost + second.cost, first.names + second.names)


def _closest(matches: Iterable[Match]) -> list[Match]:
    """The cheapest that ends at each place, and a rival that is as cheap, to show the doubt."""
    by_end: dict[int, list[Match]] = {}
    for match in matches:
        kept = by_end.get(match.end)
        if kept is None or match.cost < kept[0].cost:
            by_end[match.end] = [match]
        elif match.cost == kept[0].cost and len(kept) == 1 and match.keys != kept[0].keys:
            kept.append(match)
    return [match for kept in by_end.values() for match in kept]
