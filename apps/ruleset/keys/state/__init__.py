"""Each key of a fighter's state: its fields, its words, and who may see it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.common.numbers import format_number
from apps.ruleset.charges import charge_in_words
from apps.ruleset.choices import condition_name
from apps.ruleset.keys.state import editors, words
from apps.ruleset.keys.state.company import COMPANY_KEYS
from apps.ruleset.keys.state.key import Keeping, StateKey
from apps.ruleset.keys.state.standing import STANDING_KEYS
from apps.ruleset.keys.state.supplies import SUPPLY_KEYS
from apps.ruleset.units import point

_MORE = _("More of the state after the round")
_LIMITS_ARE_SET = _("the limits on abilities are set")

# In the order in which an adjustment is told.
_KEYS = [
    StateKey("npc", needs=None, is_outward=True),
    StateKey("stats", adjusted=lambda stats, setting: gettext("a new sheet")),
    *STANDING_KEYS,
    StateKey(
        "health",
        needs="health",
        editor=editors.Amount(_("Health"), ruled_label=_("Health after the round")),
        adjusted=lambda left, setting: (
            _("health set to %(health)s") % {"health": format_number(left)}
        ),
        ruled=lambda left, book: _("health is %(number)s") % {"number": format_number(left)},
        reveals="health",
        adjusted_vaguely=_("health changed"),
        ruled_vaguely=_("health after the round is set"),
        kept=Keeping(_("Wounds"), adds_up=True, ends_with_rest=True, term=_("Health")),
    ),
    StateKey(
        "conditions",
        editor=editors.Conditions(),
        folded_under=_("Conditions after the round"),
        adjusted=words.given,
        ruled=lambda held, book: words.conditions(held, book) or gettext("no conditions"),
        is_outward=True,
        kept=Keeping(_("Conditions"), ends_with_rest=True, entry_name=condition_name),
    ),
    StateKey("lifted", adjusted=words.lifted),
    *SUPPLY_KEYS,
    StateKey(
        "charging",
        editor=editors.Charging(),
        folded_under=_MORE,
        needs="charges",
        adjusted=lambda held, setting: charge_in_words(held, setting.book) or gettext("no charge"),
        ruled=lambda held, book: charge_in_words(held, book) or gettext("no charge"),
    ),
    StateKey(
        "used",
        editor=editors.Counts(_("%(ability)s: uses spent"), limit="uses"),
        folded_under=_MORE,
        adjusted=words.restored,
        ruled=words.uses,
        reveals="stats",
        ruled_vaguely=_LIMITS_ARE_SET,
    ),
    StateKey(
        "cooldowns",
        editor=editors.Counts(_("%(ability)s: rounds to cool down"), limit="cooldown"),
        folded_under=_MORE,
        adjusted=words.restored,
        ruled=words.cooldowns,
        reveals="stats",
        ruled_vaguely=_LIMITS_ARE_SET,
    ),
    StateKey(
        "at",
        editor=editors.Position(),
        needs="ground",
        adjusted=lambda at, setting: _("placed at %(point)s") % {"point": point(at)},
        ruled=lambda at, book: _("the position is %(point)s") % {"point": point(at)},
        is_outward=True,
    ),
    StateKey(
        "side",
        editor=editors.Side(),
        needs=None,
        adjusted=lambda side, setting: (
            _("side: %(side)s") % {"side": setting.sides[side or editors.NO_SIDE]}
        ),
        is_outward=True,
    ),
    StateKey(
        "revealed",
        editor=editors.Tick(_("Has shown its intent, and can’t conceal an attack")),
        folded_under=_MORE,
        needs="concealment",
        adjusted=lambda on, setting: (
            gettext("can’t conceal an attack") if on else gettext("can conceal an attack")
        ),
        ruled=lambda on, book: (
            gettext("can’t conceal intent") if on else gettext("can conceal intent")
        ),
    ),
    StateKey(
        "covert",
        editor=editors.Covert(),
        needs=None,
        folded_under=_MORE,
        adjusted=lambda on, setting: gettext("now covert") if on else gettext("comes into view"),
        ruled=lambda on, book: (
            gettext("hidden from the players") if on else gettext("in plain sight")
        ),
    ),
    *COMPANY_KEYS,
]

STATE_KEYS = {key.name: key for key in _KEYS}
# In the order of a form, where x and y share a row on a phone.
AS_EDITED = [STATE_KEYS[name] for name in dict.fromkeys(["health", "side", "at", *STATE_KEYS])]
OUTWARD_KEYS = frozenset(key.name for key in _KEYS if key.is_outward)
