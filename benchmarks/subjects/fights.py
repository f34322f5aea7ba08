"""Campaigns and fights, made and played through the real services."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from django.db.models import F

from apps.accounts.models import User
from apps.campaigns.models import Campaign, Member, Role, System
from apps.characters.models import Character
from apps.common.keys import new_key
from apps.common.types import Json
from apps.posts.services.actions import Order, post_orders
from apps.posts.services.content import Content
from apps.resolution.services.closing import close_round
from apps.resolution.services.publishing import publish
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from benchmarks.prose import prose
from benchmarks.subjects.rounds import ABILITIES, CONDITIONS, STATS, declaration, place, side


def found_campaign(players: int, system: str = System.TIMELINE) -> tuple[Member, list[Character]]:
    """Its master, and a character for each player."""
    campaign = Campaign.objects.create(name="The Arena", system=system, language="en")
    for key, spec in CONDITIONS.items():
        campaign.conditions.create(key=key, name=key.title(), spec=spec)
    for key, spec in ABILITIES.items():
        campaign.abilities.create(key=key, name=key.title(), spec=spec, is_common=True)
    characters = [
        campaign.characters.create(
            name=f"Fighter {number}",
            owner=_member(campaign, Role.PLAYER),
            stats=STATS | {"accuracy": 2 + number % 3},
            is_approved=True,
        )
        for number in range(players)
    ]
    return _member(campaign, Role.MASTER), characters


def _member(campaign: Campaign, role: Role) -> Member:
    user = User.objects.create(username=new_key())
    return campaign.members.create(user=user, name=user.username, role=role)


@dataclass
class Fight:
    master: Member
    scene: Scene
    attacks: int = 1
    post_numbers: Iterator[int] = field(default_factory=count)

    @classmethod
    def set_by(cls, master: Member, attacks: int = 1) -> "Fight":
        return cls(master, master.campaign.scenes.create(title="The bridge"), attacks)

    @property
    def round(self) -> Round:
        return self.scene.rounds.latest("number")

    @property
    def fighters(self) -> list[Fighter]:
        return list(self.scene.fighters.select_related("controller__user"))

    def start(self, characters: Sequence[Character]) -> "Fight":
        entrants = [Entrant(each, side(seat), place(seat)) for seat, each in enumerate(characters)]
        start_fight(self.scene, self.master, entrants)
        return self

    def next_post(self, declared: Json | None = None) -> Content:
        return Content(prose(next(self.post_numbers)), declaration=declared)

    def fit(self, declared: Json) -> Json:
        """Turns has no movement or responses."""
        has_clock = self.scene.rule_system.has("clock")
        return declared if has_clock else {"steps": declared["steps"]}

    def post(self, posts: int | None = None) -> None:
        """For the first so many fighters, or for all."""
        fighters, number = self.fighters, self.round.number
        keys = [fighter.key for fighter in fighters]
        orders = [
            Order(fighter, self.next_post(self.fit(declaration(keys, seat, self.attacks, number))))
            for seat, fighter in enumerate(fighters[:posts])
        ]
        # In one go, which is quicker, and then marked as the players' own.
        post_orders(self.scene, self.master, orders, round_number=number)
        self.round.posts.update(entered_by=F("author"))

    def close(self) -> None:
        close_round(self.scene, self.master, round_number=self.round.number)

    def play(self, rounds: int, posts: int | None = None) -> None:
        for _round in range(rounds):
            self.post(posts)
            self.close()
            closed = self.round
            publish(closed, self.master, version=closed.version, manuscript_version=0)
