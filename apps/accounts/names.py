"""What a user may be called: anything legible, in any script."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 60
# Persian and the Indic scripts need these inside words.
JOINERS = "\u200c\u200d"


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def validate_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        message = _("That name is too long. The most characters allowed: %(limit)d.")
        raise ValidationError(message, params={"limit": MAX_NAME_LENGTH})
    if not all(letter.isprintable() or letter in JOINERS for letter in name):
        raise ValidationError(_("That name has an invisible character in it. Type it again."))
    if not any(letter.isalnum() for letter in name):
        raise ValidationError(_("A name needs at least one letter or digit."))
