"""Reading a manuscript."""

from collections.abc import Collection, Mapping

from apps import markup
from apps.campaigns.models import Member
from apps.common.keys import new_key
from apps.reports.account import Line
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


def hidden_lines(manuscript: Manuscript, account: Collection[Line]) -> set[str]:
    """The keys of the lines that players don't get."""
    hidden = {
        line.key for line in account if line.masters_only or manuscript.edit_of(line.key).hidden
    }
    # A response that was never set off is told only by its steps.
    shown = {line.response for line in account if line.kind != "ruling" and line.key not in hidden}
    return hidden | {
        line.key
        for line in account
        if rules_on_one_of(line.key, hidden) or (line.response and line.response not in shown)
    }


def rules_on_one_of(key: str, others: Collection[str]) -> bool:
    """Whether `key` is the line of a ruling on the step or response of one of the `others`."""
    topic, _colon, rest = key.partition(":")
    subject = rest.partition(":")[0]
    return topic == "ruling" and (f"step:{subject}" in others or f"response:{subject}" in others)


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
