"""What happened to a round behind a master's back.

A desk publishes only the versions that its master has seen. Its own changes move those on.
Anyone else's hold them back until the master acknowledges the list.
"""

from dataclasses import dataclass, replace
from typing import Self

from django.db.models import Q

from apps.campaigns.models import Member
from apps.resolution.models import Manuscript
from apps.scenes.models import Change, ChangeKind, Round


@dataclass(frozen=True)
class Seen:
    version: int
    manuscript_version: int

    @classmethod
    def of(cls, manuscript: Manuscript) -> Self:
        """All that there is to see of the manuscript and its round."""
        return cls(manuscript.round.version, manuscript.version)

    def __str__(self) -> str:
        return f"{self.version}.{self.manuscript_version}"

    def after_own(self, *, version: int | None = None, manuscript: int | None = None) -> Self:
        """Step over a change of the master's own, unless somebody else's came before it."""
        if version == self.version + 1:
            return replace(self, version=self.version + 1)
        if manuscript == self.manuscript_version + 1:
            return replace(self, manuscript_version=self.manuscript_version + 1)
        return self


def changes_since(seen: Seen, round_: Round, master: Member) -> list[Change]:
    if seen.version == round_.version:
        return []
    missed = round_.changes.filter(version__gt=seen.version, version__lte=round_.version)
    # The first is news even if this master made it, since that was at another desk.
    own = Q(made_by=master, kind__in=[ChangeKind.RULED, ChangeKind.UNRULED])
    news = missed.filter(~own | Q(version=seen.version + 1))
    return list(news.select_related("made_by"))
