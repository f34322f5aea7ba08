"""The master's form of a scene's map: its picture, its scale, its grid and its landmarks."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from apps.common.errors import RefusedError
from apps.engine.limits import MAX_METRES
from apps.pictures import imaging
from apps.pictures.forms import UploadForm
from apps.pictures.kinds import Kind
from apps.pictures.models import Picture
from apps.pictures.services import add_picture
from apps.reports.terrain import LEAST_CELL, LEAST_SIDE, MOST_SIDE, Landmark, Terrain, least_cell
from apps.ruleset.fields import DistanceField
from apps.ruleset.units import metres
from apps.scenes.forms.landmarks import landmark_rows, landmarks_in
from apps.scenes.models import Scene

REMOVE_PICTURE = "remove_picture"


class MapForm(forms.Form):
    known = forms.CharField(required=False, widget=forms.HiddenInput)
    # The scale in which the page gives its points. With it, sending twice scales only once.
    drawn_width = forms.FloatField(
        min_value=LEAST_SIDE, max_value=MOST_SIDE, widget=forms.HiddenInput
    )
    file = forms.FileField(
        label=_("Background picture"), required=False, widget=UploadForm.base_fields["file"].widget
    )
    # Between the two marks, in that scale.
    marked = DistanceField(label="", required=False, widget=forms.HiddenInput)
    distance = DistanceField(label=_("Between the two marks"), most=MOST_SIDE, required=False)
    width = DistanceField(label=_("West to east"), least=LEAST_SIDE, most=MOST_SIDE)
    depth = DistanceField(label=_("North to south"), least=LEAST_SIDE, most=MOST_SIDE)
    cell = DistanceField(
        label=_("Side of a cell"),
        help_text=_("Leave it empty for no lettered grid."),
        least=LEAST_CELL,
        most=MOST_SIDE,
        required=False,
    )

    def __init__(
        self, data: QueryDict | None, files: "MultiValueDict[str, UploadedFile]", *, scene: Scene
    ) -> None:
        terrain = scene.terrain
        initial = {"known": terrain.digest, "drawn_width": terrain.width, **dict(terrain)}
        super().__init__(data, files or None, initial=initial)
        self.scene = scene
        self.landmarks = landmark_rows(data, terrain)
        if scene.map_picture_id:
            del self.fields["depth"]
        else:
            del self.fields["marked"], self.fields["distance"]

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.landmarks.is_valid()])

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors or data.get("distance") is None:
            return
        if not data["marked"]:
            self.add_error("distance", _("First tap both ends of that distance on the map."))
            return
        data["width"] = round(data["drawn_width"] * data["distance"] / data["marked"], 2)
        if not LEAST_SIDE <= data["width"] <= MOST_SIDE:
            self.add_error("distance", _side_out_of_bounds(data["width"]))

    def allow_replacing(self, scene: Scene) -> None:
        """After a warning that the map has changed meanwhile."""
        self.data = {**dict(self.data.items()), "known": scene.terrain.digest}

    @cached_property
    def picture(self) -> Picture | None:
        """An upload is stored here, so ask outside any transaction."""
        if self.data.get("do") == REMOVE_PICTURE:
            return None
        if upload := self.cleaned_data["file"]:
            imaging.check_size(upload.size)
            return add_picture(self.scene.campaign_id, Kind.MAP, upload.read())
        return self.scene.map_picture

    def terrain(self) -> Terrain:
        """On a picture, landmarks keep their spots as the scale changes."""
        data, picture = self.cleaned_data, self.picture
        width = data["width"]
        stretch = width / data["drawn_width"] if self.scene.map_picture_id else 1
        depth = data.get("depth") or self.scene.terrain.depth * width / self.scene.terrain.width
        if picture:
            depth = round(width * picture.height / picture.width, 2)
        if not LEAST_SIDE <= depth <= MOST_SIDE:
            raise RefusedError(_side_out_of_bounds(depth))
        if data["cell"] and data["cell"] < (least := least_cell(width, depth)):
            message = _("That makes too many cells. On this map a cell is at least %(distance)s.")
            raise RefusedError(message % {"distance": metres(least)})
        landmarks = (_stretched(each, stretch) for each in landmarks_in(self.landmarks).values())
        return Terrain(width=width, depth=depth, cell=data["cell"], landmarks=tuple(landmarks))

    def sketch(self) -> Terrain:
        """What can be drawn of the form so far. A picture keeps its scale until it is saved."""
        stored = self.scene.terrain
        if not self.is_bound:
            return stored
        self.is_valid()
        data = self.cleaned_data
        sides = {} if self.scene.map_picture_id else data
        width, depth = sides.get("width", stored.width), sides.get("depth", stored.depth)
        cell = data.get("cell")
        # Unchecked, since two rows may have one name for now.
        return Terrain.model_construct(
            width=width,
            depth=depth,
            cell=cell if cell and cell >= least_cell(width, depth) else None,
            landmarks=tuple(landmarks_in(self.landmarks).values()),
        )


def _stretched(landmark: Landmark, stretch: float) -> Landmark:
    if stretch == 1:
        return landmark
    x, y = (max(-MAX_METRES, min(round(each * stretch, 1), MAX_METRES)) for each in landmark.at)
    return Landmark(name=landmark.name, at=(x, y))


def _side_out_of_bounds(side: float) -> str:
    message = _("A side of the map would be %(side)s. It can be from %(least)s to %(most)s.")
    return message % {"side": metres(side), "least": metres(LEAST_SIDE), "most": metres(MOST_SIDE)}
