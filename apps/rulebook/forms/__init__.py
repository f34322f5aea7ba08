from apps.rulebook.forms.abilities import AbilitySpecForm
from apps.rulebook.forms.conditions import ConditionSpecForm

__all__ = ["AbilitySpecForm", "ConditionSpecForm"]
