"""Those who have left a fight and may come back. Each return is a fighter of its own."""

from collections.abc import Iterable

from apps.scenes.models import Fighter


def absentees(fighters: Iterable[Fighter]) -> list[Fighter]:
    """`fighters` are all of a scene's, in the order in which they joined."""
    latest = {_identity(fighter): fighter for fighter in fighters}
    return [fighter for fighter in latest.values() if fighter.departure]


def _identity(fighter: Fighter) -> tuple[int | None, str]:
    """Copies of a non-player character are told apart by their names."""
    return fighter.character_id, "" if fighter.is_one_of_a_kind else fighter.name
