"""Whether the parts of a campaign's file fit together."""

from collections.abc import Sequence
from dataclasses import replace

from apps.engine.document import RoundDocument
from apps.engine.limits import MAX_LIST
from apps.engine.reading import check_document
from apps.posts.models import PostKind
from apps.rolls.models import Place
from apps.scenes.ledger.differences import KEPT
from apps.scenes.ledger.rewards import HOLDERS
from apps.scenes.models import RoundState, SceneState
from apps.transfer.checking import accepted, distinct, known, placed, require
from apps.transfer.records import CampaignRecord, CharacterRecord, LedgerRecord, RuleBookRecord
from apps.transfer.round_references import BookKeys, Keys, check_names, check_round
from apps.transfer.scene_records import PostRecord, RuleBookCopyRecord, SceneRecord
from apps.transfer.shapes import Sheet


def check_rulebook(place: str, book: RuleBookRecord) -> None:
    distinct(f"{place}.stats", (each.key for each in book.stats))
    distinct(f"{place}.conditions", (each.key for each in book.conditions))
    abilities = distinct(f"{place}.abilities", (each.key for each in book.abilities))
    distinct(f"{place}.items", (each.key for each in book.items))
    for at, item in placed(f"{place}.items", book.items):
        known(f"{at}.spec.abilities", abilities, *item.spec.abilities)
    with accepted(f"{place}.abilities"):
        check_document(
            RoundDocument(
                rules=book.rules,
                abilities={each.key: each.spec for each in book.abilities},
                conditions={each.key: each.spec for each in book.conditions},
                items={each.key: each.spec for each in book.items},
            )
        )


def check_campaign(campaign: CampaignRecord) -> Keys:
    """Gives what its scenes may name."""
    check_rulebook("campaign", campaign)
    keys = Keys(
        members=distinct("campaign.members", (each.key for each in campaign.members)),
        characters=distinct("campaign.characters", (each.key for each in campaign.characters)),
        abilities={each.key for each in campaign.abilities},
        conditions={each.key for each in campaign.conditions},
        items={each.key for each in campaign.items},
    )
    for place, member in placed("campaign.members", campaign.members):
        known(f"{place}.handed_to", keys.members, member.handed_to)
    keepers = {each.key for each in campaign.characters if each.keeper is None}
    for place, character in placed("campaign.characters", campaign.characters):
        _check_ledger(f"{place}.ledger", character.ledger, character.key, keys)
        known(f"{place}.keeper", keepers, character.keeper)
        known(f"{place}.owner", keys.members, character.owner)
        known(f"{place}.abilities", keys.abilities, *distinct(place, character.abilities))
        _check_belongings(place, character, keys)
        for sheet in filter(None, [character.proposal, character.declined_proposal]):
            known(f"{place}.proposal", keys.abilities, *sheet.abilities)
            _check_belongings(f"{place}.proposal", sheet, keys)
    for place, forum_name in placed("campaign.forum_names", campaign.forum_names):
        known(f"{place}.character", keys.characters, forum_name.character)
    return keys


def _check_belongings(place: str, sheet: CharacterRecord | Sheet, keys: Keys) -> None:
    known(f"{place}.items", keys.items, *sheet.items)
    known(f"{place}.in_hand", sheet.items, *distinct(f"{place}.in_hand", sheet.in_hand))
    require(f"{place}.in_hand", len(sheet.in_hand) <= MAX_LIST)


def note_rulebook_copy(place: str, copy: RuleBookCopyRecord, keys: Keys) -> None:
    require(f"{place}.digest", copy.digest not in keys.books)
    book = copy.content
    require(f"{place}.content.rules", "mode" in book.rules.model_fields_set)
    for item in book.items.values():
        known(f"{place}.content.items", book.abilities, *item.spec.abilities)
    keys.books[copy.digest] = BookKeys(
        book.rules.system, set(book.abilities), set(book.conditions), set(book.items)
    )


