from datetime import date
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.accounts.names import tidy_name, validate_name
from apps.common.text import fold


class FoldedNameField(models.CharField[str, str]):
    """The username as it is compared, filled in however the user came to be saved."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded


class User(AbstractUser):
    username = models.CharField(_("name"), max_length=150, unique=True, validators=[validate_name])
    # On SQLite, `username` alone would let both "Иван" and "иван" sign up.
    folded_username = FoldedNameField(max_length=450, unique=True, editable=False)
    language = models.CharField(_("language"), max_length=8, choices=settings.LANGUAGES, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    wants_email = models.BooleanField(_("Send my notices by e-mail too"), default=False)
    away_from = models.DateField(_("away from"), null=True, blank=True)
    away_until = models.DateField(_("away until"), null=True, blank=True)

    def is_away(self, day: date) -> bool:
        """Both ends count, and either may be left open."""
        if not (self.away_from or self.away_until):
            return False
        return (self.away_from or date.min) <= day <= (self.away_until or date.max)

    def has_absence_ahead(self, day: date) -> bool:
        """Whether the user is away on that day, or will be."""
        return self.is_away(max(day, self.away_from or day))


class ResetRequest(models.Model):
    """An address that asked for a password link. It is kept only until the outbox answers it."""

    email = models.EmailField()
    language = models.CharField(max_length=8)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.email


def find_user(name: str) -> User | None:
    """The user with that name, however it was capitalised or spaced."""
    return User.objects.filter(folded_username=fold(tidy_name(name))).first()
