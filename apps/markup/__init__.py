"""BBCode to a tree, and the tree to each output."""

from apps.markup.conversion import convert, quote, split
from apps.markup.dialects import DIALECTS, Dialect
from apps.markup.hiding import take_hidden
from apps.markup.verbatim import literal
from apps.markup.writers.base import Labels

MAX_LENGTH = 100_000
"""The most characters in one post. Forms enforce it: a whole fight may be longer."""

__all__ = [
    "DIALECTS",
    "MAX_LENGTH",
    "Dialect",
    "Labels",
    "convert",
    "literal",
    "quote",
    "split",
    "take_hidden",
]
