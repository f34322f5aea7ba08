"""Tags that every template has."""

from django import template
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString

from apps.pictures.faces import Face
from apps.pictures.kinds import Kind
from apps.pictures.links import Link

register = template.Library()

# In CSS pixels, as static/css/faces.css draws them.
FACE_SIZES = {"tiny": 24, "usual": 48, "large": 96, "huge": 176}


@register.simple_tag
def face(face: Face, size: str = "usual") -> SafeString:
    """It always stands beside its name, so a screen reader is spared it."""
    if face.portrait is None:
        marks, image = {"data-monogram": face.monogram}, ""
    else:
        marks = {"data-number": face.number} if face.number else {}
        image = format_html(
            '<img src="{}" srcset="{}" sizes="{}px" alt="" loading="lazy">',
            face.portrait.url(96),
            face.portrait.srcset(Kind.PORTRAIT),
            FACE_SIZES[size],
        )
    return format_html(
        '<span class="face {} {}" aria-hidden="true"{}>{}</span>',
        size,
        face.colour,
        flatatt(marks),
        image,
    )


@register.simple_tag
def banner(key: str, sizes: str = "min(44rem, 100vw)") -> SafeString:
    link = Link(key)
    return format_html(
        '<img class="banner" src="{}" srcset="{}" sizes="{}" alt="">',
        link.url(720),
        link.srcset(Kind.BANNER),
        sizes,
    )
