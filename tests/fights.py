"""A small running fight, made through the real services, for tests of everything above scenes."""

from dataclasses import dataclass

from apps.campaigns.models import Ability, Campaign, Member
from apps.common.keys import new_key
from apps.posts.services.actions import post_action
from apps.posts.services.content import Content
from apps.resolution.services.closing import close_round
from apps.resolution.services.publishing import manuscript_of, publish
from apps.scenes.models import Fighter, Scene
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from apps.scenes.services.roster import add_fighters
from apps.scenes.viewer import Viewer
from tests.factories import (
    AbilityFactory,
    CampaignFactory,
    CharacterFactory,
    ConditionFactory,
    MasterFactory,
    MemberFactory,
    SceneFactory,
)


@dataclass
class Duel:
    """Ada (red) and Bo (blue), 10 m apart with 10 health each. A bolt hits for 4."""

    campaign: Campaign
    master: Member
    bolt: Ability
    shield: Ability
    scene_key: str
    ada: Fighter = None
    bo: Fighter = None

    @property
    def scene(self):
        """Read afresh, as a new request would."""
        return Scene.objects.get(key=self.scene_key)

    @property
    def round(self):
        return self.scene.current_round

    def viewer(self, member):
        return Viewer(member, self.scene)

    def health(self, fighter):
        return self.round.opening[fighter.key]["health"]

    def add_npc(self, name, *, side="green", at=(5, 5), is_covert=False, copies=1, **sheet):
        """Returns the first copy."""
        character = CharacterFactory(campaign=self.campaign, name=name, is_npc=True, **sheet)
        key = new_key()
        entrant = Entrant(character, side, at, copies, is_covert)
        add_fighters(self.scene, self.master, entrant, key=key)
        return self.scene.fighters.get(key=key)

    def bolt_at(self, target):
        return {"id": new_key(), "use": self.bolt.key, "target": target.key}

    def post(self, fighter, *steps, prose="Words.", private_note="", by=None, **declaration):
        """Post for the fighter, or edit its post. With no steps it is a pass."""
        fighter = self.scene.fighters.get(pk=fighter.pk)
        if steps:
            declaration["steps"] = list(steps)
        earlier = self.round.posts.filter(fighter=fighter).first()
        return post_action(
            fighter,
            by or fighter.controller or self.master,
            Content(prose, private_note, declaration),
            round_number=self.round.number,
            version=earlier.version if earlier else 0,
        )

    def close(self):
        close_round(self.scene, self.master, round_number=self.round.number)

    def publish(self):
        self.close()
        round_ = self.round
        written = manuscript_of(round_).version
        return publish(round_, self.master, version=round_.version, manuscript_version=written)


def make_duel(system="timeline", *, campaign=None, **scene_settings):
    campaign = campaign or CampaignFactory(system=system)
    shielded = ConditionFactory(campaign=campaign, name="Shielded", spec={"blocks": True})
    bolt = {"kind": "attack", "cost": 2, "time": 0.5, "flight_speed": 20, "damage": 4}
    shield = {"time": 0.25, "applies": [{"condition": shielded.key, "rounds": 1}]}
    scene = SceneFactory(campaign=campaign, **scene_settings)
    duel = Duel(
        campaign=campaign,
        master=MasterFactory(campaign=campaign),
        bolt=AbilityFactory(campaign=campaign, name="Bolt", spec=bolt, is_common=True),
        shield=AbilityFactory(campaign=campaign, name="Shield", spec=shield, is_common=True),
        scene_key=scene.key,
    )
    ada, bo = (
        CharacterFactory(campaign=campaign, name=name, owner=MemberFactory(campaign=campaign))
        for name in ("Ada", "Bo")
    )
    start_fight(scene, duel.master, [Entrant(ada, "red", (0, 0)), Entrant(bo, "blue", (10, 0))])
    duel.ada, duel.bo = duel.scene.fighters.all()
    return duel
