"""Making, editing and retiring characters. `approval` has the master's answer to a proposal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Ability, Campaign, Member
from apps.characters.creatures import follow_keeper
from apps.characters.models import Character
from apps.characters.sheets import Sheet, changes_between
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.common.types import Json
from apps.common.versions import check_version


class Profile(TypedDict):
    """What changes at once, without approval. Only a master sets `owner` and `is_npc`."""

    name: str
    aliases: list[str]
    description: str
    owner: NotRequired[Member | None]
    is_npc: NotRequired[bool]
    # A creature's terms, which its player sets only until the sheet is approved.
    keeper: NotRequired[Character]
    is_summoned: NotRequired[bool]
    needs_command: NotRequired[bool]


@transaction.atomic
def create_character(
    campaign: Campaign,
    *,
    name: str,
    stats: Mapping[str, float] | None = None,
    abilities: Iterable[Ability] = (),
    owner: Member | None = None,
    is_npc: bool = False,
    aliases: Sequence[str] = (),
    description: str = "",
    key: str | None = None,
    keeper: Character | None = None,
    is_summoned: bool = False,
    needs_command: bool = False,
    items: Mapping[str, int] | None = None,
    in_hand: Sequence[str] = (),
) -> Character:
    """A master makes a sheet, which is approved from the start. One key makes one character."""
    character, is_new = campaign.characters.get_or_create(
        key=key or new_key(),
        defaults={
            "name": name,
            "stats": dict(stats or {}),
            "items": dict(items or {}),
            "in_hand": list(in_hand),
            "owner": keeper.owner if keeper else owner,
            "is_npc": keeper.is_npc if keeper else is_npc,
            "keeper": keeper,
            "is_summoned": is_summoned,
            "needs_command": needs_command,
            "aliases": list(aliases),
            "description": description,
            "is_approved": True,
        },
    )
    if is_new:
        character.abilities.set(abilities)
    return character


def propose_character(
    player: Member, profile: Profile, sheet: Sheet | Json, *, key: str | None = None
) -> Character:
    defaults = {**profile, "owner": player, "proposal": Sheet.model_validate(sheet).to_json()}
    if keeper := profile.get("keeper"):
        defaults["is_npc"] = keeper.is_npc
    return player.campaign.characters.get_or_create(key=key or new_key(), defaults=defaults)[0]


@transaction.atomic
def edit_as_player(
    player: Member, character: Character, profile: Profile, sheet: Sheet | Json, *, version: int
) -> None:
    character, sheet = lock_character(character), Sheet.model_validate(sheet)
    if not character.is_editable_by(player):
        raise RefusedError(_("This character is no longer yours to change."))
    # Saving settles a declined sheet: it is asked for again, or given up.
    was_declined = not character.is_approved or character.declined_proposal is not None
    is_sent_again = was_declined and character.proposal is None
    is_new_sheet = is_sent_again or bool(changes_between(character.players_sheet(), sheet))
    if is_new_sheet or _differs(character, profile):
        check_version(character.version, version)
        if is_new_sheet:
            set_proposal(character, sheet)
        _save_with(character, profile)


@transaction.atomic
def edit_as_master(
    character: Character, profile: Profile, sheet: Sheet | Json, *, version: int
) -> None:
    """The sheet holds at once. A change that the player asked for still waits, on top of it."""
    character, sheet = lock_character(character), Sheet.model_validate(sheet)
    before = character.approved_sheet()
    if character.is_approved and not (
        changes_between(before, sheet) or _differs(character, profile)
    ):
        return
    check_version(character.version, version)
    is_still_asked = character.is_approved and character.owner == profile.get(
        "owner", character.owner
    )
    asked = changes_between(before, character.proposed_sheet or before)
    set_approved_sheet(character, sheet)
    set_proposal(character, asked.applied_to(sheet) if is_still_asked else None)
    _save_with(character, profile)


@transaction.atomic
def set_retired(character: Character, is_retired: bool) -> None:
    character = lock_character(character)
    if character.is_retired != is_retired:
        character.is_retired = is_retired
        save_new_version(character)


def lock_character(character: Character) -> Character:
    return Character.objects.select_for_update(no_key=True).get(pk=character.pk)


def set_approved_sheet(character: Character, sheet: Sheet | Json) -> None:
    sheet = Sheet.model_validate(sheet)
    character.stats, character.is_approved = dict(sheet.stats), True
    character.items, character.in_hand = dict(sheet.items), list(sheet.in_hand)
    character.abilities.set(character.campaign.abilities.filter(key__in=sheet.abilities))


def set_proposal(character: Character, sheet: Sheet | Json | None) -> None:
    """Asking for what is already approved is no proposal."""
    asked = Sheet.model_validate(sheet) if sheet else None
    if asked and character.is_approved and not changes_between(character.approved_sheet(), asked):
        asked = None
    character.proposed_sheet, character.declined_sheet, character.decline_reason = asked, None, ""


def save_new_version(character: Character) -> None:
    character.version += 1
    character.save()


def _differs(character: Character, profile: Profile) -> bool:
    return any(getattr(character, name) != value for name, value in profile.items())


def _save_with(character: Character, profile: Profile) -> None:
    for name, value in profile.items():
        setattr(character, name, value)
    save_new_version(character)
    follow_keeper(character)
