"""The result post: the computed account in the campaign's language, under the master's edits."""

from collections.abc import Iterable, Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from apps.common import lengths
from apps.common.prose import html_and_search_text
from apps.engine import REVISION
from apps.engine.references import references
from apps.reports.account import Line, join_rulings, without_repeats, write_account
from apps.reports.declarations import describe_declaration
from apps.reports.names import Names
from apps.resolution.hiding import hidden_lines
from apps.resolution.manuscripts import split_narration
from apps.resolution.models import Manuscript
from apps.resolution.playing import Play
from apps.resolution.posted_rolls import attached_among
from apps.scenes.account import StoredLine
from apps.scenes.models import Result
from apps.scenes.pruning import Dropped
from apps.scenes.waiting import can_act

DROPPED = "dropped:"


def compose_result(play: Play, manuscript: Manuscript) -> Result:
    """The result as it would be published, unsaved."""
    narration, _hidden = split_narration(manuscript.narration)
    html, search_text = html_and_search_text(narration, play.round.scene.campaign.language)
    result = Result(
        round=play.round,
        version=play.edition,
        engine_revision=REVISION,
        narration=narration,
        narration_html=html,
        search_text=search_text,
    )
    result.round_document, result.round_outcome = play.document, play.outcome
    result.states = play.outcome.fighters
    result.lines = _published_account(play, manuscript)
    result.stored_rulings = [ruling.as_stored for ruling in play.rulings]
    return result


def computed_account(play: Play) -> list[Line]:
    reasons = {(ruling.subject, ruling.key): ruling.reason for ruling in play.rulings}
    attached = attached_among(play.rulings, play.round)
    campaign = play.round.scene.campaign
    with translation.override(campaign.language), lengths.override(feet=campaign.in_feet):
        lines = write_account(play.document, play.outcome, play.names, reasons, attached)
        return [*_default_lines(play), *lines, *_dropped_lines(play)]


def _published_account(play: Play, manuscript: Manuscript) -> list[StoredLine]:
    account = computed_account(play)
    hidden = hidden_lines(manuscript, account)
    wordings = {key: each.wording for key, each in manuscript.edits.items() if each.wording}
    edited = {*hidden, *wordings}
    account = join_rulings(without_repeats(account, edited=edited), apart=edited)
    return [
        _stored(line, wordings.get(line.key, ""), is_hidden=line.key in hidden) for line in account
    ]


def _stored(line: Line, wording: str, *, is_hidden: bool) -> StoredLine:
    return StoredLine(
        key=line.key,
        kind=line.kind,
        outcome=line.outcome,
        fighters=line.fighters,
        text=line.text,
        brief=line.brief,
        why=line.why,
        wording=wording,
        is_hidden=is_hidden,
        reveals=line.reveals,
        gist=line.gist,
    )


def _default_lines(play: Play) -> Iterator[Line]:
    round_ = play.round
    for key in round_.order:
        # An open round has no defaults on record yet.
        has_default = key in (play.document.declarations if round_.is_open else round_.defaults)
        if has_default and key not in play.posts and can_act(round_, key):
            text = _("%(name)s: no post, so the standing default applies")
            text %= {"name": play.names.fighter(key)}
            yield Line(key=f"default:{key}", kind="state", text=text, brief=text, fighters=(key,))


def _dropped_lines(play: Play) -> list[Line]:
    if play.corrects:
        # A correction starts from the stored document, which no longer has these steps.
        return [
            _cancelled(line.key, line.text, line.fighters)
            for line in play.corrects.lines
            if line.key.startswith(DROPPED)
        ]
    return [_dropped_line(each, play.names) for each in play.dropped]


def _dropped_line(dropped: Dropped, names: Names) -> Line:
    text = _("%(name)s · %(action)s: dropped, as %(reason)s") % {
        "name": names.fighter(dropped.fighter),
        "action": describe_declaration(dropped.part, names)[0].text,
        "reason": dropped.reason.label,
    }
    named = [each.key for each in references(dropped.part) if each.kind == "fighter"]
    return _cancelled(f"{DROPPED}{dropped.fighter}:{dropped.name}", text, [dropped.fighter, *named])


def _cancelled(key: str, text: str, fighters: Iterable[str]) -> Line:
    return Line(
        key=key, kind="action", outcome="cancelled", text=text, brief=text, fighters=tuple(fighters)
    )
