"""What the keys of a round document are called."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from apps.engine.document import TRIGGER, Ability, Step
from apps.pictures.faces import Face
from apps.pictures.links import Link
from apps.reports.language import gettext, per_language, pgettext_lazy
from apps.reports.terrain import OPEN_GROUND, Terrain
from apps.ruleset.book import Book
from apps.ruleset.charges import turn_name
from apps.ruleset.stats import stat_name

BUILT_IN_STEP_NAMES = {
    "other": pgettext_lazy("built-in action", "Free-form action"),
    "wait": pgettext_lazy("built-in action", "Wait"),
    "step": pgettext_lazy("built-in action", "Step"),
    "walk": pgettext_lazy("built-in action", "Walk"),
    "run": pgettext_lazy("built-in action", "Run"),
    "charge": pgettext_lazy("built-in action", "Charge"),
    "defend": pgettext_lazy("built-in action", "Defend"),
    "abandon": pgettext_lazy("built-in action", "Abandon the charge"),
}


_NO_ABILITY = Ability()


@per_language
def _built_in_stat(key: str) -> str:
    return stat_name(key, {})


@dataclass(frozen=True)
class DeclaredAttack:
    attacker: str
    step: Step
    # Tells it from the attacker's other attacks with the same ability, if there are any.
    number: int | None = None


def attacker_in(answer: str) -> str:
    """A defence answers fighters and their steps, and a step's id starts with its fighter's key."""
    return answer.partition("-")[0]


@dataclass(frozen=True)
class Names:
    """A fighter that is not in `fighters` is "someone", and the charts leave it out.

    The `departed` are left out too, but keep their names in what was aimed at them.
    `sides` has each fighter's colour, as in the `side-red` classes of the theme.
    """

    fighters: Mapping[str, str]
    book: Book
    sides: Mapping[str, str] = field(default_factory=dict)
    departed: Mapping[str, str] = field(default_factory=dict)
    portraits: Mapping[str, Link | None] = field(default_factory=dict)
    terrain: Terrain = OPEN_GROUND
    # The picture under the map.
    backdrop: Link | None = None
    # Gives the round's attacks by id. It is called only for a defence that names one.
    attacks: Callable[[], Mapping[str, DeclaredAttack]] = field(default=dict, compare=False)

    def __post_init__(self) -> None:
        # Callers of `write_account` were first given the book as JSON.
        object.__setattr__(self, "book", Book.model_validate(self.book))

    def fighter(self, key: str | None) -> str:
        if key is not None and key in self.fighters:
            return self.fighters[key]
        if key is not None and key in self.departed:
            return self.departed[key]
        return gettext("whoever set it off") if key == TRIGGER else gettext("someone")

    def attacker(self, answer: str) -> str:
        """The key of the fighter that one of a defence's `answers` means."""
        attack = None if answer in self.fighters else self.attacks().get(answer)
        return attack.attacker if attack else attacker_in(answer)

    def side(self, key: str) -> str:
        return self.sides.get(key) or "none"

    def face(self, key: str) -> Face:
        return Face(self.fighter(key), self.portraits.get(key), self.side(key))

    def ability(self, key: str, charged: str | None = None) -> str:
        """An ability or a built-in step. A charge is named after the ability that is `charged`."""
        if entry := self.book.abilities.get(key):
            return entry.name
        if key == "charge" and charged:
            return self.charge(charged)
        if key in BUILT_IN_STEP_NAMES:
            return str(BUILT_IN_STEP_NAMES[key])
        return gettext("Unknown ability")

    def charge(self, ability: str, turn: int = 1) -> str:
        return turn_name(self.definition(ability), turn)

    def condition(self, key: str | None) -> str:
        entry = self.book.conditions.get(key or "")
        return entry.name if entry else gettext("Unknown condition")

    def item(self, key: str) -> str:
        entry = self.book.items.get(key)
        return entry.name if entry else gettext("Unknown item")

    def stat(self, key: str | None) -> str:
        return self.book.stats.get(key or "") or _built_in_stat(key or "")

    def definition(self, ability: str) -> Ability:
        """The ability as the rule book has it. A built-in step has every key at its default."""
        entry = self.book.abilities.get(ability)
        return entry.spec if entry else _NO_ABILITY
