"""Giving a scene a map."""

from apps.home.samples.staging import drawing
from apps.pictures.kinds import Kind
from apps.pictures.services import add_picture
from apps.reports.terrain import Landmark, Terrain
from apps.scenes.selectors import masters_in
from apps.scenes.services.maps import save_map

GATE = Landmark(name="Gate", at=(3, 4))
YARD = Terrain(width=30, depth=20, cell=2, landmarks=(GATE,))


def lay_out(scene, terrain=YARD, *, picture=False):
    backdrop = add_picture(scene.campaign_id, Kind.MAP, drawing("bridge-map")) if picture else None
    save_map(scene, masters_in(scene)[0], terrain, backdrop)
    scene.refresh_from_db()
    return scene
