"""What an import would do, worked out before anything is changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from apps.common.types import Json
from apps.rulebook.services.versions import version_of
from apps.sheets import AbilityRow, CharacterRow, Problem, Reading

Action = Literal["add", "update", "restore", "keep"]


@dataclass(frozen=True)
class Change:
    """One row's effect. `before` and `after` are all that is stored, for comparing."""

    name: str
    action: Action
    before: Json | None
    after: Json
    old_facts: list[str]
    facts: list[str]
    save: Callable[[], object]

    @property
    def lost_facts(self) -> list[str]:
        return [fact for fact in self.old_facts if fact not in self.facts]


def action_for(*, is_new: bool, is_retired: bool, differs: bool) -> Action:
    if is_new:
        return "add"
    if is_retired:
        return "restore"
    return "update" if differs else "keep"


@dataclass(frozen=True)
class Preview:
    reading: Reading[AbilityRow] | Reading[CharacterRow]
    changes: list[Change]
    errors: list[Problem]

    @property
    def due(self) -> list[Change]:
        return [change for change in self.changes if change.action != "keep"]

    @property
    def version(self) -> int:
        """Differs whenever the import would do anything else, or overwrite anything else."""
        return version_of([(each.action, each.before, each.after) for each in self.due])

    @property
    def counts(self) -> dict[str, int]:
        added = sum(change.action == "add" for change in self.changes)
        kept = len(self.changes) - len(self.due)
        return {"added": added, "updated": len(self.due) - added, "kept": kept}

    @property
    def ignores_a_column(self) -> bool:
        return any(column.key is None for column in self.reading.columns)
