"""What an item is and does (G4)."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.engine.document import Item
from apps.ruleset.choices import ABILITIES
from apps.ruleset.keys.condition import FACTORS, MODIFIERS
from apps.ruleset.kinds import Flag, Keys, Section, Ticks

_EFFECTS = Section(
    "",
    [
        Flag(
            "held",
            _("It works only in hand"),
            _("As a sword or a shield does. Otherwise it is enough to carry it."),
            fact=_("works only in hand"),
        ),
        MODIFIERS,
        FACTORS,
    ],
)
_ABILITIES = Section(
    _("Abilities that come with it"),
    [
        Ticks(
            "abilities",
            _("Whoever carries it can use"),
            _("The ability’s own page says whether it needs the item ready, or uses it up."),
            among=ABILITIES,
            term=pgettext_lazy("item key", "brings:"),
        )
    ],
)

ITEM = Keys(Item, [_EFFECTS, _ABILITIES])
