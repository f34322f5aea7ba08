"""The rules of combat in a player's words, with the campaign's own numbers and names in them."""

from apps.rulebook.clauses.page import parts_for

__all__ = ["parts_for"]
