"""A campaign with every kind of scene and of secret, made through the real services."""

from dataclasses import dataclass
from types import SimpleNamespace

from apps.archive.models import Job, JobKind, ShareLink
from apps.archive.services import share
from apps.campaigns.membership import members
from apps.campaigns.models import Role
from apps.characters.approval import decline
from apps.characters.models import Character
from apps.common.keys import new_key
from apps.engine.document import StateChange
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat, post_story
from apps.scenes.ledger.differences import KEPT
from apps.scenes.ledger.rewards import Reward
from apps.scenes.services.fights import end_fight
from apps.scenes.services.keeping import change_state
from apps.scenes.services.maps import allow_on_forums
from apps.transfer.jobs import start_export
from tests.factories import CharacterFactory, InvitationFactory, MemberFactory, SceneFactory
from tests.fights import Duel, make_duel
from tests.guards import markers, plays
from tests.maps import lay_out
from tests.notifications.chat_mock import ChannelFactory
from tests.pictures.drawing import give_portrait

CAST = ("master", "player", "rival", "reader", "removed", "outsider", "anonymous")


@dataclass
class World:
    # Timeline, and hides all it can. Round 1 is published, 2 is corrected, and 3 is open.
    fight: Duel
    # Turns, and sealed. Round 1 is published, and 2 is closed and lies on the master's desk.
    sealed: Duel
    # Turns, and shared.
    finished: Duel
    # Turns, in turn order. The player is called to defend.
    exchange: Duel
    # Another campaign, whose master is the outsider.
    foreign: Duel
    story_key: str
    # What the addresses name, beside scenes and fighters.
    things: SimpleNamespace
    # The members by their part in the cast, which has none for "anonymous".
    cast: dict

    @property
    def campaign(self):
        return self.fight.campaign

    @property
    def fights(self):
        return [self.fight, self.sealed, self.finished]


def make_world():
    fight = make_duel(title="The bridge", deadline_hours=48, **plays.HIDING)
    foreign = make_duel()
    cast = _cast(fight, foreign)
    things = _things(fight, cast)
    _make_a_pool(fight.campaign)
    lurker = _sheets(fight, things)
    story_key = _story(fight, things)
    allow_on_forums(lay_out(fight.scene, picture=True), fight.master)
    plays.play_fight(fight, lurker)
    fight.campaign.system = "turns"
    fight.campaign.save(update_fields=["system"])
    sealed = plays.play_sealed(fight, lurker)
    finished = plays.play_to_the_end(fight, lurker)
    exchange = plays.play_an_exchange(fight)
    _keep(finished)
    link = share(finished.scene, opens_secrets=False)
    ShareLink.objects.filter(pk=link.pk).update(token=markers.SHARE_TOKEN)
    fight.campaign.scenes.update(shows_pools=False, shows_items=False)
    members.remove(cast["removed"])
    start_export(fight.campaign, fight.master.user)
    return World(fight, sealed, finished, exchange, foreign, story_key, things, cast)


def _cast(duel, foreign):
    cast = {
        "master": duel.master,
        "player": duel.ada.controller,
        "rival": duel.bo.controller,
        "reader": MemberFactory(campaign=duel.campaign, role=Role.READER),
        "removed": MemberFactory(campaign=duel.campaign),
        "outsider": foreign.master,
    }
    for part, member in cast.items():
        member.user.email = markers.EMAIL if part == "player" else f"{part}@example.org"
        member.user.wants_email = True
        member.user.save()
    return cast


def _things(duel, cast):
    campaign = duel.campaign
    return SimpleNamespace(
        guest=MemberFactory(campaign=campaign, user=None),
        invitation=InvitationFactory(campaign=campaign, token=markers.INVITATION_TOKEN),
        channel=ChannelFactory(campaign=campaign, token=markers.CHANNEL_TOKEN),
        condition=campaign.conditions.get(),
        item=campaign.items.create(key=plays.ITEM, name="Dart", spec={"held": True}),
        stat=campaign.stats.create(name="Luck"),
        job=Job.objects.create(kind=JobKind.IMPORT, user=cast["player"].user, error="A bad file."),
    )


def _make_a_pool(campaign):
    campaign.stats.create(key=plays.POOL, name="Mana")
    campaign.options["pools"] = {plays.POOL: {}}
    campaign.save(update_fields=["options"])


def _sheets(duel, things):
    """Gives the sheet of the master's covert fighter."""
    campaign, player = duel.campaign, duel.ada.controller
    Character.objects.filter(pk=duel.ada.character_id).update(
        description=f"A ranger. [hide]{markers.HIDDEN_IN_SHEET}[/hide]",
        stats={
            "accuracy": 3,
            "evasion": float(markers.STAT),
            "max_health": float(markers.HEALTH),
            plays.POOL: float(markers.POOL),
        },
        items={plays.ITEM: int(markers.ITEM_COUNT)},
        proposal={"stats": {"accuracy": float(markers.PENDING_STAT)}, "abilities": []},
    )
    things.pending = CharacterFactory(
        campaign=campaign,
        owner=player,
        name=markers.PENDING_CHARACTER,
        is_approved=False,
        proposal={"stats": {"accuracy": 9}, "abilities": []},
    )
    decline(things.pending, version=things.pending.version, reason=markers.DECLINED_REASON)
    things.retired = CharacterFactory(campaign=campaign, owner=player, is_retired=True)
    things.portrait = give_portrait(duel.ada.character)
    lurker = CharacterFactory(
        campaign=campaign,
        key=markers.COVERT_SHEET_KEY,
        name=markers.COVERT_NAME,
        description=markers.COVERT_SHEET,
        is_npc=True,
    )
    give_portrait(lurker, key=markers.COVERT_FACE)
    return lurker


def _keep(finished):
    """The player's sheet then shows its present state, beside the numbers that are secret."""
    ada, scene, master = finished.ada.character, finished.scene, finished.master
    ending = {"summary": scene.summary, "winner": scene.winner}
    end_fight(scene, master, **ending, kept=KEPT, rewards={ada: [Reward("stats", "evasion", 1)]})
    change_state(ada, master, StateChange(health=5), key=new_key(), reason=markers.LEDGER_REASON)


def _story(duel, things):
    scene, player = SceneFactory(campaign=duel.campaign, title="The inn"), duel.ada.controller
    prose = Content(f"Ada walks in. [hide]{markers.HIDDEN_IN_POST}[/hide]")
    things.story_post = post_story(
        scene, player, prose, key=new_key(), character=duel.ada.character
    )
    post_chat(scene, player, Content(f"Hello. [hide]{markers.HIDDEN_IN_CHAT}"), key=new_key())
    return scene.key
