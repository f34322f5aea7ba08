"""The map of a fight, round by round."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from apps.engine.events import PathTravelled
from apps.posts.thread import RoundRows
from apps.reports.maps import Ground, frame_around, map_of
from apps.scenes.models import Result, Round
from apps.scenes.sight import SeenFighter, see_fighters, see_states, seen_to_the_end, sees_pictures
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class Frame:
    title: str
    # Empty where the thread hides the round's map from this viewer.
    map: SafeString
    fighters: list[SeenFighter]


@dataclass(frozen=True)
class _Moment:
    title: str
    ground: Ground | None
    fighters: list[SeenFighter]


def replay(viewer: Viewer, rounds: list[RoundRows]) -> list[Frame]:
    """Where everyone stood as the first of these rounds opened, and after each that was played."""
    results = [rows.result for rows in rounds if rows.result]
    if not (results and viewer.scene.rule_system.has("ground")):
        return []
    stored = Result.objects.filter(pk__in=[result.pk for result in results])
    outcomes = dict(stored.values_list("pk", "outcome"))
    for result in results:
        result.outcome = outcomes[result.pk]
    moments = [_before(viewer, results[0].round), *(_after(viewer, each) for each in results)]
    # One scale and origin for all, so that only those who moved seem to.
    shared = frame_around([each.ground for each in moments if each.ground])
    return [
        Frame(
            each.title, map_of(each.ground, shared) if each.ground else SafeString(), each.fighters
        )
        for each in moments
    ]


def _before(viewer: Viewer, round_: Round) -> _Moment:
    return _Moment(
        _("Before round %(number)s") % {"number": round_.number},
        Ground.of(see_states(viewer, round_, round_.states), viewer.names_in(round_)),
        see_fighters(viewer, round_, round_.states),
    )


def _after(viewer: Viewer, result: Result) -> _Moment:
    ground = None
    if sees_pictures(viewer, result):
        states = see_states(viewer, result.round, result.states)
        ground = Ground.of(states, seen_to_the_end(viewer, result), result.events_of(PathTravelled))
    return _Moment(
        _("After round %(number)s") % {"number": result.round.number},
        ground,
        see_fighters(viewer, result.round, result.states),
    )
