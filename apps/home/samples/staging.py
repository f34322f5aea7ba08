"""Setting a sample up, through the same services as any other fight."""

from pathlib import Path

from django.db import transaction
from django.utils.translation import get_language, get_supported_language_variant
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.campaigns.models import Campaign, Member
from apps.campaigns.services import create_campaign
from apps.campaigns.starter import STARTING_POINTS
from apps.characters.models import Character
from apps.characters.services import create_character
from apps.common.keys import new_key
from apps.engine.document import Declaration
from apps.home.samples.parts import Role, Script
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
        system=STARTING_POINTS[script.starting_point].system,
        starting_point=script.starting_point,
        language=get_supported_language_variant(get_language()),
        key=key,
    )
    if scene := master.campaign.scenes.first():
        return scene
    settings = {"title": str(script.title), "mode": script.mode}
    scene = create_scene(master, key=new_key(), settings=settings)
    post_story(scene, master, Content(str(script.prologue)), key=new_key())
    cast = _cast(master.campaign, script.roles)
    entrants = [Entrant(each, role.side, role.at, role.copies) for each, role in cast.items()]
    scene = start_fight(scene, master, entrants).scene
    hero, *others = scene.fighters.order_by("pk")
    for fighter in others:
        if fighter.character and cast[fighter.character].prose:
            _open_with(cast[fighter.character], fighter, hero, master)
    return scene


def _cast(campaign: Campaign, roles: list[Role]) -> dict[Character, Role]:
    cast: dict[Character, Role] = {}
    for role in roles:
        character = create_character(
            campaign,
            name=str(role.name),
            stats=role.stats,
            abilities=campaign.abilities.filter(key__in=role.abilities),
            items=role.items,
            in_hand=role.in_hand,
            is_npc=role.is_npc,
            keeper=next(iter(cast)) if role.is_creature else None,
            needs_command=role.is_creature,
        )
        cast[character] = role
    return cast


def _open_with(role: Role, fighter: Fighter, hero: Fighter, master: Member) -> None:
    steps = tuple(step.as_step(fighter, hero) for step in role.opens_with)
    declaration = Declaration(steps=steps) if steps else Declaration(intent=str(role.intent))
    content = Content(prose=str(role.prose), declaration=declaration)
    post_action(fighter, master, content, round_number=1)
