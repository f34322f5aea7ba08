"""Pictures to upload, and what came of them."""

import io
from unittest import mock

from PIL import Image

from apps.common.keys import new_key
from apps.pictures import files
from apps.pictures.models import Picture

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(size=(200, 100)):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def give_portrait(character, key=None):
    with mock.patch.object(Picture._meta.pk, "_get_default", return_value=str(key or new_key())):
        character.portrait_slot.upload(saved(halves()))
    return character.portrait


def stored(picture, width):
    return Image.open(io.BytesIO(files.read(picture.key, width)))


def colour_at(image, across, down):
    """The nearest pure colour, at shares of the width and the height."""
    pixel = image.convert("RGB").getpixel((image.width * across, image.height * down))
    return tuple(255 * round(channel / 255) for channel in pixel)
