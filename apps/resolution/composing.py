"""The result post: the computed account in the campaign's language, under the master's edits."""

from django.utils import translation
from django.utils.translation import gettext as _

from apps.common.prose import prose_html, searchable
from apps.common.types import Json
from apps.reports.account import Line, write_account
from apps.reports.declarations import describe_declaration
from apps.reports.names import Names
from apps.resolution.models import Manuscript, Ruling
from apps.resolution.playing import Play
from apps.scenes.account import StoredLine
from apps.scenes.documents import strings_in
from apps.scenes.models import Result
from apps.scenes.pruning import Dropped
from apps.scenes.viewer import names_of

DROPPED = "dropped"


def compose_result(play: Play, manuscript: Manuscript) -> Result:
    """The result as it would be published, unsaved."""
    language = play.round.scene.campaign.language
    return Result(
        round=play.round,
        version=play.corrects.version + 1 if play.corrects else 1,
        document=play.document,
        outcome=play.outcome,
        closing=play.outcome["fighters"],
        account=[_edited(line, manuscript.line_edits) for line in computed_account(play)],
        rulings=[_on_record(ruling) for ruling in play.rulings],
        narration=manuscript.narration,
        narration_html=prose_html(manuscript.narration, language),
        search_text=searchable(manuscript.narration),
    )


def computed_account(play: Play) -> list[StoredLine]:
    names = names_of(list(play.fighters.values()), play.round)
    reasons = {(ruling.subject, ruling.key): ruling.reason for ruling in play.rulings}
    with translation.override(play.round.scene.campaign.language):
        lines = write_account(play.document, play.outcome, names, reasons)
        return [*map(_stored, lines), *_dropped_lines(play, names)]


def _stored(line: Line) -> StoredLine:
    return {
        "key": line.key,
        "kind": line.kind,
        "outcome": line.outcome,
        "fighters": list(line.fighters),
        "text": line.text,
        "brief": line.brief,
        "why": [{"text": why.text, "rule": why.rule, "reveals": why.reveals} for why in line.why],
        "wording": "",
        "is_hidden": line.masters_only,
    }


def _dropped_lines(play: Play, names: Names) -> list[StoredLine]:
    if play.corrects:
        # A correction starts from the stored document, which no longer has these steps.
        stored = (line for line in play.corrects.account if line["kind"] == DROPPED)
        return [{**line, "wording": "", "is_hidden": False} for line in stored]
    return [_dropped_line(each, place, names) for place, each in enumerate(play.dropped)]


def _dropped_line(dropped: Dropped, place: int, names: Names) -> StoredLine:
    text = _("%(name)s · %(action)s: dropped, as %(reason)s") % {
        "name": names.fighter(dropped.fighter),
        "action": describe_declaration(dropped.part, names)[0].text,
        "reason": dropped.reason.label,
    }
    named = [key for key in strings_in(dropped.part) if key in names.fighters]
    return {
        "key": f"{DROPPED}:{dropped.fighter}:{place}",
        "kind": DROPPED,
        "outcome": "cancelled",
        "fighters": [dropped.fighter, *named],
        "text": text,
        "brief": text,
        "why": [],
        "wording": "",
        "is_hidden": False,
    }


def _edited(line: StoredLine, edits: Json) -> StoredLine:
    edit = edits.get(line["key"], {})
    return {
        **line,
        "wording": edit.get("wording", ""),
        "is_hidden": line["is_hidden"] or edit.get("hidden", False),
    }


def _on_record(ruling: Ruling) -> Json:
    return {name: getattr(ruling, name) for name in ("scope", "subject", "key", "value", "reason")}
