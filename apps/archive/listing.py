"""Fights in brief, for lists: the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import pgettext

from apps.archive.viewers import viewers_of
from apps.campaigns.models import Campaign, Member
from apps.characters.models import Character
from apps.engine.state import is_down
from apps.pictures.faces import Face
from apps.scenes.models import Departure, Fighter, Round, Scene, SceneState, Side
from apps.scenes.sight import see_states
from apps.scenes.viewer import Viewer, side_name


@dataclass(frozen=True)
class Party:
    side: str
    name: str
    faces: list[Face]

    @property
    def fighters(self) -> list[str]:
        return [face.name for face in self.faces]


@dataclass(frozen=True)
class Brief:
    scene: Scene
    rounds_played: int
    parties: list[Party]


@dataclass(frozen=True)
class Fate:
    """How a fighter's fight ended. It is empty if the viewer lost sight of the fighter."""

    text: str = ""
    is_standing: bool = False
    is_down: bool = False


@dataclass(frozen=True)
class Appearance:
    fight: Brief
    fates: list[tuple[str, Fate]]


def finished_scenes(campaign: Campaign) -> QuerySet[Scene]:
    return campaign.scenes.filter(state=SceneState.FINISHED).order_by("-finished_at", "-pk")


def briefs(member: Member, scenes: Iterable[Scene]) -> list[Brief]:
    viewers = viewers_of(member, scenes)
    rounds = _rounds_by_scene(viewers)
    return [_brief(viewer, rounds[pk]) for pk, viewer in viewers.items()]


def brief_of(viewer: Viewer) -> Brief:
    return _brief(viewer, _rounds_by_scene([viewer.scene.pk])[viewer.scene.pk])


def record_of(member: Member, character: Character) -> list[Appearance]:
    """The finished fights in which the member could see the character."""
    scenes = finished_scenes(member.campaign).filter(pk__in=character.fighters.values("scene"))
    with_endings = scenes.select_related("current_round")
    viewers = viewers_of(member, with_endings)
    rounds = _rounds_by_scene(viewers)
    appearances = []
    for pk, viewer in viewers.items():
        fates = [
            (fighter.name, _fate(viewer, fighter, rounds[pk]))
            for fighter in _ever_seen(viewer, rounds[pk])
            if fighter.character_id == character.pk
        ]
        if fates:
            appearances.append(Appearance(_brief(viewer, rounds[pk]), fates))
    return appearances


def ever_seen_by(viewers: list[Viewer]) -> list[Fighter]:
    """The fighters that each viewer could see in some round of their scene."""
    rounds = _rounds_by_scene(viewer.scene.pk for viewer in viewers)
    return [each for viewer in viewers for each in _ever_seen(viewer, rounds[viewer.scene.pk])]


def _rounds_by_scene(scene_ids: Iterable[int]) -> dict[int, list[Round]]:
    by_scene = defaultdict(list)
    rounds = Round.objects.filter(scene_id__in=list(scene_ids)).order_by("number")
    for round_ in rounds.only("scene_id", "state", "order", "covert"):
        by_scene[round_.scene_id].append(round_)
    return by_scene


def _ever_seen(viewer: Viewer, rounds: list[Round]) -> list[Fighter]:
    seen = {fighter.key for round_ in rounds for fighter in viewer.fighters_in(round_)}
    return [fighter for key, fighter in viewer.fighters.items() if key in seen]


def _brief(viewer: Viewer, rounds: list[Round]) -> Brief:
    faces = defaultdict(list)
    for fighter in _ever_seen(viewer, rounds):
        side = _side_last_seen(viewer, fighter, rounds)
        faces[side].append(viewer.face(fighter.name, fighter.character, side))
    parties = [
        Party(side, side_name(viewer.scene, side), faces[side])
        for side in Side.values
        if side in faces
    ]
    return Brief(viewer.scene, sum(round_.is_published for round_ in rounds), parties)


def _side_last_seen(viewer: Viewer, fighter: Fighter, rounds: list[Round]) -> str:
    """One who slipped out of sight may have changed sides since. Only that costs a query."""
    if viewer.sees(fighter.key, rounds[-1]):
        return fighter.side
    in_view = [round_ for round_ in rounds if fighter in viewer.fighters_in(round_)]
    return fighter.side_in(in_view[-1])


def _fate(viewer: Viewer, fighter: Fighter, rounds: list[Round]) -> Fate:
    if fighter.departure:
        absences = (round_ for round_ in rounds if fighter.key not in round_.order)
        was_seen_leaving = all(viewer.sees(fighter.key, round_) for round_ in absences)
        return Fate(str(Departure(fighter.departure).label)) if was_seen_leaving else Fate()
    last = viewer.scene.current_round
    if last is None or fighter.key not in see_states(viewer, last, last.states):
        return Fate()
    if is_down(last.states[fighter.key], last.book.definitions):
        return Fate(pgettext("health", "down"), is_down=True)
    return Fate(pgettext("end of a fight", "still standing"), is_standing=True)
