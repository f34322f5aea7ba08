"""A covert fighter leaves no trace at all: not in a count, an order, a gap or a drawing's scale."""

import difflib
import re

import pytest

from apps.campaigns.models import Campaign
from apps.resolution.models import Scope
from apps.resolution.services.closing import send_back
from apps.scenes.models import Departure
from apps.scenes.services import roster
from tests.factories import CharacterFactory, SceneFactory
from tests.fights import Duel
from tests.guards.markers import COVERT_KEY
from tests.guards.plays import other, rule
from tests.guards.reading import scene_urls
from tests.guards.visiting import undone

# A book's id, a poll's digest, keys and times.
RANDOM = re.compile(
    r"(?<=uuid:)[\w-]+|(?<=phase=)\w+|(?<=setting=)\w+|\b[a-z2-7]{12}\b|\d\d:\d\d(:[\d.]+)?"
)
COMPOSER_ROW = re.compile(r'name="steps" value="(\w+)"')


def without_chance(text):
    for token in COMPOSER_ROW.findall(text):
        text = text.replace(token, "row")
    return RANDOM.sub("key", text)


class Ambush:
    """One fight, played through the master's forms with a covert adder and goblin or without."""

    def __init__(self, world, visitors, addresses, *, has_lurker):
        self.visitors, self.addresses, self.has_lurker = visitors, addresses, has_lurker
        first = world.fight
        self.adder, self.goblin, self.wolf = (
            CharacterFactory(campaign=world.campaign, name=name, is_npc=True)
            for name in ("Adder", "Goblin", "Wolf")
        )
        scene = SceneFactory(campaign=world.campaign, title="Ambush", posts_in_turn=True)
        self.duel = Duel(world.campaign, first.master, first.bolt, first.shield, scene.key)
        self.ada, self.bo = first.ada.character, first.bo.character
        self.lurker = None

    def url(self, name):
        return self.addresses[name].url(scene_key=self.duel.scene_key)

    def send(self, name, data):
        assert self.visitors.post("master", self.url(name), data).status == 302

    def play(self):
        """Gives the player's pages after each turn of events."""
        for act in (self.begin, self.first_round, self.second_round, self.end):
            act()
            yield from self.pages(act.__name__)

    def begin(self):
        line_up = {f"{self.adder.key}-is_covert": "on"}
        sides = {self.ada: "red", self.bo: "blue", self.wolf: "blue"}
        for sheet, side in (sides | ({self.adder: "blue"} if self.has_lurker else {})).items():
            line_up |= {f"{sheet.key}-takes_part": "on", f"{sheet.key}-side": side}
        self.send("fight_start", line_up)
        self.duel.ada, self.duel.bo = self.duel.scene.fighters.filter(is_npc=False)
        goblin = {"character": self.goblin.key, "side": "blue"}
        if self.has_lurker:
            self.send("roster_add", goblin | {"is_covert": "on", "x": "-60", "y": "45"})
            self.lurker = self.duel.scene.fighters.last()
            self.put_lurker_first()
        self.send("roster_add", goblin)

    def put_lurker_first(self):
        round_ = self.duel.round
        order = sorted(round_.order, key=lambda key: key != self.lurker.key)
        if round_.scene.has_turns:
            self.send("roster_order", {"order": " ".join(order), "round_number": round_.number})

    def first_round(self):
        duel = self.duel
        if self.lurker:
            self.creep()
            rule(duel, Scope.FIGHTERS, self.lurker.key, "Deep cover", modifiers={"evasion": 2})
            rule(duel, Scope.FIGHTERS, self.lurker.key, **{"after.health": 7})
        duel.post(duel.ada, duel.bolt_at(duel.bo) | {"id": "first"})
        # Not at the same instant, when random keys would decide which is told first.
        pause = [] if duel.scene.has_turns else [{"id": "pause", "use": "wait", "seconds": 0.7}]
        duel.post(duel.bo, *pause, duel.bolt_at(duel.ada) | {"id": "second"})
        duel.publish()

    def creep(self):
        duel, shield = self.duel, {"id": "cover", "use": self.duel.shield.key}
        if duel.scene.has_turns:
            duel.post(self.lurker, {"id": "creep", "use": "walk", "to": [-55, 40]}, shield)
        else:
            wait = {"id": "linger", "use": "wait", "seconds": 2}
            duel.post(self.lurker, wait, shield, movement={"to": [-55, 40]})

    def second_round(self):
        duel = self.duel
        if self.lurker:
            duel.post(self.lurker, other("It listens."))
            send_back(self.lurker, duel.master, "Quieter.", round_number=2)
            roster.adjust_fighter(self.lurker, duel.master, {"health": 3}, round_number=2)
        duel.post(duel.bo, prose="Bo waits.")

    def end(self):
        duel = self.duel
        duel.publish()
        if self.lurker:
            roster.remove_fighter(self.lurker, duel.master, Departure.FLED, round_number=3)
        self.send("fight_end", {})

    def pages(self, act):
        scene = self.duel.scene
        urls = [self.addresses[name].url() for name in ("home", "campaign", "notices")]
        urls += [self.url("scene"), self.url("first_unread")]
        if scene.is_finished:
            urls += [self.addresses[name].url() for name in ("archive", "character_record")]
            urls += scene_urls(self.addresses, scene)
        for url in urls:
            page = self.visitors.get("player", url).whole
            yield without_chance(f"{act} {url}"), without_chance(page)


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_a_players_pages_are_the_same_with_a_covert_fighter_as_without(
    world, visitors, addresses, system
):
    Campaign.objects.update(system=system)

    def pages(has_lurker):
        with undone():
            return dict(Ambush(world, visitors, addresses, has_lurker=has_lurker).play())

    without, haunted = pages(False), pages(True)

    assert "Goblin" in without["begin /scenes/key/"]
    assert list(haunted) == list(without)
    differences = {
        f"{place}: {line}"
        for place in without
        for line in difflib.unified_diff(
            without[place].split("\n"), haunted[place].split("\n"), n=0
        )
        if not line.startswith(("@@", "---", "+++"))
    }
    assert not differences, "\n".join(sorted(differences))


def test_only_what_a_player_can_see_makes_their_page_refresh(world, visitors, addresses):
    fight, poll = world.fight, addresses["scene_poll"].url()

    def refreshes(act, key):
        with undone():
            stamp = fight.scene.stamp
            act(fight.scene.fighters.get(key=key))
            return visitors.get("rival", poll, data={"stamp": stamp}).status == 200

    acts = [
        lambda each: fight.post(each, prose="Something else."),
        lambda each: send_back(each, fight.master, "Again.", round_number=3),
        lambda each: roster.adjust_fighter(each, fight.master, {"health": 1}, round_number=3),
        lambda each: roster.remove_fighter(each, fight.master, Departure.FLED, round_number=3),
        lambda each: fight.add_npc("Another", is_covert=each.key == COVERT_KEY),
    ]

    assert not any(refreshes(act, COVERT_KEY) for act in acts)
    assert all(refreshes(act, fight.ada.key) for act in acts)
    assert refreshes(
        lambda each: roster.adjust_fighter(each, fight.master, {"covert": False}, round_number=3),
        COVERT_KEY,
    )
