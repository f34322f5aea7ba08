"""A fighter's post: prose and a declaration."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from apps import markup
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.engine import limits
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.kinds.base import no_data
from apps.posts.composer.kinds.declaring import DeclaringComposer
from apps.posts.composer.repeating import last_orders
from apps.posts.composer.writing import WritingForm
from apps.posts.locks import declaration_lock_reason, is_declaration_locked, why_locked, why_not_now
from apps.posts.mentions import Named, propose
from apps.posts.models import Post
from apps.posts.services.actions import post_action
from apps.posts.services.drafts import Hold
from apps.posts.sight import former_player, see_post
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Fighter
from apps.scenes.moves import Moves


@dataclass(kw_only=True)
class ActionComposer(DeclaringComposer):
    template = "posts/composer/action.html"

    fighter: Fighter
    # The round's posts by fighter key, secret ones included.
    posts: Mapping[str, Post]
    # What came of a button, said beside the actions.
    remark: str = ""

    @property
    def slot(self) -> str:
        return self.fighter.key

    @property
    def url(self) -> str:
        return reverse("action_write", args=[self.viewer.scene.key, self.fighter.key])

    @property
    def actors(self) -> list[Fighter]:
        return [self.fighter]

    @property
    def post(self) -> Post | None:
        return self.posts.get(self.fighter.key)

    @property
    def stored_ids(self) -> Mapping[str, str]:
        return rows.ids_in(self.post.declaration) if self.post else {}

    @cached_property
    def writing(self) -> WritingForm:
        form = WritingForm(self.data, needs_prose=False)
        if self.viewer.is_master:
            form.ask_for_source()
            form.name_the_notes_reader(former_player(self.post, self.fighter))
        return form

    def basis(self) -> dict[str, str]:
        return {"round": str(self.round.number), "version": str(self._version)}

    def initial(self) -> QueryDict:
        if self.post is None:
            return no_data()
        data = self.text_of(self.post)
        load_declaration(data, self.post.declaration, self.fighter.key)
        return data

    @property
    def obstacle(self) -> str:
        if reason := super().obstacle:
            return reason
        if self.post:
            return why_locked(self.post, self.viewer.scene)
        moves = Moves(self.round, self.viewer.fighters.values(), self.posts.values())
        return why_not_now(moves, self.viewer.member, self.fighter)

    @property
    def rival_post(self) -> Post | None:
        is_stale = self.missed_round is None and self.number("version") != self._version
        return self.post if is_stale else None

    @cached_property
    def locked_lines(self) -> list[DeclarationLine]:
        """The declaration in words, if a later fighter's post has fixed it."""
        if not self.post or not self.options.actors or self.missed_round is not None:
            return []
        posters = [self.viewer.fighters[key] for key in self.posts]
        if not is_declaration_locked(self.post, self.fighter, self.round, posters):
            return []
        seen = see_post(self.viewer, self.post, self.round)
        return seen.declaration if seen else []

    @property
    def no_longer_fits(self) -> bool:
        """Whether the post's own declaration has been overtaken, by a correction, say."""
        if not self.post or self.locked_lines or not self.options.actors:
            return False
        stored = self.fresh()
        is_newly_flagged = bool(stored.review.flagged) and not self.post.is_flagged
        return is_newly_flagged or not stored.declaration.is_valid()

    def obey(self, command: str) -> None:
        if command == "repeat":
            self._repeat()
        elif command == "propose":
            self._propose()
        else:
            super().obey(command)

    def send_draft(self, hold: Hold, *, anyway: bool) -> str | None:
        """In one transaction, since each waits for the disk."""
        return self.send(anyway=anyway, draft=hold)

    def send(self, *, anyway: bool, draft: Hold | None = None) -> str | None:
        if not self.writing.is_valid():
            return None
        if reason := super().obstacle:
            raise RefusedError(reason)
        if self.post and self.locked_lines:
            was_drawn_unlocked = rows.PLAN in self.data
            if was_drawn_unlocked and self._declared() != self.post.declaration:
                raise RefusedError(declaration_lock_reason())
            declaration, is_flagged = self.post.declaration, self.post.is_flagged
        elif self.is_sendable(anyway=anyway or self._was_insisted_on()):
            declaration, is_flagged = self._declared(), bool(self.review.flagged)
        else:
            return None
        text = self.writing.content(self.post)
        post = post_action(
            self.fighter,
            self.viewer.member,
            replace(text, declaration=declaration, is_flagged=is_flagged),
            round_number=self.number("round"),
            version=self.number("version"),
            draft=draft,
        )
        post.scene = self.viewer.scene
        return self.sent(post)

    @property
    def _version(self) -> int:
        return self.post.version if self.post else 0

    def _declared(self) -> Json:
        """Actions that weren't touched stay as stored, however else the form would write them."""
        declared = self.review.declarations[self.fighter.key]
        if self.post is None:
            return declared
        stored = self.fresh().declaration
        is_untouched = stored.is_valid() and stored.declaration_for(self.fighter) == declared
        return self.post.declaration if is_untouched else declared

    def _was_insisted_on(self) -> bool:
        post = self.post
        if post is None or not post.is_flagged or post.is_sent_back:
            return False
        return bool(self._declared() == post.declaration)

    def _repeat(self) -> None:
        earlier = last_orders(self.round).get(self.fighter.key)
        if earlier is None:
            self.remark = _("There was no post in the last round to repeat.")
        else:
            load_declaration(self.data, earlier, self.fighter.key)
            self.focus = "send"

    def _propose(self) -> None:
        """Only into an empty declaration, so that a later paste never undoes a choice."""
        if not DeclarationForm(self.data.copy(), self.options).is_blank:
            return
        abilities = self.options.abilities.items()
        proposals = propose(
            self.data.get("prose", "")[: markup.MAX_LENGTH],
            [Named(key, entry["name"], entry["aliases"]) for key, entry in abilities],
            [Named(each.key, each.name, each.aliases) for each in self.options.everyone],
            self.fighter.key,
        )
        if not proposals:
            self.remark = _("The text names none of this fighter’s abilities.")
            return
        steps = [
            {"id": rows.new_token(), "use": ability} | ({"target": target} if target else {})
            for ability, target in proposals[: limits.MAX_STEPS]
        ]
        load_declaration(self.data, {"steps": steps}, self.fighter.key)
        self.remark = _("These actions are a guess from the text. Check them before you post.")
