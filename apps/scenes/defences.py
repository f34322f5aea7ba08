"""A declaration's defences, apart from the rest of it (A5, G8)."""

from collections.abc import Iterable

from apps.engine.document import Declaration, Step
from apps.reports.names import DeclaredAttack, attacker_in
from apps.ruleset.book import Book
from apps.scenes.documents import replaced

DEFEND = "defend"


def is_defence(use: str, book: Book) -> bool:
    return use == DEFEND or (use in book.abilities and book.abilities[use].spec.is_defence)


def defences_among(abilities: Iterable[str], book: Book) -> list[str]:
    """With the plain one, where it makes a difference."""
    needs_declaring = DEFEND in book.system.built_in and book.rules.mode == "pvp"
    own = [key for key in abilities if is_defence(key, book)]
    return [*own, DEFEND] if needs_declaring else own


def defences_in(declaration: Declaration, book: Book) -> tuple[Step, ...]:
    return tuple(step for step in declaration.steps if is_defence(step.use, book))


def with_defences(declaration: Declaration, defences: tuple[Step, ...], book: Book) -> Declaration:
    """Changed defences go last, where they can take no slot from the other steps."""
    if defences == defences_in(declaration, book):
        return declaration
    others = (step for step in declaration.steps if not is_defence(step.use, book))
    return replaced(declaration, steps=(*others, *defences))


def differ_only_in_defences(one: Declaration, other: Declaration, book: Book) -> bool:
    return with_defences(one, (), book).model_dump() == with_defences(other, (), book).model_dump()


def can_be_met(attack: DeclaredAttack, book: Book) -> bool:
    return not book.rules.check.under(book.abilities[attack.step.use].spec.check).always


def defence_against(attack: DeclaredAttack, declaration: Declaration, book: Book) -> Step | None:
    """Of those that could meet it, the first declared."""
    defences = defences_in(declaration, book)
    return next((each for each in defences if each.meets(attack.step.id, attack.attacker)), None)


def for_another_round(declaration: Declaration) -> Declaration:
    """What answered an attack answers its attacker, since the attack itself is over."""
    steps = (
        replaced(step, answers=tuple(dict.fromkeys(map(attacker_in, step.answers))))
        for step in declaration.steps
    )
    return replaced(declaration, steps=tuple(steps))
