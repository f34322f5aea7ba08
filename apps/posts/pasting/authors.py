"""Which fighter a name on the forum stands for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from apps.campaigns.models import Campaign, Role
from apps.common.text import fold_words
from apps.posts.pasting.cards import LEFT_OUT
from apps.scenes.models import Fighter
from apps.threads import ForumPost

_WORD = re.compile(r"[^\W_]+")


class Authors:
    def __init__(self, campaign: Campaign, fighters: Sequence[Fighter]) -> None:
        self._fighters = fighters
        members = list(campaign.members.all())
        self._players = {member.pk: member.name for member in members}
        self._masters = {fold_words(each.name) for each in members if each.role == Role.MASTER}
        self._remembered: defaultdict[str, set[int | None]] = defaultdict(set)
        for row in campaign.forum_names.all():
            self._remembered[fold_words(row.name)].add(row.character_id)

    @property
    def names(self) -> list[str]:
        """All that might head a post."""
        own = [name for fighter in self._fighters for name in self._names_of(fighter)]
        return [*own, *self._remembered, *self._masters]

    def choice_for(self, post: ForumPost) -> str:
        """A fighter's key, LEFT_OUT for one who plays none, or "" if only the master can tell."""
        choice = self._choice(post.speaker)
        if post.nick and not choice:
            # A master under a mask may be anyone.
            return self._choice(post.author).removeprefix(LEFT_OUT)
        return choice

    def _choice(self, name: str) -> str:
        lists = self._candidates(fold_words(name))
        return next((candidates[0] for candidates in lists if len(candidates) == 1), "")

    def _candidates(self, name: str) -> Iterator[list[str]]:
        """The surest first."""
        remembered = self._remembered.get(name, set())
        yield [each.key for each in self._fighters if each.character_id in remembered - {None}]
        names = {each.key: [*map(fold_words, self._names_of(each))] for each in self._fighters}
        yield [key for key in names if name in names[key]]
        yield [LEFT_OUT] if None in remembered or name in self._masters else []
        yield [key for key in names if any(_is_alike(name, each) for each in names[key])]

    def _names_of(self, fighter: Fighter) -> list[str]:
        player = [self._players[fighter.controller_id]] if fighter.controller_id else []
        return [fighter.name, *fighter.aliases, *player]


def _is_alike(one: str, other: str) -> bool:
    """One may leave words out, but a shared surname is not enough."""
    fewer, more = sorted((set(_WORD.findall(name)) for name in (one, other)), key=len)
    return bool(fewer) and fewer <= more
