"""The times that open an account's lines, to a tenth of a second unless the order needs more.

It works on the lines as they are stored and as one reader gets them, so that a line which the
reader doesn't get leaves no trace in the digits of another.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise

_TIME = re.compile(r"(?P<whole>[0-9]{1,9})(?:(?P<point>[.,])(?P<part>[0-9]{1,3}))?(?=\s\w+ · )")


def with_short_times(texts: Sequence[str]) -> list[str]:
    found = [_TIME.match(text) for text in texts]
    short = _shortened(_time(each) for each in found if each)
    return [
        f"{short[_time(match)]:f}".replace(".", match["point"] or "") + text[match.end() :]
        if match
        else text
        for text, match in zip(texts, found, strict=True)
    ]


def _time(match: re.Match[str]) -> Decimal:
    return Decimal(f"{match['whole']}.{match['part'] or 0}")


def _shortened(times: Iterable[Decimal]) -> dict[Decimal, Decimal]:
    """Neighbours that would look alike, or swap, get one more digit each until they don't."""
    places = dict.fromkeys(sorted(times), 1)
    while True:
        short = {
            time: time.quantize(Decimal(10) ** -digits, ROUND_HALF_UP).normalize()
            for time, digits in places.items()
        }
        unclear = {time for a, b in pairwise(places) if short[a] >= short[b] for time in (a, b)}
        if not unclear:
            return short
        for time in unclear:
            places[time] += 1
