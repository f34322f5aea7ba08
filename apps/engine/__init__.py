"""The rules of combat: a round document in, an outcome out.

`document` has the input's models and `reading` checks them. The `systems`, `timeline` and
`turns`, play a round by the rules in `common`, writing `events`, and `outcome` sums it up. Between
rounds, `state` answers for a fighter, `references` tells what a value names, and `lineup`
says who is in the fight. `formulas` reads and works out amounts. The clauses cited
throughout, such as C5, are those of docs/rules.md.
"""

from apps.engine.api import REVISION, ability_of, check, play, resolve, turn_order
from apps.engine.checks import Check
from apps.engine.errors import DocumentError
from apps.engine.outcome import Outcome

__all__ = [
    "REVISION",
    "Check",
    "DocumentError",
    "Outcome",
    "ability_of",
    "check",
    "play",
    "resolve",
    "turn_order",
]
