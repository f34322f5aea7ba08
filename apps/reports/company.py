"""Creatures and initiative, in words."""

from collections.abc import Iterator

from apps.engine.document import Fighter
from apps.reports.language import format_number, ngettext
from apps.reports.language import gettext as _
from apps.reports.names import Names


def initiative_in_words(state: Fighter) -> str:
    if not state.initiative:
        return ""
    roll, *further = map(format_number, state.initiative)
    if not further:
        return _("initiative %(roll)s") % {"roll": roll}
    rolls = {"roll": roll, "further": " / ".join(further)}
    return _("initiative %(roll)s, tie-break %(further)s") % rolls


def creature_notes(state: Fighter, names: Names) -> Iterator[str]:
    """With its owner out of sight it passes for anyone, or it would tell that there is one."""
    if state.owner not in names.fighters:
        return
    yield _("owner: %(name)s") % {"name": names.fighter(state.owner)}
    if state.obeys:
        yield _("acts only on command")
    if state.stays:
        yield ngettext("stays for %(count)d round", "stays for %(count)d rounds", state.stays) % {
            "count": state.stays
        }
