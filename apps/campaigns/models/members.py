from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models.campaign import Campaign
from apps.common.keys import KEY_LENGTH, new_key, new_token


class Role(models.TextChoices):
    MASTER = "master", _("master")
    PLAYER = "player", _("player")
    READER = "reader", _("reader")


class MemberQuerySet(models.QuerySet["Member"]):
    def writers(self) -> "MemberQuerySet":
        return self.filter(is_active=True).exclude(role=Role.READER)

    def acting_masters(self) -> "MemberQuerySet":
        """The masters who can sign in, of whom a campaign always needs one."""
        return self.filter(is_active=True, role=Role.MASTER, user__isnull=False)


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
    # Invitations made before a master removed this member don't let them back in.
    removed_at = models.DateTimeField(null=True, blank=True)
    # Who took over this name, with its posts and characters.
    handed_to = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")

    objects = MemberQuerySet.as_manager()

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


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def usable(self) -> "InvitationQuerySet":
        return self.filter(revoked_at=None, expires_at__gt=timezone.now())


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    token = models.CharField(max_length=64, default=new_token, unique=True)
    role = models.CharField(_("role"), max_length=8, choices=Role, default=Role.PLAYER)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True, blank=True)

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.campaign}: {self.role}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.token])
