"""A campaign's options. A key's help is its meaning on the rules page, under its `clause`."""

from apps.engine.document import Rules
from apps.ruleset.keys.options import actions, games, house_rules, supplies, time_and_speed
from apps.ruleset.keys.options.ladder import SECTION as LADDER
from apps.ruleset.kinds import Keys

__all__ = ["OPTIONS"]

OPTIONS = Keys(
    Rules,
    [
        LADDER,
        *time_and_speed.SECTIONS,
        *actions.SECTIONS,
        *supplies.SECTIONS,
        *games.SECTIONS,
        *house_rules.SECTIONS,
    ],
)
