"""The rule book's entries. They are retired, never deleted, so no reference to one dangles."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models.campaign import Campaign
from apps.common.keys import new_key
from apps.engine import document


class Entry(models.Model):
    key = models.CharField(max_length=32, default=new_key)
    name = models.CharField(_("name"), max_length=80)
    is_retired = models.BooleanField(default=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="%(class)s_key")]

    def __str__(self) -> str:
        return self.name


class Ability(Entry):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="abilities")
    aliases = models.JSONField(default=list, blank=True)
    description = models.TextField(_("description"), max_length=2000, blank=True)
    is_common = models.BooleanField(_("Everyone can use it"), default=False)
    # The ability as a round document gives it.
    spec = models.JSONField(default=dict, blank=True)
    spec_model = document.Ability


class Condition(Entry):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="conditions")
    description = models.TextField(_("description"), max_length=2000, blank=True)
    # The condition as a round document gives it.
    spec = models.JSONField(default=dict, blank=True)
    spec_model = document.Condition


class Item(Entry):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="items")
    description = models.TextField(_("description"), max_length=2000, blank=True)
    # The item as a round document gives it.
    spec = models.JSONField(default=dict, blank=True)
    spec_model = document.Item


class Stat(Entry):
    """A campaign's own stat or, where the key is a built-in one, its own name for that."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stats")


# The entries that have numbers. Each one's `spec_model` reads its `spec`.
SpecEntry = Ability | Condition | Item
