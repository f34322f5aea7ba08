"""What a form adds to a map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from apps.reports.terrain import Point


@dataclass(frozen=True)
class Ring:
    """How far an action reaches or, if `is_area`, the ground that it covers."""

    centre: Point
    radius: float
    is_area: bool = False


@dataclass(frozen=True)
class Handle:
    """Lets a token or a landmark be dragged. The form's `row` holds the point `at`."""

    row: str
    at: Point


@dataclass(frozen=True)
class Overlay:
    is_pickable: bool = False
    picked: Point | None = None
    rings: Sequence[Ring] = ()
    # By fighter's key, and by landmark's name.
    token_handles: Mapping[str, Handle] = field(default_factory=dict)
    landmark_handles: Mapping[str, Handle] = field(default_factory=dict)
    # It takes a page's whole column.
    is_large: bool = False


NO_OVERLAY = Overlay()
