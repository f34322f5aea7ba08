"""Where a picture's files lie in Django's default storage."""

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from apps.pictures.models import SOURCE, Picture


def read(key: str, width: int) -> bytes:
    with default_storage.open(_name(key, width)) as file:
        return bytes(file.read())


def write(key: str, width: int, content: bytes) -> None:
    default_storage.save(_name(key, width), ContentFile(content))


def delete(picture: Picture) -> None:
    for width in (SOURCE, *picture.shape.widths):
        default_storage.delete(_name(picture.key, width))


def _name(key: str, width: int) -> str:
    return f"pictures/{key}-{width or 'source'}.webp"
