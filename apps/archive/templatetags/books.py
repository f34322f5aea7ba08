from django import template
from django.utils.safestring import SafeString

from apps import markup
from apps.common.prose import markup_labels

register = template.Library()


@register.filter
def xhtml(bbcode: str) -> SafeString:
    """Prose for a file that loads nothing: images are links, and spoilers lie open."""
    return SafeString(markup.convert(bbcode, to="xhtml", labels=markup_labels()))
