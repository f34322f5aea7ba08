"""What the composers that hold a declaration share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from apps.posts.composer.controls import TRIED
from apps.posts.composer.declaration.checking import Review, review, warn_of_range
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.options import Options
from apps.posts.composer.kinds.base import Composer
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Fighter, Round


@dataclass(kw_only=True)
class DeclaringComposer(Composer):
    round: Round

    @property
    def actors(self) -> Sequence[Fighter]:
        raise NotImplementedError

    @property
    def stored_ids(self) -> Mapping[str, str]:
        return {}

    @cached_property
    def options(self) -> Options:
        present = [actor for actor in self.actors if actor.key in self.round.opening]
        return Options(self.viewer, self.round, present)

    @cached_property
    def declaration(self) -> DeclarationForm:
        return DeclarationForm(self.data, self.options, stored_ids=self.stored_ids)

    @cached_property
    def review(self) -> Review:
        return review(self.declaration)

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
        for actor in self.actors:
            if actor.key not in self.round.opening:
                return _("%(name)s is no longer in the fight.") % {"name": actor.name}
        return ""

    @property
    def missed_round(self) -> int | None:
        written_for = self.number("round") if "round" in self.basis() else self.round.number
        return written_for if written_for != self.round.number else None

    @property
    def offers_sending_anyway(self) -> bool:
        return TRIED in self.data and bool(self.review.flagged) and self.declaration.is_valid()

    def obey(self, command: str) -> None:
        if command == "rebase" and self.missed_round is not None:
            # The writer has seen no post of the new round, so this agrees to replacing none.
            self.data.update(dict.fromkeys(self.basis(), ""))
            self.data["round"] = str(self.round.number)
        else:
            super().obey(command)

    def is_sendable(self, *, anyway: bool) -> bool:
        """A declaration that breaks the rules goes only if the writer insists."""
        if not self.declaration.is_valid() or self.review.refusal:
            return False
        return anyway or not self.review.flagged
