"""The short form as a player would post it. `apps.reader.short_form` reads it."""

from collections.abc import Iterable

from apps.engine.document import Declaration
from apps.reports import phrases
from apps.reports.declarations import describe_declaration
from apps.reports.language import gettext as _
from apps.reports.language import pgettext
from apps.reports.names import Names
from apps.ruleset.book import AbilityEntry, Book

_RETREAT_METRES = 3


def written(declaration: Declaration, names: Names) -> str:
    """The thread's own lines. Their numbers mark them as a summary wherever a post has them."""
    lines = describe_declaration(declaration, names)
    return "\n".join(f"{number}) {line.text}" for number, line in enumerate(lines, 1))


def example(book: Book, abilities: Iterable[AbilityEntry], target: str = "") -> str:
    """One line that names only what it is given, with stand-ins for what is lacking."""
    simple = [each for each in abilities if _needs_no_details(each)]
    attack = next((each.name for each in simple if each.spec.is_attack), None)
    ward = next((each.name for each in simple if _protects(each, book)), None)
    action = attack or pgettext("a stand-in in an example", "Ability")
    target = target or pgettext("a stand-in in an example", "Target")
    entries = [f"1) {action} → {target}"]
    if ward and book.system.has("responses"):
        entries.append(_("if attacked → %(ability)s") % {"ability": ward})
    if metres := _retreat_beside_an_attack(book):
        entries.append(_("back %(distance)s") % {"distance": phrases.metres(metres)})
    if book.system.has("concentration") and "accuracy" in book.rules.skills:
        entries.append(f"{book.stat_name('accuracy')} +1")
    return "; ".join(entries)


def _retreat_beside_an_attack(book: Book) -> float:
    """Where actions have slots it must be a step, since the attack takes the full one."""
    if not book.system.has("slots"):
        return _RETREAT_METRES
    return min(_RETREAT_METRES, book.rules.step_metres) if book.rules.short_slots else 0


def _needs_no_details(entry: AbilityEntry) -> bool:
    return not (entry.retired or entry.spec.spend or entry.spec.teleports)


def _protects(entry: AbilityEntry, book: Book) -> bool:
    given = (book.definitions.conditions[each.condition] for each in entry.spec.applies)
    return entry.spec.kind == "defence" or any(condition.blocks for condition in given)
