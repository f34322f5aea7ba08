"""A card as the page shows it, and as it would be posted."""

import re
from dataclasses import dataclass, replace

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps import markup
from apps.common.prose import prose_html
from apps.posts.composer.declaration.sections import INVEST, MOVE, STANCE
from apps.posts.composer.kinds.action import ActionComposer
from apps.posts.composer.text import TextForm
from apps.posts.pasting.cards import LEFT_OUT, Card
from apps.posts.pasting.wording import NOTICES, REASONS, ROLLED_AGAIN, WARNINGS
from apps.posts.services.content import Content
from apps.posts.services.pasting import Pasted
from apps.posts.step_ids import token_of
from apps.reports.declarations import DeclarationLine

_OPENING_LENGTH = 400
# As in "1d20", "d6" or the Russian "2к6".
_DICE = re.compile(r"\b\d{0,3}[dдк]\d{1,3}\b", re.IGNORECASE)
_SECTIONS = {"movement": MOVE, "investment": INVEST, "stance": STANCE}


@dataclass
class Candidate:
    card: Card
    # That of the chosen fighter, holding the card's fields.
    composer: ActionComposer | None
    language: str

    @property
    def is_left_out(self) -> bool:
        return self.card.choice == LEFT_OUT

    @property
    def command(self) -> str:
        """What a button's value starts with, if it is meant for this card's composer."""
        return f"card:{self.card.token}:"

    @property
    def reason(self) -> StrOrPromise:
        reason = self.card.origin.reason
        return REASONS[reason] if reason and self.is_left_out else ""

    @property
    def warnings(self) -> list[StrOrPromise]:
        found = (NOTICES[each] for each in self.card.origin.notices if each in WARNINGS)
        return [*found, *([ROLLED_AGAIN] if self._is_rolled_again else [])]

    @property
    def _is_rolled_again(self) -> bool:
        """The text speaks of dice, and the actions throw some whose faces nobody has entered."""
        if self.composer is None or not _DICE.search(self.card.prose):
            return False
        return self.composer.rolls is not None and not self.composer.rolls.is_used

    @property
    def hides_text(self) -> bool:
        return markup.has_hidden(self.card.prose)

    @cached_property
    def text(self) -> TextForm:
        if self.composer:
            form = self.composer.text
        else:
            form = TextForm(self.card.data, needs_prose=False)
            form.ask_for_source()
        # So that what is being typed in one card is never morphed into another.
        form.auto_id = f"id_{self.card.token}_%s"
        form.fields["prose"].label = _("The post’s text")
        return form

    @property
    def opening_words(self) -> str:
        return markup.convert(self.card.prose[:_OPENING_LENGTH], "text")

    @cached_property
    def html(self) -> str:
        return prose_html(self.card.prose[: markup.MAX_LENGTH], self.language)

    @property
    def lines(self) -> list[tuple[DeclarationLine, list[str]]]:
        """The declaration in words, each line with the post's own words for it."""
        if self.composer is None:
            return []
        guesses = self.composer.guesses
        return [(line, guesses.words_for(_row_of(line))) for line in self.composer.lines]

    def is_sendable(self, *, anyway: bool) -> bool:
        if self.composer is None:
            return self.is_left_out
        return self.composer.text.is_valid() and self.composer.is_sendable(anyway=anyway)

    @property
    def problems(self) -> list[str]:
        """What the rows would say, were the card open."""
        if self.composer is None:
            return []
        if self.composer.declaration.is_blank:
            return [_("No actions yet. Choose some, or a pass.")]
        actions = {line.id: line.text for line in self.composer.lines if line.id}
        found = [
            f"{actions[fault.about]} · {fault.text}" if fault.about in actions else fault.text
            for verdict in self.composer.review.verdicts
            for fault in verdict.faults
        ]
        forms = (self.composer.declaration, self.composer.text, self.composer.rolls)
        if not all(form is None or form.is_valid() for form in forms):
            found.append(_("Something here is missing or wrong. Open the post to mend it."))
        return list(dict.fromkeys(found))

    def pasted(self) -> Pasted:
        """It must be sendable."""
        if self.composer is None:
            return Pasted(self.card.origin.author)
        [verdict] = self.composer.review.verdicts
        posting = replace(self.composer.posting(verdict), text=_content_of(self.composer))
        return Pasted(self.card.origin.author, posting, self.card.origin.originals)


def _row_of(line: DeclarationLine) -> str:
    return token_of(line.id) if line.id else _SECTIONS.get(line.kind, "")


def _content_of(composer: ActionComposer) -> Content:
    """A post that is replaced keeps its private note, which the forum never had."""
    content = composer.text.content(composer.post)
    prose, hidden = markup.take_hidden(content.prose)
    note = composer.post.private_note if composer.post else ""
    for addition in (content.private_note, hidden):
        if addition not in note:
            note = f"{note}\n\n{addition}".strip()
    return replace(content, prose=prose.strip(), private_note=note)
