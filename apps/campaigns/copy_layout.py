"""A campaign's own heading and status line for copied results: BBCode with {blanks} in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps import markup
from apps.common.fields import refuse_hide

LONGEST = 300

_BLANK = re.compile(r"\{([^{}]*)\}")
# A blank that has nothing to say takes the separator before it along.
_SEPARATED_BLANK = re.compile(r"(?P<before> ?[,;|·—–-]? ?)\{(?P<name>[^{}]*)\}")


@dataclass(frozen=True)
class Blanks:
    """What a pattern may ask for. Each goes by its name in any language."""

    names: Mapping[str, StrOrPromise]

    def __str__(self) -> str:
        return ", ".join(f"{{{name}}}" for name in self.names.values())

    def check(self, pattern: str) -> None:
        refuse_hide(pattern)
        for blank in _BLANK.finditer(pattern):
            if not self._key(blank[1]):
                message = _("%(blank)s can’t be filled in here. Use any of: %(known)s.")
                raise ValidationError(message % {"blank": blank[0], "known": self})

    def fill(self, pattern: str, **values: str) -> str:
        def filled(blank: re.Match[str]) -> str:
            value = values.get(self._key(blank["name"]), "")
            return blank["before"] + markup.literal(value) if value else ""

        # Written out again, a tag that was left open can't run on into the rest of the copy.
        return markup.convert(_SEPARATED_BLANK.sub(filled, pattern), to="bbcode").strip()

    def _key(self, typed: str) -> str:
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                for key, name in self.names.items():
                    if typed.strip().casefold() == str(name):
                        return key
        return ""


HEADING = Blanks(
    {
        "round": pgettext_lazy("blank", "round"),
        "scene": pgettext_lazy("blank", "scene"),
    }
)
STATUS_LINE = Blanks(
    {
        "name": pgettext_lazy("blank", "name"),
        "health": pgettext_lazy("blank", "health"),
        "state": pgettext_lazy("blank", "state"),
        "side": pgettext_lazy("blank", "side"),
        "position": pgettext_lazy("blank", "position"),
    }
)


@dataclass(frozen=True)
class CopyLayout:
    """An empty pattern stands for the usual one."""

    heading: str = ""
    status_line: str = ""
