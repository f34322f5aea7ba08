"""From a stranger's bytes to pixels, and from pixels to files of our own."""

import io
from contextlib import suppress

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from apps.common.errors import RefusedError
from apps.pictures.kinds import Crop, Shape

MEGABYTE = 1024 * 1024
MOST_BYTES = 15 * MEGABYTE
MOST_MEGAPIXELS = 20
# Phones' cameras make these, and a JPEG can be decoded at a fraction of its size.
MOST_MEGAPIXELS_IN_A_JPEG = 52
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
# What Pillow's decoders raise for a damaged file.
_DAMAGE = (OSError, SyntaxError, ValueError, RuntimeError, EOFError)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        message = _("The file is too large. The limit is %(size)d MB.")
        raise RefusedError(message % {"size": MOST_BYTES // MEGABYTE})


def decode(content: bytes, longest_side: int) -> Image.Image:
    """The first frame, upright, in sRGB, no larger than asked, and with no metadata."""
    check_size(len(content))
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as opened:
            _check_pixels(opened)
            opened.draft(None, (longest_side, longest_side))
            ImageOps.exif_transpose(opened, in_place=True)
            image = _in_srgb(opened)
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MOST_MEGAPIXELS) from error
    except UnidentifiedImageError as error:
        message = _("This file is not a picture that can be read. Use a JPEG, PNG, WebP or GIF.")
        raise RefusedError(message) from error
    except _DAMAGE as error:
        raise RefusedError(_("The picture is cut short or damaged.")) from error
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    image.info.clear()
    return image


def renditions(source: Image.Image, shape: Shape, crop: Crop) -> dict[int, bytes]:
    """The cropped picture in each of the shape's widths. A small one is never enlarged."""
    left, top, right, bottom = box = crop.box(*source.size, shape.aspect)
    aspect = shape.aspect or (right - left) / (bottom - top)
    files = {}
    for width in shape.widths:
        real_width = max(1, min(width, round(right - left)))
        size = real_width, max(1, round(real_width / aspect))
        files[width] = encode(source.resize(size, Image.Resampling.LANCZOS, box))
    return files


def encode(image: Image.Image, quality: int = 82) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, method=2)
    return file.getvalue()


def as_jpeg(rendition: bytes) -> bytes:
    """For e-book readers, many of which know no WebP."""
    with Image.open(io.BytesIO(rendition)) as image:
        on_white = Image.new("RGBA", image.size, "white")
        on_white.alpha_composite(image.convert("RGBA"))
    file = io.BytesIO()
    on_white.convert("RGB").save(file, "JPEG", quality=85)
    return file.getvalue()


def _check_pixels(unread: Image.Image) -> None:
    # MPO is a JPEG with more frames, as some cameras write.
    most = MOST_MEGAPIXELS_IN_A_JPEG if unread.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
    if unread.width * unread.height > most * 1_000_000:
        raise _too_many_pixels(most)


def _too_many_pixels(most: int) -> RefusedError:
    message = _("The picture has over %(most)d million pixels. Make it smaller first.")
    return RefusedError(message % {"most": most})


def _in_srgb(image: Image.Image) -> Image.Image:
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode == "I;16":
        # Converting alone would clip 16-bit greys to white.
        image = image.point(lambda grey: grey / 256)
    if profile := image.info.get("icc_profile"):
        # Browsers too ignore a profile that doesn't fit its picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            image = converted or image
    return image.convert(mode)
