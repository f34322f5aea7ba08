from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.common.text import fold


class FoldedNameField(models.CharField[str, str]):
    """The username as it is compared, filled in however the user came to be saved."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded


class User(AbstractUser):
    # On SQLite, `username` alone would let both "Иван" and "иван" sign up.
    folded_username = FoldedNameField(max_length=450, unique=True, editable=False)
    language = models.CharField(_("language"), max_length=8, choices=settings.LANGUAGES, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    wants_email = models.BooleanField(_("Send my notices by e-mail too"), default=False)
    away_from = models.DateField(_("away from"), null=True, blank=True)
    away_until = models.DateField(_("away until"), null=True, blank=True)
