"""Part W of the rules: posts are prose, and the master says what came of them."""

from apps.engine.words.system import Words

__all__ = ["WORDS"]

WORDS = Words()
