"""A creature is a character with a keeper. It has a sheet of its own, and its keeper's player."""

from apps.characters.models import Character


def follow_keeper(keeper: Character) -> None:
    keeper.creatures.update(owner=keeper.owner_id, is_npc=keeper.is_npc)


def companions_of(keeper: Character) -> list[Character]:
    """The creatures that join a fight when their keeper does."""
    return list(keeper.creatures.ready_to_fight().filter(is_summoned=False).order_by("pk"))
