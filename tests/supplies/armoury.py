"""A campaign with a pool and items, made as a master makes it, and its duel."""

from dataclasses import dataclass

from django.test import Client
from django.urls import reverse

from apps.campaigns.models import Campaign, Member
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from tests.factories import (
    AbilityFactory,
    CampaignFactory,
    CharacterFactory,
    MasterFactory,
    MemberFactory,
    SceneFactory,
)
from tests.fights import Duel
from tests.forms import fields_of

ABILITIES = {
    "slash": {"kind": "attack", "damage": 3, "needs": ["sword"]},
    "blast": {"kind": "attack", "damage": 2, "costs": {"mana": 6}},
    "drink": {"heal": 3, "range": 0, "consumes": {"potion": 1}},
}
ITEMS = {
    "sword": {"held": True, "abilities": ["slash"]},
    "buckler": {"held": True, "modifiers": {"armour": 1}},
    "torch": {"held": True},
    "potion": {"abilities": ["drink"]},
}


@dataclass
class Armoury:
    campaign: Campaign
    master: Member
    client: Client

    def url(self, name, *arguments):
        return reverse(name, args=[self.campaign.key, *arguments])

    def send(self, address, client=None, *, action="", **typed):
        """The page's form, with some fields typed over. False unticks one."""
        client = client or self.client
        data = fields_of(client.get(address), action) | typed
        return client.post(
            address, {name: each for name, each in data.items() if each is not False}
        )

    def sheet(self, name):
        return self.campaign.characters.get(name=name)

    def duel(self, **settings):
        scene = SceneFactory(campaign=self.campaign, **settings)
        ada, bo = self.sheet("Ada"), self.sheet("Bo")
        start_fight(scene, self.master, [Entrant(ada, "red", (0, 0)), Entrant(bo, "blue", (1, 0))])
        return Duel(self.campaign, self.master, None, None, scene.key, *scene.fighters.all())


def make_armoury(client_of):
    """Ada has 10 mana, a sword in hand and two potions. Bo has nothing."""
    campaign = CampaignFactory(system="turns", options={"pools": {"mana": {}}})
    campaign.stats.create(key="mana", name="Mana")
    for key, spec in ABILITIES.items():
        name, is_common = key.title(), key == "blast"
        AbilityFactory(campaign=campaign, key=key, name=name, spec=spec, is_common=is_common)
    for key, spec in ITEMS.items():
        campaign.items.create(key=key, name=key.title(), spec=spec)
    sheet = {"stats": {"mana": 10}, "items": {"sword": 1, "potion": 2}, "in_hand": ["sword"]}
    CharacterFactory(campaign=campaign, name="Ada", owner=MemberFactory(campaign=campaign), **sheet)
    CharacterFactory(campaign=campaign, name="Bo", owner=MemberFactory(campaign=campaign))
    master = MasterFactory(campaign=campaign)
    return Armoury(campaign, master, client_of(master))


def step(use, target=None):
    return {"id": use, "use": use, **({"target": target.key} if target else {})}
