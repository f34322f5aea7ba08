"""Maps on which a master drags things into place."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.safestring import SafeString

from apps.campaigns.rulebook import book_of
from apps.characters.portraits import portrait_of
from apps.engine.limits import MAX_FIGHTERS
from apps.reports.maps import Ground, Handle, Overlay, frame_around, map_of
from apps.reports.names import Names
from apps.scenes.models import Round, Scene
from apps.scenes.services.entrants import Entrant, formation
from apps.scenes.viewer import Viewer

# The `do` with which static/js/sketching.js asks for the map alone. Nothing is saved.
SKETCH = "sketch"


def bare_names(scene: Scene) -> Names:
    """A scene with nobody on it."""
    return Names({}, book_of(scene.campaign), terrain=scene.terrain, backdrop=scene.backdrop())


def placing_map(master: Viewer, round_: Round) -> SafeString:
    ground = Ground.of(round_.states, master.names_in(round_))
    handles = {key: Handle(key, at) for key, at in ground.spots.items()}
    overlay = Overlay(is_pickable=True, token_handles=handles)
    return map_of(ground, frame_around([ground], roomy=True), overlay)


def line_up_map(scene: Scene, entrants: Sequence[Entrant]) -> SafeString:
    """Dragging any of a character's copies moves them all."""
    names, spots = {}, {}
    owners: dict[str, Entrant] = {}
    for entrant in entrants:
        if len(owners) >= MAX_FIGHTERS:
            break
        character = entrant.character
        for number, at in enumerate(formation(entrant.at, entrant.copies), start=1):
            key = f"{character.key}-{number}"
            names[key] = f"{character.name} {number}" if entrant.copies > 1 else character.name
            spots[key], owners[key] = at, entrant
    named = replace(
        bare_names(scene),
        fighters=names,
        sides={key: each.side for key, each in owners.items()},
        portraits={key: portrait_of(each.character) for key, each in owners.items()},
    )
    handles = {key: Handle(each.character.key, each.at) for key, each in owners.items()}
    ground = Ground(named, spots)
    overlay = Overlay(is_pickable=True, token_handles=handles, is_large=True)
    return map_of(ground, ground.whole_frame, overlay)
