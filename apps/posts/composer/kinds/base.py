"""What every composer does. `apps.posts.composer.flow` drives it, and keeps its draft."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.posts.composer.controls import TRIED
from apps.posts.composer.declaration.rows import rearrange
from apps.posts.composer.guessing.guesses import Guesses
from apps.posts.composer.guessing.responding import make_a_response
from apps.posts.composer.text import TextForm
from apps.posts.models import Draft, Post
from apps.posts.services.drafts import Hold
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Scene
from apps.scenes.stamps import setting_of
from apps.scenes.viewer import Viewer


def no_data() -> QueryDict:
    return QueryDict(mutable=True)


@dataclass(frozen=True)
class DraftStatus:
    """How a composer stands with its draft."""

    state: Literal["none", "saved", "conflict", "unsaved"] = "none"
    version: int = 0
    # In a conflict: the draft that is stored, and that draft as a form if it isn't empty.
    rival: Draft | None = None
    rival_form: "Composer | None" = None
    # Why it is unsaved.
    refusal: str = ""


@dataclass(kw_only=True)
class Composer:
    """Its forms are built on first use, so `data` can be changed until then."""

    template: ClassVar[str]

    viewer: Viewer
    data: QueryDict = field(default_factory=no_data)
    draft: DraftStatus = field(default_factory=DraftStatus)
    # The id of what should get the focus after a button has changed the form.
    focus: str = ""
    # For the writer, after the page has moved on.
    parting_word: str = ""

    @property
    def slot(self) -> str:
        """Names the draft."""
        raise NotImplementedError

    @property
    def url(self) -> str:
        raise NotImplementedError

    @property
    def typing_url(self) -> str:
        return typing_url(self.viewer.scene, self.slot)

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        """Post, and empty the draft. Gives where to go next, or None if the form has errors.

        It may raise `RefusedError`.
        """
        raise NotImplementedError

    def initial(self) -> QueryDict:
        return no_data()

    def basis(self) -> dict[str, str]:
        """Hidden fields that say what the form was made from, as they would be now."""
        return {}

    @property
    def obstacle(self) -> str:
        """Why it can't be sent at present. It can still be written."""
        return ""

    @property
    def rival_post(self) -> Post | None:
        """The post, if it was sent or changed elsewhere after the form was opened."""
        return None

    @property
    def missed_round(self) -> int | None:
        """The round that it was written for, if that has been published since."""
        return None

    @property
    def lines(self) -> tuple[DeclarationLine, ...]:
        return ()

    @cached_property
    def text(self) -> TextForm:
        return TextForm(self.data)

    @cached_property
    def guesses(self) -> Guesses:
        return Guesses(self.data)

    def fresh(self) -> Self:
        return self.filled(self.initial())

    def filled(self, data: QueryDict) -> Self:
        for name, value in self.basis().items():
            data.setdefault(name, value)
        return replace(self, data=data)

    def obey(self, command: str) -> None:
        """Do what a button other than Send asks."""
        if command == "rebase":
            for name, value in self.basis().items():
                self.data[name] = value
            self.data.pop(TRIED, None)
        elif command.startswith("take:"):
            self.focus = Guesses(self.data).take(command.removeprefix("take:"))
        elif command.startswith("respond:"):
            self.focus = make_a_response(self.data, command.removeprefix("respond:"))
        else:
            self.focus = rearrange(self.data, command)

    def hidden_fields(self) -> list[tuple[str, str]]:
        names = [*self.basis(), TRIED]
        return [(name, self.data.get(name, "")) for name in names if name in self.data]

    def number(self, name: str) -> int:
        return whole_number(self.data.get(name, ""))

    def sent(self, post: Post) -> str:
        """Where to go next."""
        if self.text.hides_text():
            self.parting_word = _(
                "The text in [hide], [private] or [note] went to the post’s private note."
            )
        return post.get_absolute_url()

    def text_of(self, post: Post) -> QueryDict:
        data = no_data()
        data["prose"] = post.prose
        data["source_url"] = post.source_url
        if self.viewer.is_master or self.viewer.is_member(post.author_id):
            data["private_note"] = post.private_note
        return data


def typing_url(scene: Scene, slot: str) -> str:
    """Where a form's prose is saved, for as long as the scene stays as it is now."""
    query = {"slot": slot, "setting": setting_of(scene.stamp)}
    return reverse("keep_typing", args=[scene.key], query=query)


def whole_number(text: str) -> int:
    """For hidden fields: a damaged one counts as 0, and so as out of date."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
