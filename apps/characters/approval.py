"""A master's answer to a proposal. It counts only for the version that the master saw."""

from django.db import transaction
from django.utils.translation import gettext as _

from apps.characters.models import Character
from apps.characters.services import (
    lock_character,
    save_new_version,
    set_approved_sheet,
    set_proposal,
)
from apps.common.errors import StaleError
from apps.notifications.models import NoticeKind
from apps.notifications.services import notify


@transaction.atomic
def approve(character: Character, *, version: int) -> None:
    character = lock_character(character)
    if _was_just_answered(character, version) and character.declined_proposal is None:
        return
    _check_unchanged(character, version)
    set_approved_sheet(character, character.players_sheet())
    set_proposal(character, None)
    save_new_version(character)
    _tell_player(character, NoticeKind.SHEET_APPROVED)


@transaction.atomic
def decline(character: Character, *, version: int, reason: str = "") -> None:
    character = lock_character(character)
    is_declined = character.declined_proposal is not None and character.decline_reason == reason
    if _was_just_answered(character, version) and is_declined:
        return
    _check_unchanged(character, version)
    character.declined_proposal, character.decline_reason = character.proposal, reason
    character.proposal = None
    save_new_version(character)
    _tell_player(character, NoticeKind.SHEET_DECLINED)


def _tell_player(character: Character, kind: NoticeKind) -> None:
    notify(
        [character.owner] if character.owner else [],
        kind,
        cause=f"sheet/{character.key}/{character.version}",
        # Letters hold no secrets, and a name can be one.
        title="",
        path=character.get_absolute_url(),
    )


def _was_just_answered(character: Character, version: int) -> bool:
    return character.proposal is None and character.version == version + 1


def _check_unchanged(character: Character, version: int) -> None:
    if character.version != version or not character.awaits_approval:
        raise StaleError(
            _("The sheet changed after you opened it, so your answer wasn’t saved. Look again.")
        )
