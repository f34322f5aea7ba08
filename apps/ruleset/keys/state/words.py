"""The wording of those keys of a state that need more than a line."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.ruleset import units
from apps.ruleset.book import Book
from apps.ruleset.choices import ability_name, condition_name
from apps.ruleset.keys.state.key import Setting


def lasting(condition: str, rounds_left: int | None) -> str:
    return condition if rounds_left is None else f"{condition} ({units.rounds(rounds_left)})"


def cooling(count: int) -> str:
    return ngettext("cools down for %(count)d round", "cools down for %(count)d rounds", count) % {
        "count": count
    }


def conditions(held: Mapping[str, int | None], book: Book) -> str:
    return ", ".join(sorted(lasting(condition_name(book, key), held[key]) for key in held))


def given(held: Mapping[str, int | None], setting: Setting) -> str:
    names = conditions(held, setting.book)
    return names and _("conditions given: %(conditions)s") % {"conditions": names}


def lifted(keys: tuple[str, ...], setting: Setting) -> str:
    names = ", ".join(sorted(condition_name(setting.book, key) for key in keys))
    return names and _("conditions lifted: %(conditions)s") % {"conditions": names}


def restored(counts: Mapping[str, int], setting: Setting) -> str:
    return _("uses and cool-downs restored")


def uses(used: Mapping[str, int], book: Book) -> str:
    spent = sorted(f"{ability_name(book, key)} {count}" for key, count in used.items() if count)
    if not spent:
        return _("no uses are spent")
    return _("uses spent: %(abilities)s") % {"abilities": ", ".join(spent)}


def cooldowns(left: Mapping[str, int], book: Book) -> str:
    each = (f"{ability_name(book, key)} {cooling(count)}" for key, count in left.items() if count)
    return ", ".join(sorted(each)) or _("nothing is cooling down")
