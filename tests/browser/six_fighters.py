"""A Russian fight of six with long names, for judging how a page looks.

Two have portraits, two have monograms, and two are numbered copies. Round 1 is published, and in
round 2 all but the first have posted.
"""

from dataclasses import dataclass

from apps.campaigns.models import Member
from apps.campaigns.services import create_campaign
from apps.campaigns.starter import install_starter_library
from apps.characters.services import create_character
from apps.common.keys import new_key
from apps.home.samples.staging import drawing
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from apps.reports.terrain import Landmark, Terrain
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from tests.factories import MemberFactory, SceneFactory, UserFactory
from tests.fights import Duel
from tests.maps import lay_out

DESCRIPTION = (
    "[i]Осень 1811 года.[/i] Река встала раньше срока, и по ночам с того берега слышен колокол "
    "давно затонувшей церкви.\n\nПишем [b]раз в два дня[/b], от третьего лица."
)
PROLOGUE = "Туман лежит на воде. На середине моста кто-то зажигает фонарь, и доски отзываются."
PAST = "Четыре года в столичной академии кончились одной дуэлью. С тех пор — только дороги."
PROSE = [
    "Она не стала ждать, пока туман рассеется. Перчатка упала на мокрые доски, и воздух над "
    "ладонью задрожал, как над свечой.\n\n— Дорогу, сударь. Второй раз просить не стану.",
    "— Мост казённый, а вот река моя, — усмехнулся он и шагнул вперёд, не опуская фонаря.",
    "Где-то внизу плеснуло. Оставалось сосчитать до трёх и надеяться, что перила выдержат.",
]
# Name, player, portrait, side and place.
CAST = [
    ("Аполлинария Вержбицкая-Трубецкая", "Полынь", "ada", "red", (0, 0)),
    ("Святополк Иннокентьевич Долохов", "старый_ворон", "bo", "blue", (10, 0)),
    ("Евпраксия Преображенская", "Мирослава Тихая", None, "red", (-2, 4)),
    ("Константин фон Розенкранц", "kostya1987", None, "red", (1, -4)),
    ("Утопленник-перевозчик", None, "skeleton", "blue", (12, 4)),
]
LANDMARKS = {"Фонарь": (5, 2), "Лодка перевозчика": (7, -7.5), "Старый дуб": (-9, 6)}
RIVER = Terrain(
    width=36,
    depth=24,
    cell=3,
    landmarks=[Landmark(name=name, at=at) for name, at in LANDMARKS.items()],
)


@dataclass
class SixFighters(Duel):
    """`ada` and `bo` are the first two."""

    @property
    def player(self) -> Member:
        return self.ada.controller

    def post_for(self, fighters):
        for number, fighter in enumerate(fighters):
            target = self.bo if fighter.side == "red" else self.ada
            steps = [self.bolt_at(target)] if number < 3 else []
            self.post(fighter, *steps, prose=PROSE[number % len(PROSE)])


def make_six_fighters(system="timeline"):
    master = create_campaign(
        UserFactory(username="Рассказчица", language="ru"),
        name="Хроники Калиновой переправы",
        description=DESCRIPTION,
        system=system,
        language="ru",
    )
    campaign = master.campaign
    campaign.picture_slot.upload(drawing("bridge"))
    library = install_starter_library(campaign)
    attack = library["bolt" if system == "timeline" else "flame"]
    entrants = [_entrant(campaign, attack, *row) for row in CAST]
    scene = SceneFactory(campaign=campaign, title="Засада на Калиновом мосту")
    lay_out(scene, RIVER, picture=True)
    post_story(scene, master, Content(PROLOGUE), key=new_key())
    start_fight(scene, master, entrants)
    fight = SixFighters(campaign, master, attack, library.get("shield"), scene.key)
    fighters = list(fight.scene.fighters.all())
    fight.ada, fight.bo = fighters[:2]
    fight.post_for(fighters)
    fight.publish()
    fight.post_for(fighters[1:])
    return fight


def _entrant(campaign, attack, name, player, portrait, side, at):
    user = player and UserFactory(language="ru")
    character = create_character(
        campaign,
        name=name,
        description=PAST,
        stats={"max_health": 20, "accuracy": 4, "evasion": 3},
        abilities=[attack],
        owner=player and MemberFactory(campaign=campaign, name=player, user=user),
        is_npc=not player,
    )
    if portrait:
        character.portrait_slot.upload(drawing(portrait))
    return Entrant(character, side, at, 1 if player else 2)
