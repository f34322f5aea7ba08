"""Pictures in a campaign's file. Each travels as its source, and is decoded and cropped anew."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import asdict

from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.pictures.kinds import Crop
from apps.pictures.models import Picture
from apps.pictures.services import read_source, store_picture
from apps.transfer.bindings import Binding
from apps.transfer.files import DamagedError
from apps.transfer.records import PictureRecord


def pictures_named(binding: Binding, record: Json) -> Iterator[str]:
    """The keys of the pictures that a record uses, with those of the records that it holds."""
    for column in binding.columns:
        if column.related_model is Picture and record[column.name]:
            yield record[column.name]
    for name, child in binding.children.items():
        for held in filter(None, [record[name]] if child.is_single else record[name]):
            yield from pictures_named(child, held)


def picture_record(picture: Picture) -> Json:
    source = b64encode(read_source(picture.key)).decode()
    return {"key": picture.key, "kind": picture.kind, **asdict(picture.crop), "source": source}


def import_picture(place: str, record: PictureRecord, campaign_id: int) -> Picture:
    crop = Crop(record.across, record.down, record.zoom)
    try:
        return store_picture(campaign_id, record.kind, b64decode(record.source), crop)
    except RefusedError as refusal:
        raise DamagedError(f"{place}.source", str(refusal).rstrip(".")) from refusal
    except ValueError as error:
        raise DamagedError(f"{place}.source") from error
