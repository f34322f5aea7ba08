"""The map of a fight, round by round."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from apps.common.types import Json
from apps.posts.thread import RoundRows
from apps.reports.maps import battle_map
from apps.scenes.models import Result, Round
from apps.scenes.sight import SeenFighter, see_fighters, see_states, seen_to_the_end, sees_pictures
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class Frame:
    title: str
    map: SafeString
    fighters: list[SeenFighter]


def replay(viewer: Viewer, rounds: list[RoundRows]) -> list[Frame]:
    """Where everyone stood as the first of these rounds opened, and after each that was played."""
    results = [rows.result for rows in rounds if rows.result]
    if not results:
        return []
    stored = Result.objects.filter(pk__in=[result.pk for result in results])
    outcomes = dict(stored.values_list("pk", "outcome"))
    return [
        _before(viewer, results[0].round),
        *(_after(viewer, result, outcomes[result.pk]) for result in results),
    ]


def _before(viewer: Viewer, round_: Round) -> Frame:
    return Frame(
        _("Before round %(number)s") % {"number": round_.number},
        battle_map(see_states(viewer, round_, round_.opening), viewer.names_in(round_)),
        see_fighters(viewer, round_, round_.opening),
    )


def _after(viewer: Viewer, result: Result, outcome: Json) -> Frame:
    states = see_states(viewer, result.round, result.closing)
    shows_paths = sees_pictures(viewer, result)
    return Frame(
        _("After round %(number)s") % {"number": result.round.number},
        battle_map(
            states, seen_to_the_end(viewer, result), outcome=outcome if shows_paths else None
        ),
        see_fighters(viewer, result.round, result.closing),
    )
