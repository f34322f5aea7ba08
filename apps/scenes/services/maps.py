"""The master's changes to a scene's map."""

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import StaleError
from apps.common.keys import new_token
from apps.pictures.models import Picture
from apps.reports.terrain import Terrain
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing


def save_map(
    scene: Scene, by: Member, terrain: Terrain, picture: Picture | None, *, known: str = ""
) -> None:
    """`known` is the digest of the terrain that the form was drawn from. Nobody is moved."""
    with changing(scene, by=by) as scene:
        if known and scene.terrain.digest not in (known, terrain.digest):
            raise StaleError(
                _("The map was changed on another page meanwhile. Save again to replace that.")
            )
        scene.map_layout = terrain.model_dump(mode="json", exclude_defaults=True)
        scene.map_picture = picture
        scene.save(update_fields=["map_layout", "map_picture"])


def allow_on_forums(scene: Scene, by: Member) -> None:
    with changing(scene, by=by, privately=True) as scene:
        scene.map_token = scene.map_token or new_token()
        scene.save(update_fields=["map_token"])


def forbid_on_forums(scene: Scene, by: Member) -> None:
    """The addresses die for good: allowing it again makes others."""
    with changing(scene, by=by, privately=True) as scene:
        scene.map_token = None
        scene.save(update_fields=["map_token"])
