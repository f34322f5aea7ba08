"""Posts of prose alone: the story, the talk beside it, and edits of both."""

from dataclasses import dataclass

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.posts.composer.attack import ATTACK, AttackForm
from apps.posts.composer.declaration.rows import SECTIONS
from apps.posts.composer.guessing.finding import guess_attack
from apps.posts.composer.kinds.base import Composer
from apps.posts.composer.text import TextForm
from apps.posts.locks import why_locked, why_no_story
from apps.posts.models import Post
from apps.posts.services.drafts import Hold, clear_sent_draft
from apps.posts.services.initiation import open_with_attack
from apps.posts.services.stories import (
    author_of_story,
    deleted_reason,
    edit_story,
    post_chat,
    post_story,
)
from apps.scenes.models import Fighter

STORY = "story"
NARRATOR = "narrator"


@dataclass(kw_only=True)
class StoryComposer(Composer):
    template = "posts/composer/story.html"

    @property
    def slot(self) -> str:
        return STORY

    @property
    def url(self) -> str:
        return reverse("story_write", args=[self.viewer.scene.key])

    @cached_property
    def characters(self) -> dict[str, Character]:
        """Those whom the writer may speak as."""
        characters = self.viewer.scene.campaign.characters.filter(is_retired=False)
        if not self.viewer.is_master:
            characters = characters.filter(owner=self.viewer.member)
        return {each.key: each for each in characters.order_by("name")}

    @cached_property
    def text(self) -> TextForm:
        form = TextForm(self.data)
        speakers = [(key, each.name) for key, each in self.characters.items()]
        if self.viewer.is_master:
            speakers.insert(0, (NARRATOR, _("The narrator")))
            form.ask_for_source()
        form.add_choice("speaker", _("Who speaks"), speakers)
        if speakers and not form.entered("speaker"):
            self.data["speaker"] = speakers[0][0]
        author = author_of_story(self.viewer.member, self.characters.get(form.entered("speaker")))
        if not author.is_master and self.viewer.is_master:
            form.name_the_notes_reader(author)
        return form

    @property
    def speaker(self) -> Character | None:
        return self.characters.get(self.text.entered("speaker"))

    @property
    def chooses_speaker(self) -> bool:
        others = len(self.characters) + self.viewer.is_master > 1
        return others or self.text.has_error("speaker", "invalid_choice")

    @property
    def is_attack(self) -> bool:
        return ATTACK in self.data.getlist(SECTIONS)

    @property
    def may_attack(self) -> bool:
        return self.viewer.scene.is_story and bool(self.speaker and self.speaker.is_approved)

    @cached_property
    def attack(self) -> AttackForm | None:
        if self.is_attack and self.speaker and self.speaker.is_approved:
            return AttackForm(self.data, self.viewer, self.speaker)
        return None

    @property
    def obstacle(self) -> str:
        if reason := why_no_story(self.viewer.scene, self.viewer.member):
            return reason
        if self.is_attack and not self.viewer.scene.is_story:
            return _("The fight has already started.")
        if not self.characters and not self.viewer.is_master:
            return _("You need a character in order to post in the story.")
        return ""

    def heirs(self) -> list[Fighter]:
        """The fighters whose post can take over a text that the fight's start has overtaken."""
        round_ = self.viewer.scene.current_round
        if round_ is None or not self.obstacle or self.viewer.scene.is_finished:
            return []
        own = [each for each in self.viewer.fighters_in(round_) if self.viewer.commands(each)]
        speaking = [each for each in own if self.speaker and each.character_id == self.speaker.pk]
        return speaking or own

    def obey(self, command: str) -> None:
        super().obey(command)
        if command not in ("propose", f"unfold:{ATTACK}"):
            return
        # Of a copy, since a form's fields are chosen by the data that it was built with.
        attack = self.filled(self.data.copy()).attack
        if attack and attack.book.system.has("actions"):
            guess_attack(self.data, attack, self.viewer.scene.campaign.language)

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if not self.text.is_valid() or (self.attack and not self.attack.is_valid()):
            return None
        scene, member = self.viewer.scene, self.viewer.member
        content, key = self.text.content(), self.text.submission_key
        if self.attack:
            post = open_with_attack(scene, member, content, self.attack.attack(), key=key)
        elif self.is_attack:
            raise RefusedError(_("Only a character with an approved sheet can attack."))
        else:
            post = post_story(scene, member, content, key=key, character=self.speaker)
        clear_sent_draft(hold)
        return self.sent(post)


@dataclass(kw_only=True)
class ChatComposer(Composer):
    template = "posts/composer/chat_form.html"

    @property
    def slot(self) -> str:
        return "chat"

    @property
    def url(self) -> str:
        return reverse("chat_write", args=[self.viewer.scene.key])

    @cached_property
    def text(self) -> TextForm:
        form = TextForm(self.data)
        form.fields["prose"].label = _("Say something out of character")
        return form

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if not self.text.is_valid():
            return None
        content, key = self.text.content(), self.text.submission_key
        post = post_chat(self.viewer.scene, self.viewer.member, content, key=key)
        clear_sent_draft(hold)
        return self.sent(post)


@dataclass(kw_only=True)
class EditComposer(Composer):
    template = "posts/composer/edit.html"

    post: Post

    @property
    def slot(self) -> str:
        return f"edit:{self.post.key}"

    @property
    def url(self) -> str:
        return reverse("post_edit", args=[self.viewer.scene.key, self.post.key])

    @cached_property
    def text(self) -> TextForm:
        form = TextForm(self.data, needs_prose=bool(self.post.prose))
        if self.viewer.is_master:
            form.ask_for_source()
        if not self.post.author.is_master and self.viewer.is_master:
            form.name_the_notes_reader(self.post.author)
        return form

    def initial(self) -> QueryDict:
        return self.text_of(self.post)

    def basis(self) -> dict[str, str]:
        return {"version": str(self.post.version)}

    @property
    def obstacle(self) -> str:
        return (
            deleted_reason() if self.post.is_deleted else why_locked(self.post, self.viewer.scene)
        )

    @property
    def rival_post(self) -> Post | None:
        is_stale = self.number("version") != self.post.version
        return self.post if is_stale and not self.post.is_deleted else None

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if not self.text.is_valid():
            return None
        content, version = self.text.content(self.post), self.number("version")
        post = edit_story(self.post, self.viewer.member, content, version=version)
        clear_sent_draft(hold)
        return self.sent(post)
