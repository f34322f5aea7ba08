"""Who may see a picture: whoever may see its owner. One with no owner is seen by nobody."""

from collections.abc import Iterable

from apps.archive.listing import ever_seen_by
from apps.archive.viewers import viewers_of
from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.pictures.kinds import Kind
from apps.pictures.models import Picture
from apps.scenes.models import Scene
from apps.scenes.viewer import Viewer


def may_see(member: Member, picture: Picture) -> bool:
    if member.campaign.picture_id == picture.key:
        return True
    if picture.kind == Kind.MAP:
        # Until the fight starts, it is the master's preparation.
        return any(member.is_master or each.current_round_id for each in picture.scenes.all())
    if Character.objects.visible_to(member).filter(portrait=picture).exists():
        return True
    character = picture.characters.first()
    if character is None:
        return False
    spoke_in = Scene.objects.filter(pk__in=character.posts.values("scene"))
    fought_in = Scene.objects.filter(pk__in=character.fighters.values("scene"))
    scenes = (spoke_in | fought_in).select_related("current_round")
    return _has_appeared(character, viewers_of(member, scenes).values())


def may_see_uncropped(member: Member, picture: Picture) -> bool:
    """What was cropped away is only for those who may crop it again."""
    if member.campaign.picture_id == picture.key:
        return member.is_master
    return any(character.is_open_to(member) for character in picture.characters.all())


def is_in_shared_fight(link_holder: Viewer, picture: Picture) -> bool:
    if link_holder.scene.map_picture_id == picture.key:
        return link_holder.scene.current_round_id is not None
    return any(_has_appeared(character, [link_holder]) for character in picture.characters.all())


def _has_appeared(character: Character, viewers: Iterable[Viewer]) -> bool:
    """A hidden character shows its face by speaking in a story, or by fighting in the open."""
    viewers = list(viewers)
    told = character.posts.filter(fighter=None, is_deleted=False)
    if told.filter(scene__in=[viewer.scene for viewer in viewers]).exists():
        return True
    return any(fighter.character_id == character.pk for fighter in ever_seen_by(viewers))
