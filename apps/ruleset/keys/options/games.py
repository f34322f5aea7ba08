from django.utils.translation import gettext_lazy as _

from apps.ruleset.keys.check import CAMPAIGNS_CHECK
from apps.ruleset.keys.options.damage_types import DAMAGE_TYPES
from apps.ruleset.keys.options.derived import DERIVED
from apps.ruleset.keys.options.initiative import INITIATIVE
from apps.ruleset.kinds import Section

SECTIONS = [
    Section(_("Checks and dice"), [CAMPAIGNS_CHECK]),
    Section(_("Derived stats"), [DERIVED]),
    Section(_("Types of damage"), [DAMAGE_TYPES]),
    Section(_("Rolled initiative"), [INITIATIVE], needs="initiative"),
]