def check_scene(place: str, scene: SceneRecord, keys: Keys) -> None:
    fighters = distinct(f"{place}.fighters", (each.key for each in scene.fighters))
    keys = replace(keys, fighters=fighters)
    _check_course(place, scene)
    known(f"{place}.map_picture", keys.maps, scene.map_picture)
    for at, fighter in placed(f"{place}.fighters", scene.fighters):
        known(f"{at}.character", keys.characters, fighter.character)
        known(f"{at}.controller", keys.members, fighter.controller)
        known(f"{at}.ability_keys", keys.abilities, *fighter.ability_keys)
        check_names(f"{at}.standing_default", fighter.standing_default, keys)
    for at, round_ in placed(f"{place}.rounds", scene.rounds):
        check_round(at, round_, scene.system, keys)
    distinct(f"{place}.posts", (post.key for post in scene.posts))
    distinct(f"{place}.posts", ((post.round, post.fighter) for post in scene.posts if post.fighter))
    for at, post in placed(f"{place}.posts", scene.posts):
        known(f"{at}.round", range(1, len(scene.rounds) + 1), post.round)
        _check_post(at, post, keys)
    for at, entry in placed(f"{place}.ledger", scene.ledger):
        known(f"{at}.character", keys.characters, entry.character)
        _check_ledger(at, [entry], entry.character, keys)
    readers = distinct(f"{place}.read_marks", (mark.member for mark in scene.read_marks))
    known(f"{place}.read_marks", keys.members, *readers)
    _check_rolls(f"{place}.rolls", scene, keys)


def _check_ledger(place: str, entries: Sequence[LedgerRecord], character: str, keys: Keys) -> None:
    for entry in entries:
        require(f"{place}.key", (character, entry.key) not in keys.ledger)
        keys.ledger.add((character, entry.key))
        known(f"{place}.made_by", keys.members, entry.made_by)
        # A missing health would count as none left, and so heal or wound by the whole of the other.
        require(place, (entry.before.health is None) == (entry.after.health is None))
        for state in (entry.before, entry.after):
            require(place, state.model_fields_set <= {*KEPT, *HOLDERS})
            check_names(place, state, keys)


def _check_course(place: str, scene: SceneRecord) -> None:
    """Rounds count up from 1, and all are published but the last."""
    require(f"{place}.finished_at", bool(scene.finished_at) == (scene.state == SceneState.FINISHED))
    if not scene.rounds:
        require(f"{place}.rounds", scene.state != SceneState.FIGHT and not scene.fighters)
        return
    require(f"{place}.state", scene.state != SceneState.STORY and scene.system)
    for number, round_ in enumerate(scene.rounds, start=1):
        is_published = round_.state == RoundState.PUBLISHED
        require(
            f"{place}.rounds[{number - 1}]",
            round_.number == number
            and is_published == bool(round_.results) == (number < len(scene.rounds)),
        )
    present = {fighter.key for fighter in scene.fighters if not fighter.departure}
    require(f"{place}.fighters", present == set(scene.rounds[-1].opening))


def _check_rolls(place: str, scene: SceneRecord, keys: Keys) -> None:
    distinct(place, (roll.key for roll in scene.rolls))
    distinct(place, (roll.number for roll in scene.rolls))
    for at, roll in placed(place, scene.rolls):
        known(f"{at}.by", keys.members, roll.by)
        known(f"{at}.round", range(1, len(scene.rounds) + 1), roll.round)
        known(f"{at}.fighter", keys.fighters, roll.fighter)
        known(f"{at}.character", keys.characters, roll.character)
        # Without them, a covert fighter's roll would be in everyone's sight.
        require(at, (roll.place == Place.ACTION) == bool(roll.fighter and roll.round))


def _check_post(place: str, post: PostRecord, keys: Keys) -> None:
    known(f"{place}.author", keys.members, post.author)
    known(f"{place}.fighter", keys.fighters, post.fighter)
    known(f"{place}.character", keys.characters, post.character)
    if post.kind == PostKind.ACTION:
        require(place, post.round and post.fighter and post.declaration is not None)
    else:
        require(place, post.fighter is None and post.declaration is None)
        require(place, post.kind == PostKind.STORY or post.round is None)
    if post.is_deleted:
        require(f"{place}.is_deleted", post.revisions and not (post.prose or post.fighter))
    versions = distinct(f"{place}.revisions", (each.version for each in post.revisions))
    require(f"{place}.revisions", all(version < post.version for version in versions))
    for at, writing in [(place, post), *placed(f"{place}.revisions", post.revisions)]:
        known(f"{at}.entered_by", keys.members, writing.entered_by)
        check_names(f"{at}.declaration", writing.declaration, keys)
