"""Which character a row stands for, and who is to play it.

A name alone proves little: a bestiary's "Wolf" is not the player's Wolf. And whoever plays a
character reads its [hide] text.
"""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Campaign, Member
from apps.characters.models import Character
from apps.characters.services import Profile
from apps.rulebook.spreadsheets.base import RowError
from apps.sheets import CharacterRow, name_key


class Matcher:
    def __init__(self, campaign: Campaign) -> None:
        self._writers = list(campaign.members.writers())
        self._by_name: dict[str, list[Character]] = defaultdict(list)
        for character in campaign.characters.select_related("owner").prefetch_related("abilities"):
            self._by_name[name_key(character.name)].append(character)
        self._rows_by_character: dict[Character, int] = {}

    def character_for(self, row: CharacterRow) -> Character | None:
        found = self._candidates(row)
        if not found:
            return None
        if len(found) > 1:
            message = _("Several characters are called “%(name)s”. Rename all but one first.")
            raise RowError("name", message % {"name": row.name})
        _check_may_change(found[0], row)
        if (first := self._rows_by_character.setdefault(found[0], row.number)) != row.number:
            message = _("“%(name)s” is already in row %(row)s.")
            raise RowError("name", message % {"name": row.name, "row": first})
        return found[0]

    def owner_for(self, row: CharacterRow, stored: Character | None) -> Member | None:
        """An empty cell takes a character from nobody."""
        if stored and (row.player is None or _names_its_owner(row, stored)):
            return stored.owner
        if not row.player:
            return None
        found = [each for each in self._writers if name_key(each.name) == name_key(row.player)]
        if not found:
            message = _("The campaign has no player called “%(name)s”.")
            raise RowError("player", message % {"name": row.player})
        if len(found) > 1:
            message = _(
                "Several members are called “%(name)s”. Choose one on the character’s page."
            )
            raise RowError("player", message % {"name": row.player})
        return found[0]

    def warnings(self, character: Character, profile: Profile) -> Iterator[str]:
        """What follows from the change, beyond the fields themselves."""
        owner, secret = profile["owner"], _secret_in(profile["description"])
        changes_hands = owner != character.owner
        is_news = changes_hands or secret != _secret_in(character.description)
        if owner and not owner.is_master and secret and is_news:
            yield _("%(player)s will be able to read its [hide] text.") % {"player": owner.name}
        if changes_hands and character.awaits_approval:
            yield _("The change that its player asked for will be dropped.")
        if character.pk is None:
            for namesake in self._by_name[name_key(character.name)]:
                if player := _player_of(namesake):
                    message = _("%(player)s has a character of this name, which stays as it is.")
                    yield message % {"player": player.name}

    def _candidates(self, row: CharacterRow) -> list[Character]:
        found = self._by_name[name_key(row.name)]
        if row.npc:
            found = [each for each in found if not _player_of(each) or _names_its_owner(row, each)]
        found = [each for each in found if each.is_approved or not each.is_retired]
        found = [each for each in found if not each.is_retired] or found
        if "player" in row.columns:
            found = [each for each in found if _names_its_owner(row, each)] or found
        if "npc" in row.columns:
            found = [each for each in found if each.is_npc == row.npc] or found
        return found


def _check_may_change(character: Character, row: CharacterRow) -> None:
    if character.proposal and not character.is_approved:
        message = _("A player’s sheet for “%(name)s” awaits approval. Answer it first.")
        raise RowError("name", message % {"name": row.name})
    player = _player_of(character)
    if player is None or _names_its_owner(row, character):
        return
    names = {"name": row.name, "player": player.name}
    if not character.is_approved:
        message = _(
            "“%(name)s” is a sheet by %(player)s that was declined. "
            "Mark the row as a non-player character, or name that player in a Player column."
        )
        raise RowError("name", message % names)
    secret = _secret_in(row.description)
    if row.player is None and secret and secret != _secret_in(character.description):
        message = _(
            "“%(name)s” is played by %(player)s, who would read this [hide] text. "
            "Mark the row as a non-player character, or name that player in a Player column."
        )
        raise RowError("description", message % names)


def _names_its_owner(row: CharacterRow, character: Character) -> bool:
    owner = character.owner.name if character.owner else ""
    return name_key(row.player or "") == name_key(owner)


def _player_of(character: Character) -> Member | None:
    return character.owner if character.owner and not character.owner.is_master else None


def _secret_in(description: str) -> str:
    return markup.take_hidden(description)[1]
