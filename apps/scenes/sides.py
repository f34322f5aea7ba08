"""Who is likely to fight, and against whom."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from apps.characters.models import Character
from apps.scenes.models import Scene, Side

_RIVALS = (Side.RED, Side.BLUE)
_BELONGINGS: tuple[Callable[[Character], object], ...] = (
    lambda character: character.is_npc,
    lambda character: character.owner_id or character.key,
)


def likely_fighters(scene: Scene) -> set[int]:
    """The ids of the characters who have spoken in the story."""
    spoken = scene.posts.filter(character__isnull=False, is_deleted=False)
    return set(spoken.values_list("character", flat=True))


def propose_sides(
    characters: Sequence[Character], chosen: Mapping[Character, str]
) -> dict[Character, str]:
    """A party stays together, on a side that the master has `chosen` for any of it.

    Each other party takes the smaller of red and blue.
    """
    parties = _parties(characters)
    sides = dict(chosen)
    for party in parties:
        if led := next((chosen[each] for each in party if each in chosen), None):
            sides = dict.fromkeys(party, led) | sides
    for party in parties:
        sizes = Counter(sides.values())
        sides = dict.fromkeys(party, min(_RIVALS, key=sizes.__getitem__)) | sides
    return sides


def _parties(characters: Sequence[Character]) -> list[list[Character]]:
    """Players against the master's characters, or else each player's own, or else each alone."""
    for belonging in _BELONGINGS:
        parties: dict[object, list[Character]] = {}
        for character in characters:
            parties.setdefault(belonging(character), []).append(character)
        if len(parties) > 1:
            return list(parties.values())
    return [[character] for character in characters]
