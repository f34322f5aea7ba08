from django.db import models
from django.urls import reverse
from django.utils import timezone

from apps.campaigns.models import Campaign, Member
from apps.characters.models import Character
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine.document import Declaration
from apps.scenes.models import Fighter, Round, Scene


class PostKind(models.TextChoices):
    STORY = "story"  # prose alone
    ACTION = "action"  # a fighter's one post of a round, with its declaration
    CHAT = "chat"  # out of character


class Writing(models.Model):
    """What a writer sends: the part of a post that each revision keeps."""

    prose = models.TextField(blank=True)
    private_note = models.TextField(blank=True)
    # As a round document gives it. An empty one is a pass; only an action has one at all.
    declaration = models.JSONField(null=True, blank=True)
    declared = Typed[Declaration | None]("declaration", Declaration | None)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True


class Post(Writing):
    """Readers get posts through `apps.posts.sight`, which leaves out what they may not see."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="posts")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=8, choices=PostKind)
    # Empty for the story before the fight, and for chat.
    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, related_name="posts")
    fighter = models.ForeignKey(
        Fighter, models.RESTRICT, null=True, blank=True, related_name="posts"
    )
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="posts"
    )
    # The fighter's or character's name when the post was written; empty for the narrator.
    speaker = models.CharField(max_length=90, blank=True)
    author = models.ForeignKey(Member, models.RESTRICT, related_name="posts")
    # Who last sent it: the author, or a master on the author's behalf.
    entered_by = models.ForeignKey(Member, models.RESTRICT, related_name="entered_posts")
    source_url = models.URLField(max_length=500, blank=True)

    prose_html = models.TextField(blank=True)
    search_text = models.TextField(blank=True)

    # The name of the one attacked, on the post that started the fight (C2).
    attacks = models.CharField(max_length=90, blank=True)
    # Sent although the declaration breaks the rules.
    is_flagged = models.BooleanField(default=False)
    changed_after_opponent = models.BooleanField(default=False)
    is_sent_back = models.BooleanField(default=False)
    sent_back_note = models.TextField(blank=True)
    # The row stays as a trace, and its text as the last revision.
    is_deleted = models.BooleanField(default=False)

    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["scene", "kind", "round"], name="posts_by_kind")]
        constraints = [
            models.UniqueConstraint(fields=["scene", "key"], name="post_key"),
            models.UniqueConstraint(fields=["round", "fighter"], name="one_post_a_round"),
        ]

    def __str__(self) -> str:
        return f"{self.scene}: {self.speaker or self.author}"

    def get_absolute_url(self) -> str:
        return reverse("post", args=[self.scene.key, self.key])

    @property
    def is_entered_by_master(self) -> bool:
        return self.entered_by_id != self.author_id


class Revision(Writing):
    """A post as it stood before an edit. Masters only."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="revisions")
    entered_by = models.ForeignKey(Member, models.RESTRICT, related_name="revisions")
    written_at = models.DateTimeField()

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["post", "version"], name="revision_version")]

    def __str__(self) -> str:
        return f"{self.post}, v{self.version}"


class Draft(models.Model):
    """A form as its writer left it. It is seen by nobody else, and is never a post."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="drafts")
    member = models.ForeignKey(Member, models.CASCADE, related_name="drafts")
    # Which form: a fighter's key, say. It outlives the round, so that closing loses nothing.
    slot = models.CharField(max_length=40)
    # Emptied, not deleted, once sent or discarded: a late autosave must find that out.
    fields = models.JSONField()
    version = models.PositiveIntegerField(default=1)
    # The browser tab that last wrote it, or nothing without JavaScript.
    tab = models.CharField(max_length=KEY_LENGTH, blank=True)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scene", "member", "slot"], name="one_draft_a_slot")
        ]

    def __str__(self) -> str:
        return f"{self.scene}: {self.member}"


class ReadMark(models.Model):
    """How far a member has read a scene."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="read_marks")
    member = models.ForeignKey(Member, models.CASCADE, related_name="read_marks")
    read_until = models.DateTimeField()
    talk_read_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scene", "member"], name="one_read_mark")]

    def __str__(self) -> str:
        return f"{self.scene}: {self.member}"


class PastedPost(models.Model):
    """The forum post that a post was taken from, so that a later paste can skip it."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="originals")
    author = models.CharField(max_length=90, blank=True)
    # The board's own, if the page gave it.
    number = models.CharField(max_length=18, blank=True)
    digest = models.CharField(max_length=32)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.post} ← {self.author}"


class ForumName(models.Model):
    """Whom an author on the forum plays, as a master has confirmed. Masters only."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="forum_names")
    name = models.CharField(max_length=90)
    # Empty for one who plays nobody.
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="forum_names"
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
