from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.numbers import format_number
from apps.engine.document import Ability
from apps.ruleset.book import Book
from apps.ruleset.kinds import Flag, Number, Section, told_by_another
from apps.ruleset.units import SECONDS, SPEED, speed


def _flight(ability: Ability, book: Book) -> Iterator[str]:
    if ability.flight_time is not None:
        yield _("flies for %(seconds)s s") % {"seconds": format_number(ability.flight_time)}
    elif ability.flight_speed is not None:
        yield _("flies at %(speed)s") % {"speed": speed(ability.flight_speed)}


FLIGHT = Section(
    _("Flight and movement"),
    [
        Number(
            "flight_speed",
            _("Flight speed"),
            _("Empty: it lands at once."),
            unit=SPEED,
            needs="clock",
            facts=told_by_another,
            headings="Flight speed|Скорость подлёта|Velocità di volo|скорость полёта",
        ),
        Number(
            "flight_time",
            _("Flight time"),
            _("In place of a speed."),
            unit=SECONDS,
            needs="clock",
            facts=_flight,
            headings="Flight time|Время подлёта|Tempo di volo|время полёта",
        ),
        Flag(
            "stationary",
            _("The user stands still meanwhile"),
            needs="movement",
            fact=_("standing still"),
            term=pgettext_lazy("ability key", "needs standing still"),
            headings="Stationary|На месте|Da fermo|неподвижно",
        ),
    ],
)
