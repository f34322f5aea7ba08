"""What the composers that hold a declaration share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self

from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.engine.document import Declaration
from apps.posts.composer.controls import TRIED
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.intent import IntentForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.review import Review, review, warn_of_range
from apps.posts.composer.kinds.base import Composer
from apps.posts.composer.short_form import TEXT, Drawn, ShortFormBox
from apps.posts.models import Post
from apps.posts.services.declaring import why_not_theirs
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Fighter, Round


@dataclass(kw_only=True)
class DeclaringComposer(Composer):
    menu_class: ClassVar[type[Menu]] = Menu
    form_class: ClassVar[type[DeclarationForm]] = DeclarationForm

    round: Round
    # Those that it may replace: the round's posts by fighter key, secret ones included.
    posts: Mapping[str, Post] = field(default_factory=dict)

    @property
    def actors(self) -> Sequence[Fighter]:
        raise NotImplementedError

    @property
    def stored(self) -> Declaration | None:
        """The declaration that is being edited."""
        return None

    @cached_property
    def menu(self) -> Menu:
        present = [actor for actor in self.actors if actor.key in self.round.opening]
        return self.menu_class(self.viewer, self.round, present, self.posts)

    @cached_property
    def declaration(self) -> DeclarationForm:
        form_class = self.form_class if self.menu.has("actions") else IntentForm
        return form_class(self.data, self.menu, stored=self.stored)

    @cached_property
    def short_form(self) -> ShortFormBox | None:
        is_offered = len(self.menu.actors) == 1 and self.menu.has("actions")
        return ShortFormBox(self.data, self.menu) if is_offered else None

    @property
    def short_form_fields(self) -> Drawn | None:
        return self.short_form.drawn(self.declaration) if self.short_form else None

    @cached_property
    def review(self) -> Review:
        return review(self.declaration, self.posts)

    @cached_property
    def shown_review(self) -> Review:
        warn_of_range(self.declaration, self.review)
        return self.review

    @property
    def lines(self) -> tuple[DeclarationLine, ...]:
        return self.review.lines

    @property
    def obstacle(self) -> str:
        if self.viewer.scene.is_finished:
            return _("This fight is over.")
        reasons = (why_not_theirs(self.viewer.member, self.round, each) for each in self.actors)
        return next(filter(None, reasons), "")

    @property
    def missed_round(self) -> int | None:
        written_for = self.number("round") if "round" in self.basis() else self.round.number
        return written_for if written_for != self.round.number else None

    @property
    def offers_sending_anyway(self) -> bool:
        return TRIED in self.data and self.review.is_flagged and self.is_sendable(anyway=True)

    def filled(self, data: QueryDict) -> Self:
        composer = super().filled(data)
        if TEXT in data and composer.short_form:
            composer.short_form.fill_the_lists()
        return composer

    def obey(self, command: str) -> None:
        if command == "rebase" and self.missed_round is not None:
            # The writer has seen no post of the new round, so this agrees to replacing none.
            self.data.update(dict.fromkeys(self.basis(), ""))
            self.data["round"] = str(self.round.number)
        else:
            super().obey(command)

    def is_sendable(self, *, anyway: bool) -> bool:
        """A declaration that breaks the rules goes only if the writer insists."""
        if self.review.refusal or not self.declaration.is_valid():
            return False
        if self.short_form and self.short_form.faults:
            return False
        return anyway or not self.review.is_flagged
