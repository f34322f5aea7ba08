"""Creatures and initiative, in words."""

from collections.abc import Iterator

from apps.engine.document import Fighter
from apps.reports.language import format_number, ngettext
from apps.reports.language import gettext as _
from apps.reports.names import Names


def initiative_in_words(state: Fighter) -> str:
    """Such as "initiative 17 / 3", where the later rolls break ties."""
    rolls = " / ".join(map(format_number, state.initiative))
    return rolls and _("initiative %(rolls)s") % {"rolls": rolls}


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
