"""Setting a sample up, through the same services as any other fight."""

from collections.abc import Mapping
from pathlib import Path

from django.db import transaction
from django.utils.translation import get_language, get_supported_language_variant
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.campaigns.models import Ability, Member
from apps.campaigns.services import create_campaign
from apps.campaigns.starter import install_starter_library
from apps.characters.services import create_character
from apps.common.keys import new_key
from apps.common.types import Json
from apps.home.samples.scripts import Role, Script
from apps.pictures.kinds import Kind
from apps.pictures.services import add_picture
from apps.posts.services.actions import post_action
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from apps.scenes.models import Fighter, Scene
from apps.scenes.selectors import masters_in
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import create_scene, start_fight
from apps.scenes.services.maps import save_map


def stage_sample(user: User, script: Script, *, key: str) -> Scene:
    """A campaign of its own, in the user's language. One key stages one."""
    scene = _stage(user, script, key)
    # Outside the transaction, since pictures take a moment.
    if not scene.campaign.pictures.exists():
        scene.campaign.picture_slot.upload(drawing(script.picture))
        portraits = {str(role.name): role.portrait for role in script.roles}
        for character in scene.campaign.characters.filter(name__in=portraits):
            character.portrait_slot.upload(drawing(portraits[character.name]))
        if ground := script.ground:
            backdrop = add_picture(scene.campaign_id, Kind.MAP, drawing(ground.picture))
            save_map(scene, masters_in(scene)[0], ground.terrain(), backdrop)
    return scene


def drawing(name: str) -> bytes:
    """scripts/pictures has their sources."""
    return (Path(__file__).parent / "pictures" / f"{name}.webp").read_bytes()


@transaction.atomic
def _stage(user: User, script: Script, key: str) -> Scene:
    master = create_campaign(
        user,
        name=_("Sample: %(title)s") % {"title": script.title},
        description=_("You are the master here, and play every side. Change anything you like."),
        system=script.system,
        language=get_supported_language_variant(get_language()),
        key=key,
    )
    if scene := master.campaign.scenes.first():
        return scene
    library = install_starter_library(master.campaign)
    settings = {"title": str(script.title), "mode": script.mode}
    scene = create_scene(master, key=new_key(), settings=settings)
    post_story(scene, master, Content(str(script.prologue)), key=new_key())
    entrants = [_entrant(master, role, library) for role in script.roles]
    scene = start_fight(scene, master, entrants).scene
    hero, *rivals = scene.fighters.all()
    roles = {
        entrant.character.pk: role for entrant, role in zip(entrants, script.roles, strict=True)
    }
    for rival in rivals:
        _open_with(roles[rival.character_id or 0], rival, hero, master, library)
    return scene


def _entrant(master: Member, role: Role, library: Mapping[str, Ability]) -> Entrant:
    character = create_character(
        master.campaign,
        name=str(role.name),
        stats=role.stats,
        abilities=[library[handle] for handle in role.abilities],
        is_npc=role.is_npc,
    )
    return Entrant(character, role.side, role.at, role.copies)


def _open_with(
    role: Role, fighter: Fighter, target: Fighter, master: Member, library: Mapping[str, Ability]
) -> None:
    steps = [
        {"id": f"{fighter.key}-{new_key()}", "use": library[handle].key, "target": target.key}
        for handle in role.opens_with
    ]
    declaration: Json = {"steps": steps} if steps else {"intent": str(role.intent)}
    content = Content(prose=str(role.prose), declaration=declaration)
    post_action(fighter, master, content, round_number=1)
