"""A round as it went for one fighter. Made of gists, it tells no more than their lines."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from apps.engine.document import Fighter
from apps.engine.state import is_down
from apps.reports import phrases
from apps.reports.account import Gist
from apps.reports.names import Names

MOST_DISTANCES = 4
NEAREST_FOES = 2


def describe_deeds(fighter: str, gists: Iterable[Gist], names: Names) -> list[str]:
    """Such as "Flurry → Bo: hit ×2, miss"."""
    deeds = []
    for run in runs(gist for gist in gists if gist.doer == fighter):
        action, target = run[0].action, run[0].target
        verdicts = Counter(phrases.with_notes(each.verdict, each.notes) for each in run)
        parts = [phrases.counted(text, count) for text, count in verdicts.items() if text]
        parts += [effect for each in run for effect in each.on_doer]
        if target == fighter:
            parts += effects_of(run)
        else:
            action += f" → {names.fighter(target)}"
        deeds.append(": ".join(filter(None, [action, phrases.listed(parts)])))
    return deeds


def describe_received(fighter: str, gists: Iterable[Gist], names: Names) -> list[str]:
    """What others and its conditions did to it, such as "Ada · Bolt: health −3"."""
    received = []
    for run in runs(gist for gist in gists if gist.target == fighter != gist.doer):
        doer, action = run[0].doer, run[0].action
        if effects := effects_of(run):
            source = f"{names.fighter(doer)} · {action}" if doer else action
            received.append(f"{source}: {phrases.listed(effects)}")
    return received


def runs(gists: Iterable[Gist]) -> list[list[Gist]]:
    """Those in a row with one doer, action and target, such as the blows of one attack."""
    return [list(run) for _, run in groupby(gists, lambda g: (g.doer, g.action, g.target))]


def effects_of(run: Sequence[Gist]) -> list[str]:
    health = sum(each.health for each in run)
    effects = [effect for each in run for effect in each.effects]
    return [phrases.health_change(health), *effects] if health else effects


class Distances:
    """Between the fighters in `states`, which must have only those whom the reader may see."""

    def __init__(self, states: Mapping[str, Fighter], gists: Iterable[Gist], names: Names) -> None:
        self._names = names
        self._standing = {
            key: state
            for key, state in states.items()
            if not state.fled and not is_down(state, names.book.definitions)
        }
        self._met = {frozenset((gist.doer, gist.target)) for gist in gists}
        # A master who places nobody has everyone on one spot.
        spots = {state.at for state in states.values()}
        self._are_placed = names.book.system.has("ground") and len(spots) > 1

    def describe(self, fighter: str) -> list[str]:
        """To its nearest foes and to those it had to do with, nearest first."""
        own = self._standing.get(fighter)
        if own is None or not self._are_placed:
            return []
        others = {
            key: math.dist(own.at, state.at)
            for key, state in self._standing.items()
            if key != fighter and not state.covert
        }
        by_distance = sorted(others, key=others.__getitem__)
        foes = [key for key in by_distance if not own.side or self._standing[key].side != own.side]
        met = [key for key in by_distance if frozenset((fighter, key)) in self._met]
        chosen = list(dict.fromkeys([*foes[:NEAREST_FOES], *met]))[:MOST_DISTANCES]
        return [
            f"{self._names.fighter(key)} — {phrases.metres(round(others[key], 1))}"
            for key in by_distance
            if key in chosen
        ]
