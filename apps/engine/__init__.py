"""The rules of combat: a round document in, an outcome out.

`document` has the input's models and `reading` checks them. `timeline` and `turns` play a round
by the rules in `common`, writing `events`, and `outcome` sums it up. The clauses cited
throughout, such as C5, are those of docs/rules.md.
"""

from apps.engine.api import check, resolve, turn_order
from apps.engine.checks import Check
from apps.engine.errors import DocumentError

__all__ = ["Check", "DocumentError", "check", "resolve", "turn_order"]
