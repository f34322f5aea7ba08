"""How attacks are judged (G5, G6): by the campaign, and by an ability that has its own way."""

from apps.ruleset.keys.check.key import CAMPAIGNS_CHECK, OWN_CHECK

__all__ = ["CAMPAIGNS_CHECK", "OWN_CHECK"]
