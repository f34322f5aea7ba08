from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns import copy_layout
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine import systems
from apps.engine.document import Rules
from apps.pictures.kinds import Kind
from apps.pictures.models import Picture
from apps.pictures.services import Slot


class System(models.TextChoices):
    TIMELINE = "timeline", _("Timeline")
    TURNS = "turns", _("Turns")
    WORDS = "words", _("Words")


class Campaign(models.Model):
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    name = models.CharField(_("name"), max_length=120)
    description = models.TextField(_("description"), max_length=10_000, blank=True)
    picture = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="campaigns"
    )
    system = models.CharField(_("rule system"), max_length=16, choices=System)
    language = models.CharField(_("language of results"), max_length=8, choices=settings.LANGUAGES)
    is_public = models.BooleanField(_("Anyone with the address may read"), default=False)
    forum = models.CharField(max_length=16, blank=True)
    copy_heading = models.CharField(max_length=copy_layout.LONGEST, blank=True)
    copy_status_line = models.CharField(max_length=copy_layout.LONGEST, blank=True)
    # The keys of a round document's `rules` that differ from their defaults.
    options = models.JSONField(default=dict, blank=True)
    # Counts the changes made on the settings page.
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.key])

    @property
    def picture_slot(self) -> Slot:
        return Slot(self, "picture", Kind.BANNER, self.pk)

    @property
    def rules(self) -> Rules:
        """Its `options` with its system. Setting them leaves the system as it is."""
        return Rules.model_validate({**self.options, "system": self.system})

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.options = {key: each for key, each in rules.to_json().items() if key != "system"}

    @property
    def in_feet(self) -> bool:
        return bool(self.options.get("feet"))

    @property
    def rule_system(self) -> systems.System:
        return systems.SYSTEMS[self.system]
