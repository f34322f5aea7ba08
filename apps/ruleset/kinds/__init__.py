"""The kinds of value that a key can have. Each makes its fields, reads them back and words itself.

`apps.sheets.ability_columns` gives each kind its cell in a spreadsheet.
"""

from apps.ruleset.kinds.compound import Amounts, Factors, Group, Rows
from apps.ruleset.kinds.formula import Formula
from apps.ruleset.kinds.key import Key, told_by_another
from apps.ruleset.kinds.sections import Keys, Section
from apps.ruleset.kinds.single import Choice, Dice, Flag, Number, Option, Pick, Tags, Text, Ticks

__all__ = [
    "Amounts",
    "Choice",
    "Dice",
    "Factors",
    "Flag",
    "Formula",
    "Group",
    "Key",
    "Keys",
    "Number",
    "Option",
    "Pick",
    "Rows",
    "Section",
    "Tags",
    "Text",
    "Ticks",
    "told_by_another",
]
