"""The forum that a text is copied for."""

from dataclasses import dataclass

from apps import markup
from apps.archive.models import ForumLimit
from apps.campaigns.models import Campaign
from apps.common.prose import markup_labels

DEFAULT_FORUM = "phpbb"
SHORTEST_LIMIT = 200
LONGEST_LIMIT = 1_000_000

# No board's administrator can raise these forums' limits.
HARD_LIMITS = {"discord", "punbb"}


@dataclass(frozen=True)
class Forum:
    key: str
    own_limit: int | None = None

    @property
    def dialect(self) -> markup.Dialect:
        return markup.DIALECTS[self.key]

    @property
    def limit(self) -> int | None:
        usual = self.dialect.limit
        if self.key in HARD_LIMITS and self.own_limit and usual:
            return min(self.own_limit, usual)
        return self.own_limit or usual

    def parts(self, bbcode: str) -> list[str]:
        return markup.split(bbcode, self.key, limit=self.limit, labels=markup_labels())


def forum_of(campaign: Campaign) -> Forum:
    lengths = ForumLimit.objects.filter(campaign=campaign).values_list("length", flat=True)
    return Forum(campaign.forum or DEFAULT_FORUM, lengths.first())
