"""The places in a turn's budget (A1)."""

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from apps.ruleset.kinds import Option

SLOT_NAMES = {
    "full": _("full action"),
    "short": _("short action"),
    "sensory": _("sensory action"),
    "free": _("free action"),
}
_SPELLINGS = {
    "full": "full|полное|completa|full action|полное действие|azione completa|полная|completo"
    "|action|1 action|standard action|1 standard action|действие|1 действие|azione"
    "|1 azione",
    "short": "short|короткое|breve|short action|короткое действие|azione breve|короткая"
    "|bonus action|1 bonus action|бонусное действие|1 бонусное действие|azione bonus"
    "|1 azione bonus",
    "sensory": "sensory|действие восприятия|sensoriale|sensory action|восприятие|восприятия"
    "|azione sensoriale",
    "free": "free|свободное|gratuita|free action|свободное действие|azione gratuita|свободная"
    "|gratuito",
}
SLOTS = {slot: Option(capfirst(name), name, _SPELLINGS[slot]) for slot, name in SLOT_NAMES.items()}
