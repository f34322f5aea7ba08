"""A whole round's posts in one form. Each card with a fighter is that fighter's own composer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.engine.document import Declaration
from apps.posts.composer.controls import TRIED
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.kinds.action import ActionComposer
from apps.posts.composer.kinds.base import Composer, no_data
from apps.posts.composer.stored import as_data
from apps.posts.composer.text import TextForm
from apps.posts.models import Post
from apps.posts.pasting import editing, sorting
from apps.posts.pasting.authors import Authors
from apps.posts.pasting.candidates import Candidate
from apps.posts.pasting.cards import LEFT_OUT, MAX_CARDS, Card, cards_in, with_cards
from apps.posts.pasting.confirming import check_ready, confirmed
from apps.posts.pasting.entered import Entered
from apps.posts.pasting.wording import NOTICES, WARNINGS
from apps.posts.services.drafts import Hold, drafts_of
from apps.posts.services.pasting import post_pasted
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Fighter, Round, Scene
from apps.threads import ForumPost

# The form goes to the server whole at each pause in typing.
MAX_CHARACTERS = 300_000
_TEXT_FIELDS = ("prose", "private_note", "source_url")
SLOT = "paste"


def has_posts_waiting(scene: Scene, master: Member) -> bool:
    """Whether the master's draft holds a pasted post that is neither entered nor left out."""
    draft = drafts_of(scene, master).get(SLOT)
    cards = cards_in(as_data(draft.fields)) if draft else []
    return any(card.choice != LEFT_OUT for card in cards)


@dataclass(kw_only=True)
class PasteComposer(Composer):
    template = "posts/pasting/form.html"

    round: Round
    # The round's posts by fighter key.
    posts: Mapping[str, Post]
    cards: list[Card] = field(default_factory=list)
    # Whether it holds actions that were only now found, and so that the master hasn't seen.
    has_new_guesses: bool = False
    remark: str = ""

    @property
    def slot(self) -> str:
        return SLOT

    @property
    def url(self) -> str:
        return reverse("paste_confirm", args=[self.viewer.scene.key])

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        return {each.key: each for each in self.viewer.fighters_in(self.round)}

    @cached_property
    def authors(self) -> Authors:
        return Authors(self.viewer.scene.campaign, list(self.fighters.values()))

    @cached_property
    def text(self) -> TextForm:
        return TextForm(no_data(), needs_prose=False)

    @cached_property
    def candidates(self) -> list[Candidate]:
        language = self.viewer.scene.campaign.language
        return [Candidate(card, self._composer_of(card), language) for card in self.cards]

    @property
    def chosen(self) -> list[ActionComposer]:
        return [candidate.composer for candidate in self.candidates if candidate.composer]

    @property
    def lines(self) -> tuple[DeclarationLine, ...]:
        return tuple(line for composer in self.chosen for line in composer.lines)

    @property
    def notices(self) -> list[StrOrPromise]:
        noticed = {notice for card in self.cards for notice in card.origin.notices}
        return [NOTICES[notice] for notice in NOTICES if notice in noticed - set(WARNINGS)]

    def basis(self) -> dict[str, str]:
        return {"round": str(self.round.number)}

    @property
    def obstacle(self) -> str:
        if self.viewer.scene.is_finished:
            return _("This fight is over.")
        is_awaited = any(each.post and each.post.is_sent_back for each in self.chosen)
        if self.round.is_open or is_awaited:
            return ""
        return _("The round is closed. Only a master can reopen it.")

    @property
    def missed_round(self) -> int | None:
        written_for = self.number("round")
        return written_for if self.cards and written_for != self.round.number else None

    @property
    def offers_sending_anyway(self) -> bool:
        is_flagged = any(composer.review.is_flagged for composer in self.chosen)
        is_sendable = all(candidate.is_sendable(anyway=True) for candidate in self.candidates)
        return TRIED in self.data and is_flagged and is_sendable

    def filled(self, data: QueryDict) -> Self:
        composer = super().filled(data)
        composer.cards = cards_in(data)
        composer._settle()
        return composer

    def take_in(self, posts: Sequence[ForumPost]) -> int:
        """Add cards for the posts. Returns how many were skipped, being here already."""
        posted = {key for key, post in self.posts.items() if not post.is_sent_back}
        added = sorting.new_cards(posts, self.authors, Entered(self.round), posted)
        cards = sorting.merged(self.cards, added)
        if len(cards) > MAX_CARDS or sum(len(card.prose) for card in cards) > MAX_CHARACTERS:
            message = _(
                "The page holds at most %(posts)d posts and %(characters)d characters. "
                "Copy only this round’s."
            )
            raise RefusedError(message % {"posts": MAX_CARDS, "characters": MAX_CHARACTERS})
        if not self.cards:
            self.data["round"] = str(self.round.number)
        skipped, self.cards = len(self.cards) + len(posts) - len(cards), cards
        self._settle()
        return skipped

    def obey(self, command: str) -> None:
        by_token = {card.token: card for card in self.cards}
        match command.split(":", 2):
            case ["rebase"]:
                super().obey(command)
                for card in self.cards:
                    # The master has seen no post of the new round, so this replaces none.
                    card.data["version"] = "0"
            case ["card", token, order] if token in by_token:
                self._obey_for(by_token[token], order)
            case _:
                for card in [card for card in self.cards if card.is_open]:
                    self._obey_for(card, command)
        self._settle()

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if self.has_new_guesses:
            raise RefusedError(_("The actions have been read again. Check them, then post."))
        check_ready(self.candidates)
        if not all(candidate.is_sendable(anyway=anyway) for candidate in self.candidates):
            return None
        pasted = confirmed(self.candidates)
        scene, count = self.viewer.scene, len(self.chosen)
        post_pasted(
            scene, self.viewer.member, pasted, round_number=self.number("round"), draft=hold
        )
        entered = ngettext("%(count)d post is entered.", "%(count)d posts are entered.", count)
        self.parting_word = entered % {"count": count}
        return reverse("desk", args=[scene.key])

    def _obey_for(self, card: Card, order: str) -> None:
        self.focus = f"card_{card.token}"
        match order:
            case "open" | "close":
                for each in self.cards:
                    each.is_open = each is card and order == "open"
            case "split":
                if not editing.split(self.cards, card, self.authors):
                    self.remark = _("To split the text, put a line of === where each post starts.")
            case "join":
                self.focus = f"card_{editing.join_to_the_one_above(self.cards, card).token}"
            case "pass":
                load_declaration(card.data, Declaration(), card.choice)
            case _ if composer := self._composer_of(card):
                composer.obey(order)
                self.remark = composer.remark
                if card.is_open:
                    self.focus = composer.focus

    def _settle(self) -> None:
        """Read each card that has a new fighter or a new text, and put all into the form's data."""
        for card in self.cards:
            if card.choice in self.fighters and card.choice != card.origin.read_for:
                self._read(card)
        self.data = with_cards(self.data, self.cards)

    def _read(self, card: Card) -> None:
        for name in set(card.data).difference(_TEXT_FIELDS):
            del card.data[name]
        if composer := self._composer_of(card):
            composer.obey("propose")
        card.origin.read_for = card.choice
        self.has_new_guesses = True

    def _composer_of(self, card: Card) -> ActionComposer | None:
        if card.choice not in self.fighters:
            return None
        card.data["round"] = self.data.get("round", "")
        if TRIED in self.data:
            card.data[TRIED] = "yes"
        fighter = self.fighters[card.choice]
        blank = ActionComposer(
            viewer=self.viewer, round=self.round, fighter=fighter, posts=self.posts
        )
        return blank.filled(card.data)
