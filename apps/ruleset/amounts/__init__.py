"""Amounts that may be formulas (G1). People type and read names, and documents hold keys."""

from apps.ruleset.amounts.errors import explain
from apps.ruleset.amounts.field import AmountField
from apps.ruleset.amounts.names import Amount, Wording, amount_in_words
from apps.ruleset.amounts.purposes import Purpose

__all__ = ["Amount", "AmountField", "Purpose", "Wording", "amount_in_words", "explain"]
