from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Ability, Campaign, Member
from apps.characters.sheets import Sheet, sheet_with
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key
from apps.pictures.faces import Face
from apps.pictures.kinds import Kind
from apps.pictures.links import Link
from apps.pictures.models import Picture
from apps.pictures.services import Slot


class CharacterQuerySet(models.QuerySet["Character"]):
    def ready_to_fight(self) -> "CharacterQuerySet":
        return self.filter(is_approved=True, is_retired=False)

    def awaiting_approval(self) -> "CharacterQuerySet":
        return self.filter(proposal__isnull=False, is_retired=False)

    def visible_to(self, member: Member) -> "CharacterQuerySet":
        """A list of the master's non-player characters would give the covert ones away."""
        in_campaign = self.filter(campaign_id=member.campaign_id)
        if member.is_master:
            return in_campaign
        public = models.Q(is_npc=False, is_approved=True)
        return in_campaign.filter(public if member.is_visitor else public | models.Q(owner=member))


class Character(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    # With no owner, a character is played by the masters.
    owner = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="characters"
    )
    name = models.CharField(_("name"), max_length=80)
    aliases = models.JSONField(default=list, blank=True)
    description = models.TextField(_("description"), max_length=10_000, blank=True)
    portrait = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="characters"
    )
    is_npc = models.BooleanField(_("Non-player character"), default=False)

    # A creature has a keeper, and joins a fight with it unless it has to be summoned (G9).
    keeper = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="creatures"
    )
    is_summoned = models.BooleanField(default=False)
    needs_command = models.BooleanField(default=False)

    # The sheet as a master approved it.
    stats = models.JSONField(default=dict, blank=True)
    abilities = models.ManyToManyField(Ability, blank=True, related_name="characters")
    # A count for each item's key, and the keys of those in hand.
    items = models.JSONField(default=dict, blank=True)
    in_hand = models.JSONField(default=list, blank=True)
    is_approved = models.BooleanField(default=False)
    # What the player asks for instead.
    proposal = models.JSONField(null=True, blank=True)
    proposed_sheet = Typed[Sheet | None]("proposal", Sheet | None)
    # The last proposal, if a master declined it, so that the player can mend it.
    declined_proposal = models.JSONField(null=True, blank=True)
    declined_sheet = Typed[Sheet | None]("declined_proposal", Sheet | None)
    decline_reason = models.TextField(max_length=2000, blank=True)

    is_retired = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    objects = CharacterQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="character_key")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.campaign.key, self.key])

    @property
    def face(self) -> Face:
        return Face(self.name, Link(self.portrait_id) if self.portrait_id else None)

    @property
    def portrait_slot(self) -> Slot:
        return Slot(self, "portrait", Kind.PORTRAIT, self.campaign_id)

    @property
    def is_one_of_a_kind(self) -> bool:
        """The sheet of a non-player character, or of what is summoned, stands for many."""
        return not (self.is_npc or self.is_summoned)

    @property
    def awaits_approval(self) -> bool:
        return self.proposal is not None and not self.is_retired

    def approved_sheet(self) -> Sheet:
        abilities = (each.key for each in self.abilities.all())
        return sheet_with(self.stats, abilities, self.items, self.in_hand)

    def current_sheet(self) -> Sheet:
        """The approved sheet or, until there is one, what the player last sent."""
        sent = None if self.is_approved else self.proposed_sheet or self.declined_sheet
        return sent or self.approved_sheet()

    def players_sheet(self) -> Sheet:
        """The sheet as its player would have it."""
        return self.proposed_sheet or self.current_sheet()

    def is_open_to(self, member: Member) -> bool:
        """Whether the member may see the numbers and abilities, which a scene can hide."""
        return member.is_master or (self.owner_id is not None and self.owner_id == member.pk)

    def is_editable_by(self, member: Member) -> bool:
        if member.is_master:
            return True
        return member.can_write and self.is_open_to(member) and not self.is_retired
