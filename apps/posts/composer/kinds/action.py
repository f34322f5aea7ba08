"""A fighter's post: prose and a declaration."""

from dataclasses import dataclass

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.engine.document import Declaration
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.attached import AttachingForm
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.declaration.rolls import RollsForm
from apps.posts.composer.guessing.aliases import AliasOffer, alias_offers, keep_alias
from apps.posts.composer.guessing.finding import guess_actions
from apps.posts.composer.kinds.base import no_data
from apps.posts.composer.kinds.declaring import DeclaringComposer
from apps.posts.composer.text import TextForm
from apps.posts.locks import (
    declaration_lock_reason,
    is_declaration_locked,
    why_locked,
    why_no_defence,
    why_not_now,
)
from apps.posts.models import Post
from apps.posts.services.actions import Posting, post_accepted
from apps.posts.services.declaring import Verdict, accept
from apps.posts.services.drafts import Hold
from apps.posts.services.repeating import last_orders
from apps.posts.sight import former_player, see_post
from apps.reports.declarations import DeclarationLine
from apps.scenes.models import Fighter
from apps.scenes.moves import Moves
from apps.scenes.waiting import is_played_by_masters


@dataclass(kw_only=True)
class ActionComposer(DeclaringComposer):
    template = "posts/composer/action.html"

    fighter: Fighter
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
    def stored(self) -> Declaration | None:
        return self.post.declared if self.post else None

    @cached_property
    def text(self) -> TextForm:
        says_enough = self.menu.has("actions") or self.data.get(rows.INTENT, "").strip()
        form = TextForm(self.data, needs_prose=not says_enough)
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
        load_declaration(data, self.stored or Declaration(), self.fighter.key)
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
    def is_locked(self) -> bool:
        """Whether a later fighter's post has fixed the declaration."""
        if not self.post or not self.menu.actors or self.missed_round is not None:
            return False
        posters = [self.viewer.fighters[key] for key in self.posts]
        return is_declaration_locked(self.post, self.fighter, self.round, posters)

    @cached_property
    def locked_lines(self) -> list[DeclarationLine]:
        """The declaration in words, if it is locked."""
        if not (self.post and self.is_locked):
            return []
        seen = see_post(self.viewer, self.post, self.round)
        return seen.declaration if seen else []

    @property
    def lock_reason(self) -> str:
        return declaration_lock_reason(self.fighter, self.round)

    @property
    def may_defend(self) -> bool:
        return not why_no_defence(self.round, self.fighter)

    @property
    def no_longer_fits(self) -> bool:
        """Whether the post's own declaration has been overtaken, by a correction, say."""
        if not self.post or self.is_locked or not self.menu.actors:
            return False
        verdict = self._verdict_on(self.post)
        return bool(verdict.refusal) or (verdict.is_flagged and not self.post.is_flagged)

    @cached_property
    def alias_offers(self) -> list[AliasOffer]:
        return alias_offers(self.data, self.menu)

    def obey(self, command: str) -> None:
        if command == "repeat":
            self._repeat()
        elif command == "propose":
            self._propose()
        elif command.startswith("alias:"):
            self.remark = keep_alias(self.data, self.menu, command.removeprefix("alias:"))
        else:
            super().obey(command)

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if not self.text.is_valid():
            return None
        if reason := super().obstacle:
            raise RefusedError(reason)
        verdict = self._verdict(anyway=anyway)
        if verdict is None:
            return None
        [post] = post_accepted(
            self.viewer.scene,
            self.viewer.member,
            [self.posting(verdict)],
            round_number=self.number("round"),
            draft=hold,
        )
        post.scene = self.viewer.scene
        return self.sent(post)

    @cached_property
    def rolls(self) -> RollsForm | None:
        """For a master, if the actions as they stand throw any dice."""
        if not (self.viewer.is_master and self.menu.actors):
            return None
        form = RollsForm(self.data, self.menu, self._reviewed)
        return form if form.fields else None

    @cached_property
    def attaching(self) -> AttachingForm | None:
        """Where the scene allows it, if the actions as they stand throw any dice."""
        if not (self.viewer.scene.takes_players_rolls and self.menu.actors):
            return None
        form = AttachingForm(self.data, self.menu, self._reviewed)
        return form if form.needs else None

    @property
    def is_for_the_forum(self) -> bool:
        return self.fighter.controller is not None and is_played_by_masters(self.fighter)

    def is_sendable(self, *, anyway: bool) -> bool:
        dice = filter(None, [self.rolls, self.attaching])
        return super().is_sendable(anyway=anyway) and all(form.is_valid() for form in dice)

    def posting(self, verdict: Verdict) -> Posting:
        rolls = self.rolls.rolls() if self.rolls and self.rolls.is_valid() else {}
        attachments = self.attaching.attachments() if self.attaching else {}
        text, version = self.text.content(self.post), self.number("version")
        return Posting(verdict, text, version, rolls, attachments)

    @property
    def _reviewed(self) -> Declaration:
        """The review takes out the rows that it refuses."""
        verdicts = self.review.verdicts
        return verdicts[0].declaration if verdicts else Declaration()

    @property
    def _version(self) -> int:
        return self.post.version if self.post else 0

    def _verdict(self, *, anyway: bool) -> Verdict | None:
        """On the actions that are to be posted, or None if they can't go yet."""
        post = self.post
        if post and self.is_locked:
            was_drawn_unlocked = rows.PLAN in self.data or rows.INTENT in self.data
            if was_drawn_unlocked and not self._is_untouched:
                raise RefusedError(self.lock_reason)
            return Verdict.unchanged(self.fighter, post)
        was_insisted_on = bool(post and post.is_flagged and not post.is_sent_back)
        if not self.is_sendable(anyway=anyway or (was_insisted_on and self._is_untouched)):
            return None
        [verdict] = self.review.verdicts
        if post and verdict.declaration != self.stored and self._is_untouched:
            # Actions that weren't touched stay as stored, however else the form would write them.
            as_stored = self._verdict_on(post)
            return verdict if as_stored.refusal else as_stored
        return verdict

    def _verdict_on(self, post: Post) -> Verdict:
        declared = post.declared or Declaration()
        return accept(self.viewer, self.round, self.fighter, declared, replacing=post)

    @cached_property
    def _is_untouched(self) -> bool:
        declared = self.declaration.declaration_for(self.fighter)
        if declared == self.stored:
            return True
        as_drawn = self.fresh().declaration
        return as_drawn.is_valid() and as_drawn.declaration_for(self.fighter) == declared

    def _repeat(self) -> None:
        earlier = last_orders(self.round).get(self.fighter.key)
        if earlier is None:
            self.remark = _("There was no post in the last round to repeat.")
        else:
            load_declaration(self.data, earlier, self.fighter.key)
            self.focus = "send"

    def _propose(self) -> None:
        if not (self.menu.actors and self.menu.has("actions")):
            return
        if guess_actions(self.data, self.menu, self.fighter):
            self.remark = _("These actions are a guess from the text. Check them before you post.")
        else:
            self.remark = _("No action of this fighter is clear from the text.")
