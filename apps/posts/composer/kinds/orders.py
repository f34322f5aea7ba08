"""Orders for many fighters at once, and a fighter's standing default."""

from collections import defaultdict
from dataclasses import dataclass, replace

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.common.errors import RefusedError
from apps.engine import state
from apps.engine.document import Declaration
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.kinds.base import no_data, whole_number
from apps.posts.composer.kinds.declaring import DeclaringComposer
from apps.posts.composer.text import TextForm, with_added
from apps.posts.faults import unknown_fighter
from apps.posts.models import Post
from apps.posts.services.actions import Posting, post_accepted, set_standing_default
from apps.posts.services.content import Content
from apps.posts.services.drafts import Hold, clear_sent_draft
from apps.posts.sight import former_player
from apps.scenes.models import Fighter
from apps.scenes.waiting import plays


@dataclass(frozen=True)
class Candidate:
    fighter: Fighter
    is_ticked: bool
    has_posted: bool
    is_down: bool


@dataclass(kw_only=True)
class OrdersComposer(DeclaringComposer):
    template = "posts/composer/orders.html"

    @property
    def slot(self) -> str:
        return "orders"

    @property
    def url(self) -> str:
        return reverse("group_orders", args=[self.viewer.scene.key])

    @cached_property
    def actors(self) -> list[Fighter]:
        ticked = set(self.data.getlist("fighters"))
        return [each for each in self.viewer.fighters_in(self.round) if each.key in ticked]

    @cached_property
    def text(self) -> TextForm:
        return TextForm(self.data, needs_prose=False)

    def groups(self) -> list[list[Candidate]]:
        """The copies of one character together, and the master's own fighters first."""
        groups: defaultdict[object, list[Candidate]] = defaultdict(list)
        fighters = (
            each for each in self.viewer.fighters.values() if each.key in self.round.opening
        )
        for fighter in sorted(fighters, key=lambda each: not plays(self.viewer.member, each)):
            is_down = state.is_down(self.round.states[fighter.key], self.round.book.definitions)
            groups[fighter.character_id or fighter.key, fighter.side].append(
                Candidate(fighter, fighter in self.actors, fighter.key in self.posts, is_down)
            )
        return list(groups.values())

    def basis(self) -> dict[str, str]:
        versions = " ".join(f"{key}:{post.version}" for key, post in self.posts.items())
        return {"round": str(self.round.number), "versions": versions}

    @property
    def rival_post(self) -> Post | None:
        if self.missed_round is not None:
            return None
        posts = ((each, self.posts[each.key]) for each in self.actors if each.key in self.posts)
        return next((post for each, post in posts if post.version != self._version(each)), None)

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if len(self.actors) < len(set(self.data.getlist("fighters"))):
            raise RefusedError(unknown_fighter())
        if not self.actors:
            raise RefusedError(_("Tick the fighters who get these orders."))
        if not self.text.is_valid() or not self.is_sendable(anyway=anyway):
            return None
        if self._speaker is None and self.text.content() != Content():
            raise RefusedError(_("The text needs one of your own fighters among those ticked."))
        if not self.menu.has("actions") and not self.review.lines:
            raise RefusedError(_("Write in a line what these fighters are trying to do."))
        orders = [
            Posting(verdict, self._text_for(verdict.fighter), self._version(verdict.fighter))
            for verdict in self.review.verdicts
        ]
        scene, member = self.viewer.scene, self.viewer.member
        post_accepted(scene, member, orders, round_number=self.number("round"), draft=hold)
        self.parting_word = ngettext(
            "%(count)d fighter has its orders.",
            "%(count)d fighters have their orders.",
            len(orders),
        ) % {"count": len(orders)}
        return self.viewer.scene.get_absolute_url()

    def _version(self, fighter: Fighter) -> int:
        known = dict(each.partition(":")[::2] for each in self.data.get("versions", "").split())
        return whole_number(known.get(fighter.key, ""))

    @cached_property
    def _speaker(self) -> Fighter | None:
        """Never a player's fighter, whose post is its player's to write and its note to read."""
        own = [
            each
            for each in self.actors
            if plays(self.viewer.member, each) and not former_player(self.posts.get(each.key), each)
        ]
        return min(
            own, key=lambda each: (each.key in self.round.covert, not each.is_npc), default=None
        )

    def _text_for(self, fighter: Fighter) -> Content:
        """The text goes with one post, not with each. What a post already says is kept."""
        post = self.posts.get(fighter.key)
        text = (
            Content(post.prose, post.private_note, source_url=post.source_url)
            if post
            else Content()
        )
        if fighter == self._speaker:
            typed = self.text.content()
            text = replace(
                text,
                prose=with_added(text.prose, typed.prose),
                private_note=with_added(text.private_note, typed.private_note),
            )
        return text


@dataclass(kw_only=True)
class DefaultComposer(DeclaringComposer):
    template = "posts/composer/default.html"

    fighter: Fighter

    @property
    def slot(self) -> str:
        return f"default:{self.fighter.key}"

    @property
    def url(self) -> str:
        return reverse("standing_default", args=[self.viewer.scene.key, self.fighter.key])

    @property
    def actors(self) -> list[Fighter]:
        return [self.fighter]

    def initial(self) -> QueryDict:
        data = no_data()
        load_declaration(data, self.fighter.declared_by_default or Declaration(), self.fighter.key)
        return data

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if self.obstacle:
            raise RefusedError(self.obstacle)
        if not self.is_sendable(anyway=anyway):
            return None
        [verdict] = self.review.verdicts
        set_standing_default(self.fighter, verdict.declaration, by=self.viewer.member)
        clear_sent_draft(hold)
        self.parting_word = _("The standing default is saved.")
        return self.viewer.scene.get_absolute_url()
