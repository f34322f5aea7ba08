"""Reading a manuscript."""

from collections.abc import Mapping

from apps import markup
from apps.campaigns.models import Member
from apps.common.keys import new_key
from apps.resolution.models import Addition, Manuscript
from apps.scenes.models import Round


def manuscript_of(round_: Round) -> Manuscript:
    try:
        manuscript = Manuscript.objects.get(round=round_)
    except Manuscript.DoesNotExist:
        return Manuscript(round=round_)
    manuscript.round = round_
    return manuscript


def outdated_wordings(manuscript: Manuscript, facts: Mapping[str, str]) -> list[str]:
    """The keys of the reworded lines whose computed text, in `facts`, has changed or is gone."""
    return sorted(
        key
        for key, edit in manuscript.edits.items()
        if edit.wording and edit.facts != facts.get(key, "")
    )


def split_narration(narration: str) -> tuple[str, str]:
    """What everyone will read, and what stood in [hide]."""
    shown, hidden = markup.take_hidden(narration)
    return shown.strip(), hidden.strip()


def settle_hidden_text(manuscript: Manuscript, by: Member) -> None:
    """Text in [hide] becomes an addition for the master: secrets are fields, never markup."""
    manuscript.narration, hidden = split_narration(manuscript.narration)
    if hidden:
        addition = Addition(key=new_key(), to=(by.key,), text=hidden)
        manuscript.additions = [*manuscript.additions, addition]
