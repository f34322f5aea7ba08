from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models.campaign import Campaign
from apps.common.keys import KEY_LENGTH, new_key, new_token


class Role(models.TextChoices):
    MASTER = "master", _("master")
    PLAYER = "player", _("player")
    READER = "reader", _("reader")


class Member(models.Model):
    """An author and owner within one campaign.

    Without a user it is a name alone: a player who stays on the forum, an imported author or
    a deleted account. One who leaves is kept, inactive, so that old posts keep their author.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="memberships"
    )
    name = models.CharField(_("name"), max_length=150)
    role = models.CharField(_("role"), max_length=8, choices=Role)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="member_key"),
            models.UniqueConstraint(fields=["campaign", "user"], name="one_membership"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_master(self) -> bool:
        return self.role == Role.MASTER

    @property
    def can_write(self) -> bool:
        return self.role != Role.READER

    @property
    def is_visitor(self) -> bool:
        """Whether this stands for someone reading a public campaign from outside."""
        return self.pk is None


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    token = models.CharField(max_length=64, default=new_token, unique=True)
    role = models.CharField(_("role"), max_length=8, choices=Role, default=Role.PLAYER)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.campaign}: {self.role}"
