from apps.ruleset.forms import AbilitySpecForm, ConditionSpecForm

__all__ = ["AbilitySpecForm", "ConditionSpecForm"]
