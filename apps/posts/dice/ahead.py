"""Rolling at once, for a text that a member is still writing."""

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.posts.locks import why_locked, why_no_story
from apps.posts.models import PostKind
from apps.posts.rights import may_edit
from apps.posts.services.declaring import why_not_theirs
from apps.posts.services.dice import voice_of
from apps.rolls.models import Place, Roll
from apps.rolls.services import roll_now
from apps.rolls.throwing import Wish
from apps.rolls.voices import Voice
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing, round_in_play
from apps.scenes.viewer import Viewer


def roll_ahead(scene: Scene, by: Member, wish: Wish, *, slot: str, speaker: str, key: str) -> Roll:
    """`slot` names the writer's form as its draft does, or is "narration"."""
    with changing(scene, privately=True) as scene:
        return roll_now(_voice(scene, by, slot, speaker), wish, key=key)


def _voice(scene: Scene, by: Member, slot: str, speaker: str) -> Voice:
    match slot.split(":"):
        case ["chat"]:
            return Voice(scene, by, Place.TALK)
        case ["story"]:
            return _storyteller(scene, by, speaker)
        case ["narration"] if by.is_master:
            return Voice(scene, by, Place.NARRATION, scene.current_round)
        case ["edit", post_key]:
            return _editor(scene, by, post_key)
        case [fighter_key] | ["defence", fighter_key]:
            return _fighter(scene, by, fighter_key)
    raise _nowhere()


def _storyteller(scene: Scene, by: Member, character_key: str) -> Voice:
    _refuse_for(why_no_story(scene, by))
    characters = scene.campaign.characters.filter(is_retired=False, key=character_key)
    character = (characters if by.is_master else characters.filter(owner=by)).first()
    if character is None and not by.is_master:
        raise RefusedError(_("You need a character in order to post in the story."))
    return Voice(scene, by, Place.STORY, scene.current_round, character=character)


def _editor(scene: Scene, by: Member, post_key: str) -> Voice:
    post = scene.posts.exclude(kind=PostKind.ACTION).filter(key=post_key, is_deleted=False).first()
    if post is None or not may_edit(by, post):
        raise _nowhere()
    _refuse_for(why_locked(post, scene))
    return voice_of(post, by, scene)


def _fighter(scene: Scene, by: Member, fighter_key: str) -> Voice:
    viewer = Viewer(by, scene)
    fighter = viewer.fighters.get(fighter_key)
    if fighter is None or not viewer.commands(fighter):
        raise _nowhere()
    round_ = round_in_play(scene)
    _refuse_for(why_not_theirs(by, round_, fighter))
    return Voice(scene, by, Place.ACTION, round_, fighter, fighter.character)


def _refuse_for(reason: str) -> None:
    if reason:
        raise RefusedError(reason)


def _nowhere() -> RefusedError:
    return RefusedError(_("You can no longer write this post, so nothing was rolled."))
