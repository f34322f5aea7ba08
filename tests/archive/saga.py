"""A rich campaign, made through the real services: both systems, a correction, every secret."""

from dataclasses import dataclass

from django.utils import timezone

from apps.archive.services import remember_forum
from apps.campaigns.membership.hand_over import hand_over
from apps.campaigns.models import Member, Role
from apps.campaigns.starter import install_starter_library
from apps.common.keys import new_key
from apps.posts.models import ReadMark
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat, post_story
from apps.resolution.decisions import Decision
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.models import Scope
from apps.resolution.services import writing
from apps.resolution.services.publishing import correct
from apps.resolution.services.ruling import decide
from apps.scenes.models import Departure
from apps.scenes.services import roster
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, start_fight
from tests.factories import CharacterFactory, MemberFactory, SceneFactory
from tests.fights import Duel, make_duel

TITLE = "Дуэль на мосту"
COVERT = ["Lurker", "secret-covert-prose"]
SEALED = "secret-sealed-prose"
NOTE = "secret-private-note"
WHISPER = "secret-whisper"
HIDDEN_LINE = "secret-hidden-line"
EXACT_HEALTH = "/7771"
CHAT = "table-talk"
DESK = ["secret-ruling-reason", "secret-manuscript", "secret-revision"]


@dataclass
class Saga:
    """`finished` is in Timeline and hides all it can. `running` is in Turns, and sealed."""

    finished: Duel
    running: Duel
    reader: Member

    def __post_init__(self):
        self.campaign, self.master = self.finished.campaign, self.finished.master
        self.ada, self.bo = self.finished.ada.controller, self.finished.bo.controller


def make_saga():
    hiding = {"shows_stats": False, "shows_health": False, "shows_numbers": False}
    duel = make_duel(title=TITLE, is_sealed=True, side_names={"red": "Стража"}, **hiding)
    campaign = duel.campaign
    _furnish(duel)
    _play_to_the_end(duel)
    campaign.system = "turns"
    campaign.save(update_fields=["system"])
    return Saga(duel, _begin_rematch(duel), MemberFactory(campaign=campaign, role=Role.READER))


def _furnish(duel):
    campaign = duel.campaign
    install_starter_library(campaign)
    campaign.stats.create(name="Luck")
    remember_forum(campaign, "xenforo", 20_000)
    hand_over(MemberFactory(campaign=campaign, user=None, name="Old name"), duel.ada.controller)
    duel.ada.character.abilities.add(duel.bolt)
    proposal = {"stats": {"accuracy": 5}, "abilities": [duel.bolt.key]}
    CharacterFactory(campaign=campaign, owner=duel.bo.controller, name="Cy", proposal=proposal)
    ReadMark.objects.create(scene=duel.scene, member=duel.master, read_until=timezone.now())


def _play_to_the_end(duel):
    lurker = duel.add_npc(COVERT[0], is_covert=True)
    ogre = duel.add_npc("Ogre", side="blue", stats={"max_health": 7771})
    post_chat(duel.scene, duel.ada.controller, Content(CHAT), key=new_key())
    duel.post(duel.ada, prose=DESK[2])
    prose = (
        "[b]Ёлка горит. [img]https://pictures.invalid/fir.png[/img] <Ciao> [spoiler=Aside]unclosed"
    )
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose=prose, private_note=NOTE)
    duel.post(duel.bo, movement={"to": [8, 3]}, prose="Bo runs for the far rail.")
    duel.post(lurker, prose=COVERT[1])
    first = duel.round
    first.posts.get(fighter=duel.bo).originals.create(author="bo87", number="12", digest="0" * 32)
    duel.campaign.forum_names.create(name="bo87", character=duel.bo.character)
    writing.save_narration(first, "The old bridge [i]shakes[/i].", known=[])
    writing.save_whisper(first, new_key(), to=[duel.bo.controller.key], text=WHISPER, replaces="")
    _correct(duel, duel.publish())
    roster.remove_fighter(ogre, duel.master, Departure.FLED, round_number=2)
    roster.adjust_fighter(duel.bo, duel.master, {"health": 3}, round_number=2, reason="a fall")
    shielded = duel.shield.spec["applies"][0]["condition"]
    for change in ({"conditions": {shielded: 2}}, {"lifted": [shielded]}):
        roster.adjust_fighter(duel.bo, duel.master, change, round_number=2)
    post_story(duel.scene, duel.master, Content("Rain begins."), key=new_key())
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="One more bolt.")
    duel.publish()
    duel.post(duel.ada, prose=SEALED)
    end_fight(duel.scene, duel.master, summary="Ада удержала мост.", winner="Ada")


def _correct(duel, result):
    round_ = duel.scene.rounds.get(number=1)
    [step] = result.document["declarations"][duel.ada.key]["steps"]
    decide(round_, duel.master, Decision(Scope.STEPS, step["id"], {"outcome": "hit", "damage": 5}))
    line = result.account[-1]
    edit = {"wording": HIDDEN_LINE, "is_hidden": True, "facts": line["text"], "replaces": ""}
    writing.edit_line(round_, line["key"], **edit)
    round_ = duel.scene.rounds.get(number=1)
    versions = {"version": round_.version, "manuscript_version": manuscript_of(round_).version}
    correct(round_, duel.master, "The bolt was charged.", **versions)


def _begin_rematch(first):
    scene = SceneFactory(
        campaign=first.campaign, title="Rematch", is_sealed=True, deadline_hours=48
    )
    post_story(scene, first.master, Content("A year later."), key=new_key())
    duel = Duel(first.campaign, first.master, first.bolt, first.shield, scene.key)
    sheets = first.ada.character, first.bo.character
    entrants = [Entrant(sheets[0], "red", (0, 0)), Entrant(sheets[1], "blue", (4, 0))]
    start_fight(scene, duel.master, entrants)
    duel.ada, duel.bo = duel.scene.fighters.all()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step, prose=SEALED)
    duel.close()
    ruled = {"outcome": "hit", "damage": 1}
    decide(duel.round, duel.master, Decision(Scope.STEPS, step["id"], ruled, reason=DESK[0]))
    writing.save_narration(duel.round, DESK[1], known=[])
    return duel
