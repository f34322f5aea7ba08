"""Who is looking at a scene, and what they may know of it.

Pages, fragments, charts, search and exports all ask a `Viewer`, and never decide for themselves.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any
from urllib.parse import urlsplit

from django.utils.functional import cached_property

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.characters.portraits import portrait_of
from apps.engine.document import Fighter as State
from apps.pictures.faces import Face
from apps.reports.names import Names
from apps.scenes.attacks import Attacks, posted_attacks
from apps.scenes.models import Fighter, Round, Scene, Side
from apps.scenes.selectors import fighters_of

States = dict[str, State]


@dataclass(frozen=True)
class Viewer:
    member: Member
    scene: Scene
    # A master is looking through this member's eyes, and can't act as them.
    is_preview: bool = False
    # Of the link by which a shared fight is read. It opens the fight's pictures too.
    share_token: str = ""

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        """Everyone who ever took part, the covert included. Show only `fighters_in` a round."""
        return fighters_of(self.scene)

    def fighter_by_id(self, fighter_id: int | None) -> Fighter | None:
        return self._fighters_by_id.get(fighter_id) if fighter_id else None

    @cached_property
    def _fighters_by_id(self) -> dict[int, Fighter]:
        return {fighter.pk: fighter for fighter in self.fighters.values()}

    @property
    def is_master(self) -> bool:
        return self.member.is_master

    @property
    def can_write(self) -> bool:
        return self.member.can_write and not self.is_preview

    @property
    def query(self) -> str:
        """What a link needs for a preview to go on."""
        return f"?as={self.member.key}" if self.is_preview else ""

    def onward(self, url: str) -> str:
        """A redirect's address, at which a preview goes on."""
        if not self.is_preview:
            return url
        parts = urlsplit(url)
        query = "&".join(filter(None, [parts.query, f"as={self.member.key}"]))
        return parts._replace(query=query).geturl()

    def is_member(self, member_id: int | None) -> bool:
        return member_id is not None and member_id == self.member.pk

    def commands(self, fighter: Fighter) -> bool:
        """Whether the fighter is the viewer's own, as every fighter is a master's."""
        return self.is_master or self.is_member(fighter.controller_id)

    def sees(self, fighter_key: str, round_: Round) -> bool:
        """Whether the viewer may know of the fighter in that round. The unknown is invisible."""
        if fighter_key in round_.order and fighter_key not in round_.covert:
            return True
        fighter = self.fighters.get(fighter_key)
        return fighter is not None and (self.commands(fighter) or self._saw_leave(fighter, round_))

    def _saw_leave(self, fighter: Fighter, round_: Round) -> bool:
        if not fighter.departure or fighter.key in round_.covert:
            return False
        # To a round before it joined, only the newest round tells that it left unseen.
        newest = round_ if round_.pk == self.scene.current_round_id else self.scene.current_round
        return newest is not None and fighter.key not in newest.covert

    def sees_stats(self, fighter: Fighter) -> bool:
        return self.scene.shows_stats or self.commands(fighter)

    def sees_health(self, fighter: Fighter) -> bool:
        return self.scene.shows_health or self.commands(fighter)

    def sees_pools(self, fighter: Fighter) -> bool:
        return self.sees_workings("pools") or self.commands(fighter)

    def sees_items(self, fighter: Fighter) -> bool:
        return self.sees_workings("items") or self.commands(fighter)

    @property
    def sees_numbers(self) -> bool:
        return self.scene.shows_numbers or self.is_master

    def sees_workings(self, reveals: str) -> bool:
        """Whether to show a "why" that gives away that, or nothing if it is empty."""
        return self.is_master or self._workings_shown[reveals]

    @cached_property
    def _workings_shown(self) -> dict[str, bool]:
        return {
            "": True,
            "numbers": self.scene.shows_numbers,
            "stats": self.scene.shows_numbers and self.scene.shows_stats,
            "health": self.scene.shows_health,
            "pools": self.scene.shows("pools"),
            "items": self.scene.shows("items"),
        }

    def fighters_in(self, round_: Round) -> list[Fighter]:
        """The fighters that the viewer can see in a round, in its order."""
        return [self.fighters[key] for key in round_.order if self.sees(key, round_)]

    def face(self, name: str, character: Character | None, side: str = "") -> Face:
        return Face(name, portrait_of(character, self.share_token), side)

    @cached_property
    def names_in(self) -> Callable[[Round], Names]:
        """Each round's are gathered once, however many posts need them."""
        return cache(self._names_in)

    def _names_in(self, round_: Round) -> Names:
        departed = {
            key: fighter.name
            for key, fighter in self.fighters.items()
            if fighter.departure and self.sees(key, round_)
        }
        names = names_of(self.fighters_in(round_), round_, self.share_token)
        return replace(names, departed=departed, attacks=partial(self.attacks_in, round_))

    @cached_property
    def openings(self) -> list[tuple[States, States]]:
        """Those that `apps.scenes.sight` has shown so far, each as it is and as it is seen."""
        return []

    @cached_property
    def attacks_in(self) -> Callable[[Round], Attacks]:
        """Each round's are read once, however many posts answer them."""
        return cache(posted_attacks)

    @cached_property
    def rolls_by_text(self) -> dict[str, list[Any]]:
        """Those that `apps.rolls.sight`, a layer above, has read so far. Secret ones included."""
        return {}


def names_of(fighters: list[Fighter], round_: Round, share_token: str = "") -> Names:
    return Names(
        fighters={fighter.key: fighter.name for fighter in fighters},
        book=round_.book,
        sides={fighter.key: fighter.side_in(round_) for fighter in fighters},
        portraits={each.key: portrait_of(each.character, share_token) for each in fighters},
        terrain=round_.scene.terrain,
        backdrop=round_.scene.backdrop(share_token),
        attacks=cache(partial(posted_attacks, round_)),
    )


def side_name(scene: Scene, side: str) -> str:
    return str(scene.side_names.get(side) or Side(side).label)
