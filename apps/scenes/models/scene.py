from typing import Literal

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.models import Campaign, System
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine import systems
from apps.pictures.links import Link
from apps.pictures.models import Picture
from apps.reports.terrain import Terrain


class SceneState(models.TextChoices):
    STORY = "story", pgettext_lazy("scene state", "Story")
    FIGHT = "fight", pgettext_lazy("scene state", "Fight")
    FINISHED = "finished", pgettext_lazy("scene state", "Finished")


class Mode(models.TextChoices):
    PVP = "pvp", _("PvP: defending takes the full action")
    PVE = "pve", _("PvE: everyone defends for free")


class TurnOrder(models.TextChoices):
    USUAL = "usual", _("First place passes on in PvP, and stays in PvE")
    ROTATING = "rotating", _("First place passes on each round")
    FIXED = "fixed", _("The same order every round")


class DeadlinePolicy(models.TextChoices):
    TELL = "tell", _("Tell the master")
    CLOSE = "close", _("Close the round, with standing defaults for missing posts")


# A campaign may take up pools or items after a scene has hidden its stats.
SHOWN_OR_AS_STATS = [
    (None, _("Shown if their stats are")),
    (True, pgettext_lazy("pools or items", "Shown")),
    (False, pgettext_lazy("pools or items", "Hidden")),
]


class Scene(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenes")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    title = models.CharField(_("title"), max_length=200)
    state = models.CharField(max_length=8, choices=SceneState, default=SceneState.STORY)
    # The newest round, which is never a published one. A finished fight ends on its opening.
    current_round = models.OneToOneField(
        "Round", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    # The campaign's system when the fight began.
    system = models.CharField(max_length=16, choices=System, blank=True)
    mode = models.CharField(_("mode"), max_length=3, choices=Mode, default=Mode.PVP)
    turn_order = models.CharField(
        _("order of turns"), max_length=8, choices=TurnOrder, default=TurnOrder.USUAL
    )
    posts_in_turn = models.BooleanField(_("Post in turn order"), default=False)
    side_names = models.JSONField(default=dict, blank=True)

    # Read it as `terrain`.
    map_layout = models.JSONField(default=dict, blank=True)
    map_picture = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="scenes"
    )
    # In the addresses of its rounds' maps, for as long as the master lets forums show them.
    map_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

    is_sealed = models.BooleanField(_("Seal posts until the result"), default=False)
    shows_stats = models.BooleanField(_("Show other fighters’ stats"), default=True)
    shows_health = models.BooleanField(_("Show other fighters’ exact health"), default=True)
    shows_pools = models.BooleanField(
        _("Other fighters’ pools"), null=True, blank=True, choices=SHOWN_OR_AS_STATS
    )
    shows_items = models.BooleanField(
        _("Other fighters’ items"), null=True, blank=True, choices=SHOWN_OR_AS_STATS
    )
    shows_numbers = models.BooleanField(_("Show the compared numbers in results"), default=True)
    takes_players_rolls = models.BooleanField(
        _("Players may attach their own rolls to actions"), default=False
    )
    # Set by its first roll, so that a scene without any asks for none.
    has_rolls = models.BooleanField(default=False)

    deadline_hours = models.PositiveIntegerField(_("hours for each round"), null=True, blank=True)
    deadline_policy = models.CharField(
        _("at the deadline"), max_length=8, choices=DeadlinePolicy, default=DeadlinePolicy.TELL
    )

    summary = models.TextField(_("summary"), max_length=5000, blank=True)
    winner = models.CharField(_("winner"), max_length=200, blank=True)
    # The keys of a state that last into later fights, once a master has chosen them.
    kept_keys = models.JSONField(null=True, blank=True)

    # Replaced on every change, for polling. A counter would tell how much happened unseen.
    stamp = models.CharField(max_length=KEY_LENGTH, default=new_key)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "state", "-finished_at"], name="scenes_by_state")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("scene", args=[self.key])

    @property
    def terrain(self) -> Terrain:
        return Terrain.model_validate(self.map_layout)

    def backdrop(self, share_token: str = "") -> Link | None:
        return Link(self.map_picture_id, share_token) if self.map_picture_id else None

    @property
    def is_story(self) -> bool:
        return self.state == SceneState.STORY

    @property
    def is_fight(self) -> bool:
        return self.state == SceneState.FIGHT

    @property
    def is_finished(self) -> bool:
        return self.state == SceneState.FINISHED

    @property
    def rule_system(self) -> systems.System:
        """That of its fight or, until one begins, the campaign's."""
        return systems.SYSTEMS[self.system or self.campaign.system]

    def shows(self, supplies: Literal["pools", "items"]) -> bool:
        chosen = self.shows_pools if supplies == "pools" else self.shows_items
        return self.shows_stats if chosen is None else chosen

    @property
    def has_turns(self) -> bool:
        return self.rule_system.has("turn_order")

    @property
    def takes_posts_in_turn(self) -> bool:
        return self.posts_in_turn and self.has_turns

    @property
    def passes_first_place(self) -> bool:
        if self.turn_order == TurnOrder.USUAL:
            return self.rule_system.has("modes") and self.mode == Mode.PVP
        return self.has_turns and self.turn_order == TurnOrder.ROTATING
