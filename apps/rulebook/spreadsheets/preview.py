"""What an import would do, worked out before anything is changed."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from typing import Literal

from apps.campaigns.models import Ability, Item
from apps.characters.models import Character
from apps.rulebook.differences import Difference
from apps.rulebook.services.versions import version_of
from apps.sheets import AbilityRow, CharacterRow, ItemRow, Problem, Reading

Action = Literal["add", "update", "restore", "keep"]


@dataclass(frozen=True)
class Change:
    """One row's effect."""

    name: str
    action: Action
    differences: list[Difference]
    save: Callable[[], object]
    played_by: str = ""
    """Whose character it is now or, for a new one, will be."""
    warnings: list[str] = field(default_factory=list)

    @property
    def shown(self) -> tuple[object, ...]:
        differences = [astuple(each) for each in self.differences]
        return self.name, self.action, differences, self.played_by, self.warnings


def action_for(stored: Ability | Item | Character | None, differences: list[Difference]) -> Action:
    """Only a difference that is shown makes an update, so none is made unseen."""
    if stored is None:
        return "add"
    if stored.is_retired:
        return "restore"
    return "update" if differences else "keep"


@dataclass(frozen=True)
class Preview:
    reading: Reading[AbilityRow] | Reading[CharacterRow] | Reading[ItemRow]
    changes: list[Change]
    errors: list[Problem]
    left_out: list[Problem]

    @property
    def due(self) -> list[Change]:
        return [change for change in self.changes if change.action != "keep"]

    @property
    def version(self) -> int:
        """Differs whenever the import would do, overwrite or leave out anything else."""
        return version_of([each.shown for each in self.due], [str(each) for each in self.left_out])

    @property
    def counts(self) -> dict[str, int]:
        added = sum(change.action == "add" for change in self.changes)
        kept = len(self.changes) - len(self.due)
        return {"added": added, "updated": len(self.due) - added, "kept": kept}

    @property
    def rows_left_out(self) -> list[Problem]:
        return [problem for problem in self.left_out if problem.is_whole_row]

    @property
    def cells_left_out(self) -> list[Problem]:
        return [problem for problem in self.left_out if not problem.is_whole_row]

    @property
    def ignores_a_column(self) -> bool:
        return any(column.key is None for column in self.reading.columns)
