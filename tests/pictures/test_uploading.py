import struct
import zlib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import ExifTags, Image, ImageCms

from apps.pictures import files, imaging
from apps.pictures.faces import Face
from apps.pictures.kinds import Crop, Kind
from apps.pictures.models import SOURCE, Picture
from apps.pictures.services import add_picture
from tests.pictures.drawing import BLUE, RED, colour_at, halves, saved, stored


@pytest.fixture
def send(duel, client_of):
    """Post to Ada's portrait page as her player. Gives the answer, and her portrait after it."""
    character, client = duel.ada.character, client_of(duel.ada.controller)
    url = reverse("character_portrait", args=[duel.campaign.key, character.key])

    def post(content=None, **fields):
        upload = {} if content is None else {"file": SimpleUploadedFile("me.jpg", content)}
        answer = client.post(url, upload | fields)
        character.refresh_from_db()
        return answer, character.portrait

    return post


def claiming(width, height):
    """A PNG whose header promises pixels that it doesn't have, so decoding it would fail."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    png = saved(halves())
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_photo_is_turned_upright_and_loses_its_metadata(send):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret-artist"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

    _, portrait = send(saved(halves(), "JPEG", exif=exif, icc_profile=profile, xmp=b"secret-xmp"))

    source = stored(portrait, SOURCE)
    assert source.size == (100, 200)
    assert (colour_at(source, 0.5, 0.1), colour_at(source, 0.5, 0.9)) == (RED, BLUE)
    for width in (SOURCE, *portrait.shape.widths):
        assert b"secret" not in files.read(portrait.key, width)
        assert not {"exif", "xmp", "icc_profile"} & stored(portrait, width).info.keys()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("CMYK", "JPEG"), ("P", "GIF"), ("RGBA", "PNG"), ("RGB", "WEBP"), ("RGB", "BMP")],
)
def test_the_usual_formats_keep_their_colours(send, mode, kind):
    _, portrait = send(saved(halves().convert(mode), kind))

    face = stored(portrait, 48)
    assert face.size == (48, 48)
    assert (colour_at(face, 0.1, 0.5), colour_at(face, 0.9, 0.5)) == (RED, BLUE)


def test_deep_greys_and_transparency_survive():
    grey = imaging.decode(saved(Image.new("I;16", (4, 4), 0x4000)), 100)
    clear = imaging.decode(saved(Image.new("LA", (4, 4))), 100)

    assert (grey.getpixel((0, 0)), clear.getpixel((0, 0))[3]) == ((64, 64, 64), 0)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (saved(halves(), "TIFF"), "not a picture"),
        (saved(halves(), "JPEG")[:-200], "cut short"),
        (claiming(5000, 5000), "over 20 million pixels"),
        (claiming(60_000, 60_000), "over 20 million pixels"),
        (bytes(imaging.MOST_BYTES + 1), "The limit is 15 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause_and_the_old_portrait_stays(send, content, reason):
    _, before = send(saved(halves()))

    answer, after = send(content)

    assert reason in answer.text
    assert after == before == Picture.objects.get()


def test_a_portrait_is_cropped_again_from_its_source_and_removed(send):
    send(saved(halves()))

    _, left = send(do="crop", across=0, down=0, zoom=200)
    _, right = send(do="crop", across=100, down=100, zoom=100)

    assert colour_at(stored(left, 48), 0.9, 0.5) == RED
    assert colour_at(stored(right, 48), 0.1, 0.5) == BLUE
    assert send(do="crop", across=100, down=100, zoom=100)[1] == right
    assert send(do="crop", across=101, down=0, zoom=0)[1] == right
    assert send(do="remove")[1] is None


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000), (97, 31)])
def test_any_shape_takes_any_crop(duel, kind, size):
    for crop in (Crop(), Crop(100, 100, 500), Crop(100, 100, 103)):
        picture = add_picture(duel.campaign.pk, kind, saved(halves(size)), crop)

        assert all(stored(picture, width).width <= width for width in picture.shape.widths)


@pytest.mark.parametrize(
    ("name", "monogram"),
    [
        ("Ada", "A"),
        ("Аполлинария Святославовна Вержбицкая-Трубецкая", "АВ"),
        ("Скелет-привратник 12", "С12"),
        ("Leonardo da Vinci", "LV"),
        ("старый «мельник»", "С"),
        ("47", "4"),
    ],
)
def test_monograms(name, monogram):
    assert Face(name).monogram == monogram
