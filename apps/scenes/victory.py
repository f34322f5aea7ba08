"""Whether only one side is left. It is a suggestion: the master ends the fight."""

from collections.abc import Iterable, Mapping

from apps.engine.document import Definitions
from apps.engine.document import Fighter as State
from apps.engine.state import is_down
from apps.scenes.models import Fighter, Side
from apps.scenes.viewer import Viewer


def last_standing(
    fighters: Iterable[Fighter], states: Mapping[str, State], definitions: Definitions
) -> list[Fighter] | None:
    """Those still on their feet if none of them opposes another, and otherwise None."""
    present = (each for each in fighters if each.key in states)
    standing = [each for each in present if not is_down(states[each.key], definitions)]
    return None if any(standing[0].opposes(other) for other in standing) else standing


def likely_winner(viewer: Viewer) -> str:
    round_ = viewer.scene.current_round
    if round_ is None:
        return ""
    standing = last_standing(viewer.fighters.values(), round_.states, round_.book.definitions)
    # The winner's name is public, so it must not come from a covert fighter.
    in_view = [each for each in standing or [] if each.key not in round_.covert]
    if not in_view:
        return ""
    side = in_view[0].side
    own_name = viewer.scene.side_names.get(side) if side != Side.NONE else ""
    return str(own_name or ", ".join(fighter.name for fighter in in_view))[:200]
