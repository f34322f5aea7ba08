"""A round as it went for one fighter. Made of gists, it tells no more than their lines."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from apps.engine.document import Fighter
from apps.engine.state import is_down
from apps.reports import phrases
from apps.reports.account import Gist
from apps.reports.names import Names

MOST_DISTANCES = 4
NEAREST_FOES = 2


class _Deed(NamedTuple):
    action: str
    # Empty if the doer acts on itself.
    target: str
    ending: str


def describe_deeds(fighter: str, gists: Iterable[Gist], names: Names) -> list[str]:
    """Such as "Flurry → Bo: hit ×2, miss". Targets in a row that fare alike are named together."""
    own = (gist for gist in gists if gist.doer == fighter)
    deeds = [_deed(list(run), names) for _, run in groupby(own, lambda gist: gist.matter)]
    texts = []
    for (action, ending, _), alike in groupby(deeds, lambda d: (d.action, d.ending, not d.target)):
        targets = phrases.listed(deed.target for deed in alike)
        subject = f"{action} → {targets}" if targets else action
        texts.append(": ".join(filter(None, [subject, ending])))
    return texts


def _deed(run: Sequence[Gist], names: Names) -> _Deed:
    first = run[0]
    verdicts = Counter(phrases.with_notes(each.verdict, each.notes) for each in run)
    parts = [phrases.counted(text, count) for text, count in verdicts.items() if text]
    parts += [effect for each in run for effect in each.on_doer]
    if first.target == first.doer:
        return _Deed(first.action, "", phrases.listed([*parts, *effects_of(run)]))
    return _Deed(first.action, names.fighter(first.target), phrases.listed(parts))


def describe_received(fighter: str, gists: Iterable[Gist], names: Names) -> list[str]:
    """What others and its conditions did to it, added up: "Ada, Cy · Bolt: health −6"."""
    by_action: dict[str, list[Gist]] = {}
    for gist in gists:
        if gist.target == fighter != gist.doer and (gist.health or gist.effects):
            by_action.setdefault(gist.action, []).append(gist)
    received = []
    for action, suffered in by_action.items():
        doers = dict.fromkeys(gist.doer for gist in suffered if gist.doer)
        source = " · ".join(filter(None, [phrases.listed(map(names.fighter, doers)), action]))
        received.append(": ".join(filter(None, [source, phrases.listed(effects_of(suffered))])))
    return received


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
        self._met: dict[str, set[str]] = defaultdict(set)
        for gist in gists:
            self._met[gist.doer].add(gist.target)
            self._met[gist.target].add(gist.doer)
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
        met = [key for key in by_distance if key in self._met[fighter]]
        chosen = list(dict.fromkeys([*foes[:NEAREST_FOES], *met]))[:MOST_DISTANCES]
        return [
            f"{self._names.fighter(key)} — {phrases.metres(round(others[key], 1))}"
            for key in by_distance
            if key in chosen
        ]
