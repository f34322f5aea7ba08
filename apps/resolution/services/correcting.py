"""The draft of a correction, which starts as the published rulings and words."""

from dataclasses import asdict

from apps.campaigns.models import Member
from apps.common.keys import new_key
from apps.common.snapshots import outside_snapshot
from apps.reports.account import write_account
from apps.reports.names import Names
from apps.resolution.hiding import hidden_along
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.models import Addition, LineEdit, Manuscript, Ruling
from apps.resolution.services.locking import working_on
from apps.scenes.models import ChangeKind, Result, Round
from apps.scenes.openings import latest_result
from apps.scenes.services.locking import record_change


def prepare_correction(round_: Round, by: Member) -> None:
    """An imported file may have a result without a manuscript."""
    if not Manuscript.objects.filter(round=round_).exists():
        with outside_snapshot():
            abandon_correction(round_, by)
        round_.refresh_from_db(fields=["version"])


def abandon_correction(round_: Round, by: Member) -> None:
    with working_on(round_) as locked:
        result = latest_result(locked)
        if result is None:
            return
        locked.rulings.all().delete()
        Ruling.objects.bulk_create(
            Ruling(round=locked, made_by=by, **asdict(each)) for each in result.stored_rulings
        )
        record_change(locked, ChangeKind.UNRULED, by)
        manuscript = manuscript_of(locked)
        manuscript.narration, manuscript.narration_stamp = result.narration, new_key()
        manuscript.edits = _line_edits(result)
        manuscript.additions = _additions(result)
        manuscript.version += 1
        manuscript.save()


def _line_edits(result: Result) -> dict[str, LineEdit]:
    hidden = {line.key for line in result.lines if line.is_hidden}
    if hidden:
        # A ruling that was hidden along with its step must also come back with it.
        names = Names({}, result.round.book)
        hidden -= hidden_along(
            hidden, write_account(result.round_document, result.round_outcome, names)
        )
    return {
        line.key: LineEdit(wording=line.wording, hidden=line.key in hidden, facts=line.text)
        for line in result.lines
        if line.wording or line.key in hidden
    }


def _additions(result: Result) -> list[Addition]:
    recipients: dict[str, list[str]] = {}
    for whisper in result.whispers.select_related("recipient").order_by("pk"):
        recipients.setdefault(whisper.text, []).append(whisper.recipient.key)
    return [Addition(key=new_key(), to=tuple(to), text=text) for text, to in recipients.items()]
