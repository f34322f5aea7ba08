"""A point in words: its landmark and its cell come before its coordinates.

A landmark's name stands in quotation marks, where no language needs to decline it.
"""

from apps.reports import phrases
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.terrain import Point


def position(at: Point, names: Names) -> str:
    """Where someone is: by “Gate”, C4 (12, 3)."""
    near = names.terrain.landmark_near(at)
    return _located(_("by “%(landmark)s”") % {"landmark": near.name} if near else "", at, names)


def goal(at: Point, names: Names) -> str:
    """Where someone aims, to follow "to": “Gate”, C4 (12, 3)."""
    if landmark := names.terrain.landmark_at(at):
        return _located(phrases.quoted(landmark.name), at, names)
    near = names.terrain.landmark_near(at)
    return _located(_("near “%(landmark)s”") % {"landmark": near.name} if near else "", at, names)


def _located(landmark: str, at: Point, names: Names) -> str:
    named = phrases.listed([landmark, names.terrain.cell_at(at)])
    return f"{named} {phrases.point(at)}".lstrip()
