import re
from urllib.parse import quote

from django import template
from django.utils.safestring import SafeString

from apps import markup
from apps.common.prose import markup_labels

register = template.Library()

_LINK = re.compile(r'(?<=<a href=")[^"]*')
_NOT_IN_A_URI = re.compile(r"%(?![0-9a-fA-F]{2})|[\[\]]")


@register.filter
def xhtml(bbcode: str) -> SafeString:
    """Prose for a file that loads nothing: images are links, and spoilers lie open."""
    written = markup.convert(bbcode, to="xhtml", labels=markup_labels())
    return SafeString(_LINK.sub(lambda link: _strict(link[0]), written))


def _strict(address: str) -> str:
    """Browsers forgive these in an address, but one of them makes a whole EPUB invalid."""
    # An apostrophe comes as a character reference, whose "#" starts no fragment.
    page, mark, fragment = address.replace("&#x27;", "%27").partition("#")
    mended = page + mark + fragment.replace("#", "%23")
    return _NOT_IN_A_URI.sub(lambda character: quote(character[0]), mended)
