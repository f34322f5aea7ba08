"""The fighters' positions as a map, with a key that is also its text equivalent."""

from collections.abc import Mapping

from django.utils.safestring import SafeString

from apps.common.types import Json
from apps.engine import Outcome
from apps.engine.document import Fighter
from apps.engine.events import Event, PathTravelled, read_events
from apps.reports.drawing import element
from apps.reports.language import one_language
from apps.reports.maps import svg
from apps.reports.maps.frame import Frame
from apps.reports.maps.ground import Ground, frame_around
from apps.reports.maps.layout import lay_out, whereabouts
from apps.reports.maps.overlay import NO_OVERLAY, Handle, Overlay, Ring
from apps.reports.maps.svg import MARKER
from apps.reports.names import Names

__all__ = ["MARKER", "Ground", "Handle", "Overlay", "Ring", "battle_map", "frame_around", "map_of"]


def battle_map(
    states: Mapping[str, Fighter | Json],
    names: Names,
    *,
    outcome: Outcome | Json | None = None,
    pickable: bool = False,
) -> SafeString:
    """Draw the fighters that `names` has, where `states` puts them, and the outcome's paths."""
    events = outcome.events if isinstance(outcome, Outcome) else _events_in(outcome or {})
    paths = (event for event in events if isinstance(event, PathTravelled))
    typed = {key: Fighter.model_validate(state) for key, state in states.items()}
    ground = Ground.of(typed, names, paths)
    return map_of(ground, frame_around([ground], roomy=pickable), Overlay(is_pickable=pickable))


def _events_in(outcome: Json) -> list[Event]:
    return read_events(outcome.get("events", ()))


@one_language()
def map_of(ground: Ground, frame: Frame, overlay: Overlay = NO_OVERLAY) -> SafeString:
    layout = lay_out(ground, frame)
    key_entries = [
        element(
            "li",
            element("b", token.initials),
            f" {token.name} ",
            element("span", whereabouts(token.fighter, ground)),
            class_=f"side-{token.side}",
        )
        for token in layout.tokens
    ]
    map_key = element("ul", *key_entries, class_="map-key")
    caption = element("figcaption", map_key, element("p", layout.caption))
    classes = "battle-map" + " large" * overlay.is_large + " pictured" * bool(layout.backdrop)
    return element("figure", svg.draw(layout, overlay), caption, class_=classes)
