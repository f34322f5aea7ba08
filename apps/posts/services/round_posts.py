"""Writing the fighters' posts, under the scene's lock."""

from collections.abc import Collection, Iterable

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.engine.document import Declaration
from apps.posts.locks import (
    declaration_lock_reason,
    is_declaration_locked,
    only_defends,
    why_not_now,
)
from apps.posts.models import Post, PostKind
from apps.posts.selectors import action_posts, posts_as_written
from apps.posts.services.attaching import check_attached_stay
from apps.posts.services.content import Prepared, check_editable, revise
from apps.posts.services.declaring import why_not_theirs
from apps.posts.services.dice import save_new, with_dice_rolled
from apps.scenes.models import ChangeKind, Fighter, Round
from apps.scenes.moves import Moves
from apps.scenes.selectors import fighters_of
from apps.scenes.services.calls_to_defend import call_the_attacked, settle_calls
from apps.scenes.services.locking import pass_the_move, record_change


class RoundPosts:
    """The round and who has posted in it, for one writer who holds the scene's lock."""

    def __init__(self, round_: Round, by: Member, *, group: Collection[Fighter] = ()) -> None:
        self.round = round_
        self.by = by
        # Fighters that get their orders together don't lock each other.
        self._group = group
        self.fighters = fighters_of(round_.scene)
        self._posts = {post.fighter_id: post for post in posts_as_written(round_)}

    @property
    def posted(self) -> set[str]:
        return self._moves().posted

    def post(
        self, fighter_key: str, prepared: Prepared, version: int, *, drops_the_attack: bool = False
    ) -> Post:
        fighter = self.fighters[fighter_key]
        if reason := why_not_theirs(self.by, self.round, fighter):
            raise RefusedError(reason)
        post = self._posts.get(fighter.pk)
        if post is None:
            if reason := why_not_now(self._moves(), self.by, fighter):
                raise RefusedError(reason)
            return self.create(fighter, prepared)
        prepared = with_dice_rolled(prepared, post, self.by, self.round.scene)
        if post.is_sent_back or not prepared.content.is_in(post):
            check_editable(post, self.round.scene, version)
            if drops_the_attack:
                post.attacks = ""
            self._edit(post, fighter, prepared)
        return post

    def create(self, fighter: Fighter, prepared: Prepared, **marks: str) -> Post:
        post = Post(
            scene=self.round.scene,
            kind=PostKind.ACTION,
            round=self.round,
            fighter=fighter,
            character_id=fighter.character_id,
            speaker=fighter.name,
            author_id=fighter.controller_id or self.by.pk,
            entered_by=self.by,
            **marks,
        )
        save_new(post, prepared, self.round.scene)
        self._posts[fighter.pk] = post
        self._record(ChangeKind.POSTED, fighter)
        self._call_the_attacked(fighter)
        return post

    def pass_the_move(self) -> None:
        """After the last post. Leaving `changing` does it too, but has to read every row again."""
        pass_the_move(self._moves(), self.by)

    def _moves(self) -> Moves:
        return Moves(self.round, self.fighters.values(), self._posts.values())

    def _edit(self, post: Post, fighter: Fighter, prepared: Prepared) -> None:
        earlier, has_changed = post.declared, prepared.fields["declaration"] != post.declaration
        declared = Declaration.model_validate(prepared.fields["declaration"] or {})
        if has_changed and not only_defends(post, fighter, self.round, declared):
            # A post that was sent back has been read all the same.
            readable = action_posts(self.round)
            others = [self.fighters[key] for key in readable]
            others = [each for each in others if each not in self._group]
            if is_declaration_locked(post, fighter, self.round, others):
                raise RefusedError(declaration_lock_reason(fighter, self.round))
            post.changed_after_opponent |= self._has_read_an_opponent(fighter, readable)
        elif prepared.content.prose != post.prose and not self.round.book.system.has("actions"):
            # There the prose is the deed.
            readable = action_posts(self.round)
            post.changed_after_opponent |= self._has_read_an_opponent(fighter, readable)
        if has_changed and not (self.by.is_master or post.is_sent_back):
            check_attached_stay(post, self.round, fighter, declared)
        # The author reads the private note, so another's edit never makes a new player the author.
        if fighter.controller_id in (None, self.by.pk):
            post.author = self.by
        if has_changed or post.is_sent_back:
            settle_calls(self.round, fighter, has_changed=has_changed)
        post.is_sent_back = False
        revise(post, self.by, prepared)
        self._record(ChangeKind.EDITED, fighter)
        self._call_the_attacked(fighter, earlier)

    def _call_the_attacked(self, attacker: Fighter, earlier: Declaration | None = None) -> None:
        if not self.round.scene.takes_posts_in_turn:
            return
        posters = self._moves().with_a_post
        posted = {each: self._posts[each.pk].declared or Declaration() for each in posters}
        call_the_attacked(self.round, attacker, posted, earlier=earlier)

    def _has_read_an_opponent(self, fighter: Fighter, readable: Iterable[str]) -> bool:
        in_view = (self.fighters[key] for key in readable if key not in self.round.covert)
        return not self.round.scene.is_sealed and any(map(fighter.opposes, in_view))

    def _record(self, kind: ChangeKind, fighter: Fighter) -> None:
        record_change(self.round, kind, self.by, fighter.name)
