"""The abilities and conditions that a new campaign starts with.

The numbers suit default stats: 10 health and 5 concentration give a fight of three to five rounds.
"""

from apps.campaigns.starter.install import install_starter_library

__all__ = ["install_starter_library"]
