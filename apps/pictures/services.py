"""Making pictures, and giving them to their owners. `sweeps` removes those that have none."""

from dataclasses import asdict, dataclass

from django.db.models import Model, Sum
from django.utils.translation import gettext as _
from PIL import Image

from apps.common.errors import RefusedError
from apps.pictures import files, imaging
from apps.pictures.kinds import SHAPES, USUAL_CROP, Crop, Kind
from apps.pictures.models import SOURCE, Picture

SOURCE_QUALITY = 90
MOST_MEGABYTES_IN_A_CAMPAIGN = 1000


def add_picture(campaign_id: int, kind: Kind, content: bytes, crop: Crop = USUAL_CROP) -> Picture:
    """It takes a moment, so call it outside any transaction."""
    check_room_for_picture(campaign_id)
    return store_picture(campaign_id, kind, content, crop)


def check_room_for_picture(campaign_id: int) -> None:
    pictures = Picture.objects.filter(campaign=campaign_id)
    stored = pictures.aggregate(size=Sum("stored_bytes", default=0))["size"]
    if stored >= MOST_MEGABYTES_IN_A_CAMPAIGN * imaging.MEGABYTE:
        message = _(
            "The campaign’s pictures fill the %(size)d MB that it may keep. "
            "A picture that is removed frees its room an hour later."
        )
        raise RefusedError(message % {"size": MOST_MEGABYTES_IN_A_CAMPAIGN})


def store_picture(campaign_id: int, kind: Kind, content: bytes, crop: Crop) -> Picture:
    """However many the campaign has."""
    image = imaging.decode(content, SHAPES[kind].longest_side)
    return _store(campaign_id, kind, image, imaging.encode(image, SOURCE_QUALITY), crop)


@dataclass(frozen=True)
class Slot:
    """The place for one picture: a foreign key of its owner."""

    owner: Model
    field: str
    kind: Kind
    campaign_id: int

    @property
    def picture(self) -> Picture | None:
        picture: Picture | None = getattr(self.owner, self.field)
        return picture

    def upload(self, content: bytes, crop: Crop = USUAL_CROP) -> None:
        self._put(add_picture(self.campaign_id, self.kind, content, crop))

    def crop(self, crop: Crop) -> None:
        if self.picture is None:
            raise RefusedError(_("The picture has been removed. Upload another."))
        if crop != self.picture.crop:
            source = read_source(self.picture.key)
            image = imaging.decode(source, self.picture.shape.longest_side)
            self._put(_store(self.campaign_id, self.kind, image, source, crop))

    def empty(self) -> None:
        self._put(None)

    def _put(self, picture: Picture | None) -> None:
        type(self.owner)._default_manager.filter(pk=self.owner.pk).update(**{self.field: picture})
        setattr(self.owner, self.field, picture)


def read_source(key: str) -> bytes:
    try:
        return files.read(key, SOURCE)
    except FileNotFoundError as error:
        message = _("A picture’s file is missing from the server. Upload it again, or remove it.")
        raise RefusedError(message) from error


def _store(campaign_id: int, kind: Kind, image: Image.Image, source: bytes, crop: Crop) -> Picture:
    contents = {SOURCE: source, **imaging.renditions(image, SHAPES[kind], crop)}
    # The row comes first, so that a sweep finds the files even if writing them fails halfway.
    picture = Picture.objects.create(
        campaign_id=campaign_id,
        kind=kind,
        width=image.width,
        height=image.height,
        stored_bytes=sum(map(len, contents.values())),
        **asdict(crop),
    )
    for width, content in contents.items():
        files.write(picture.key, width, content)
    return picture
