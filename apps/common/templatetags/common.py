"""Filters that every template has."""

import re
from collections.abc import Iterable
from datetime import datetime

from django import template
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString

from apps.common import lengths
from apps.common.numbers import format_number, format_signed

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[smсм]\b)")

register = template.Library()
register.filter("number", format_number)
register.filter("distance", lengths.in_words)
register.filter("signed", format_signed)


@register.filter
def month_in_sentence(date: str) -> str:
    """Italian writes months in lower case, which Django's catalogue doesn't."""
    return date.lower() if translation.get_language() == "it" else date


@register.filter
def moment(when: datetime) -> SafeString:
    """A time in the reader's zone, which the tooltip names."""
    local = timezone.localtime(when)
    return format_html(
        '<time datetime="{}" title="{}">{}</time>',
        local.isoformat(timespec="minutes"),
        local.tzinfo,
        month_in_sentence(date_format(local, "j E Y, H:i")),
    )


@register.filter
def facts(listed: Iterable[str]) -> str:
    """Short facts on one line, which never breaks between a number and its unit."""
    return _BEFORE_A_UNIT.sub("\u00a0", " · ".join(listed))
