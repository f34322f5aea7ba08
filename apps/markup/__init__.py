"""BBCode to a tree, and the tree to each output."""

from apps.markup.conversion import convert, html_and_text, quote, split
from apps.markup.dialects import DIALECTS, Dialect
from apps.markup.dice import DiceTag, dice_tags, with_dice_as_text, with_dice_replaced
from apps.markup.hiding import has_hidden, take_hidden
from apps.markup.limits import MAX_LENGTH
from apps.markup.verbatim import literal
from apps.markup.writers.base import Labels

__all__ = [
    "DIALECTS",
    "MAX_LENGTH",
    "Dialect",
    "DiceTag",
    "Labels",
    "convert",
    "dice_tags",
    "has_hidden",
    "html_and_text",
    "literal",
    "quote",
    "split",
    "take_hidden",
    "with_dice_as_text",
    "with_dice_replaced",
]
