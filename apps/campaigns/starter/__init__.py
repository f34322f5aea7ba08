"""The rule books that a new campaign starts with.

The numbers suit a blank sheet: 10 health gives a fight of two to five rounds.
"""

from apps.campaigns.starter.install import install_library, install_starter_library
from apps.campaigns.starter.points import EMPTY_BOOK, STARTING_POINTS

__all__ = ["EMPTY_BOOK", "STARTING_POINTS", "install_library", "install_starter_library"]
