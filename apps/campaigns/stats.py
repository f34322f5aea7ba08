from apps.ruleset.stats import BUILT_IN_STAT_NAMES, stat_name, stat_names

__all__ = ["BUILT_IN_STAT_NAMES", "stat_name", "stat_names"]
