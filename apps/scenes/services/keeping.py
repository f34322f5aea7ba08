"""Writing characters' ledgers: what a fight left, rewards, rests and a master's own changes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import reduce

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.characters.services import lock_character
from apps.common.errors import RefusedError
from apps.engine.document import StateChange
from apps.engine.state import changed, within_bounds
from apps.scenes.documents import replaced
from apps.scenes.ledger.aftermath import Aftermath, aftermaths
from apps.scenes.ledger.differences import KEPT, Difference, applied, difference
from apps.scenes.ledger.present import difference_in, present_state
from apps.scenes.ledger.rewards import Reward, as_difference
from apps.scenes.models import LedgerEntry, LedgerKind, Scene

Rewards = Mapping[Character, Sequence[Reward]]


def keep_fight(scene: Scene, by: Member, keys: Collection[str]) -> None:
    """Make the ledgers hold just what the finished fight did to these keys, however often asked.

    The caller holds the scene's lock.
    """
    scene.kept_keys = [key for key in KEPT if key in keys]
    scene.save(update_fields=["kept_keys"])
    found = aftermaths(scene)
    lock_characters(each.character for each in found)
    for aftermath in found:
        _keep(scene, by, aftermath)


def keep_again(scene: Scene, by: Member) -> None:
    """Follow a correction. A running fight is kept when it ends. The caller holds the lock."""
    if scene.is_finished and scene.kept_keys:
        keep_fight(scene, by, scene.kept_keys)


def give_rewards(scene: Scene, by: Member, rewards: Rewards) -> None:
    """These replace all that the finished fight gave before. The caller holds the scene's lock."""
    given = {each.character_id: each for each in scene.ledger.filter(kind=LedgerKind.REWARD)}
    for character, own in rewards.items():
        entry = given.pop(character.pk, None) or _entry_of(scene, character, LedgerKind.REWARD)
        _write(entry, by, as_difference(own))
    for entry in given.values():
        entry.delete()


@transaction.atomic
def rest(character: Character, by: Member, *, key: str) -> None:
    """One `key` makes one rest, so a form that is sent again later heals nothing new."""
    _check_has_ledger(character)
    lock_character(character)
    character.ledger.get_or_create(key=key, defaults={"kind": LedgerKind.REST, "made_by": by})


@transaction.atomic
def change_state(
    character: Character,
    by: Member,
    change: StateChange,
    rewards: Sequence[Reward] = (),
    *,
    key: str,
    reason: str = "",
) -> None:
    """Set keys of the present state, and then give the rewards. One `key` makes one change."""
    character = lock_character(character)
    _check_has_ledger(character)
    if character.ledger.filter(key=key).exists():
        return
    book = book_of(character.campaign)
    present, given = present_state(character, book), as_difference(rewards)
    wanted = applied(within_bounds(changed(present, change), book.definitions), given)
    made = difference(present, wanted, KEPT)
    before = replaced(made.before, stats=given.before.stats)
    after = replaced(made.after, stats=given.after.stats)
    entry = LedgerEntry(character=character, key=key, kind=LedgerKind.CHANGE, reason=reason)
    _write(entry, by, Difference(before, after))


def lock_characters(characters: Iterable[Character]) -> None:
    """In one order, since two fights with the same characters may end at once."""
    rows = Character.objects.filter(pk__in=[each.pk for each in characters])
    list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _keep(scene: Scene, by: Member, aftermath: Aftermath) -> None:
    ledger = list(aftermath.character.ledger.all())
    own = [each for each in ledger if each.scene_id == scene.pk and each.kind == LedgerKind.FIGHT]
    if own and not _is_settled(own[-1], ledger, scene):
        entry = own.pop()
    else:
        entry = _entry_of(scene, aftermath.character, LedgerKind.FIGHT)
    kept_so_far = reduce(applied, map(difference_in, own), aftermath.entered)
    whole = difference(aftermath.entered, aftermath.ended, scene.kept_keys or ())
    entry.ending = scene.finished_at
    _write(entry, by, difference(kept_so_far, applied(aftermath.entered, whole), KEPT))


def _is_settled(entry: LedgerEntry, ledger: Sequence[LedgerEntry], scene: Scene) -> bool:
    """A rest between two endings of a fight healed the first part only, so each has its entry."""
    later = ledger[ledger.index(entry) + 1 :]
    return entry.ending != scene.finished_at and any(each.scene_id is None for each in later)


def _entry_of(scene: Scene, character: Character, kind: LedgerKind) -> LedgerEntry:
    assert scene.finished_at
    return LedgerEntry(character=character, kind=kind, scene=scene, made_at=scene.finished_at)


def _write(entry: LedgerEntry, by: Member, made: Difference) -> None:
    if made.keys:
        entry.state_before, entry.state_after = made
        entry.made_by = by
        entry.save()
    elif entry.pk:
        entry.delete()


def _check_has_ledger(character: Character) -> None:
    if not (character.is_approved and character.is_one_of_a_kind):
        raise RefusedError(_("Only a player’s approved character keeps a state between fights."))
