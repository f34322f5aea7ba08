MAX_LENGTH = 100_000
"""The most characters in one post. Forms enforce it: a whole fight may be longer."""

MAX_DEPTH = 20
"""Blocks nest no deeper, so writers may recurse."""

MAX_BLOCKS = 5_000
"""For each MAX_LENGTH of source. Every block writes the open formatting again."""

MAX_ADDRESS_LENGTH = 2_000
