"""What every composer does. `apps.posts.composer.flow` drives it, and keeps its draft."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.posts.composer.controls import TRIED
from apps.posts.composer.declaration.rows import rearrange
from apps.posts.composer.writing import WritingForm
from apps.posts.models import Post
from apps.posts.services.drafts import Hold, clear_sent_draft
from apps.reports.declarations import DeclarationLine
from apps.scenes.viewer import Viewer


def no_data() -> QueryDict:
    return QueryDict(mutable=True)


@dataclass(kw_only=True)
class Composer:
    """Its forms are built on first use, so `data` can be changed until then."""

    template: ClassVar[str]

    viewer: Viewer
    data: QueryDict = field(default_factory=no_data)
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

    def send(self, *, anyway: bool) -> str | None:
        """Where to go next, or None if the form has errors. It may raise `RefusedError`."""
        raise NotImplementedError

    def send_draft(self, hold: Hold, *, anyway: bool) -> str | None:
        """As `send`, and the draft is emptied if it went."""
        destination = self.send(anyway=anyway)
        if destination is not None:
            clear_sent_draft(hold)
        return destination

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
    def writing(self) -> WritingForm:
        return WritingForm(self.data)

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
        else:
            self.focus = rearrange(self.data, command)

    def hidden_fields(self) -> list[tuple[str, str]]:
        names = [*self.basis(), TRIED]
        return [(name, self.data.get(name, "")) for name in names if name in self.data]

    def number(self, name: str) -> int:
        return whole_number(self.data.get(name, ""))

    def sent(self, post: Post) -> str:
        if self.writing.hides_text():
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


def whole_number(text: str) -> int:
    """For hidden fields: a damaged one counts as 0, and so as out of date."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
