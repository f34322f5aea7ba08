"""A point in words: its landmark and its cell come before its coordinates.

A landmark's name stands in quotation marks, where no language needs to decline it.
"""

from apps.reports import phrases
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.terrain import Point

# As many as a distance has, since the short form is read back from these words.
_PLACES_OF_A_GOAL = 2


def position(at: Point, names: Names) -> str:
    """Where someone is: by “Gate”, C4 (12, 3)."""
    return _located(beside(at, names), at, names)


def beside(at: Point, names: Names) -> str:
    """The landmark alone, if there is one near: by “Gate”."""
    near = names.terrain.landmark_near(at)
    return _("by “%(landmark)s”") % {"landmark": near.name} if near else ""


def goal(at: Point, names: Names) -> str:
    """Where someone aims, to follow "to": “Gate”, C4 (12, 3)."""
    near = names.terrain.landmark_near(at)
    landmark = _("near “%(landmark)s”") % {"landmark": near.name} if near else ""
    if there := names.terrain.landmark_at(at):
        landmark = phrases.quoted(there.name)
    return _located(landmark, at, names, _PLACES_OF_A_GOAL)


def _located(landmark: str, at: Point, names: Names, places: int = 1) -> str:
    named = phrases.listed([landmark, names.terrain.cell_at(at)])
    return f"{named} {phrases.point(at, places)}".lstrip()
