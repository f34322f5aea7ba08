"""A first draft of the narration. All will read it, so it tells only what all may know."""

from collections.abc import Iterator
from itertools import groupby

from django.utils import translation

from apps import markup
from apps.campaigns.access import visitor
from apps.campaigns.models import Member
from apps.reports.names import Names
from apps.reports.sentences import sentence
from apps.resolution.desk.preview import preview_result
from apps.resolution.models import Manuscript
from apps.resolution.playing import Play
from apps.scenes.sight import SeenLine
from apps.scenes.viewer import Viewer


def draft_narration(play: Play, manuscript: Manuscript, master: Member) -> list[str]:
    """One sentence of BBCode for each thing that mattered, in the campaign's language."""
    stranger = Viewer(visitor(master.campaign), play.round.scene)
    with translation.override(master.campaign.language):
        lines = preview_result(play, manuscript, master, stranger).lines
        return [markup.literal(each) for each in _sentences(lines, play.names)]


def _sentences(lines: list[SeenLine], names: Names) -> Iterator[str]:
    """A line that the master has reworded is left out: its words are in the post already."""
    told = [(line.gist, line.outcome) for line in lines if line.gist]
    for _matter, run in groupby(told, lambda each: each[0].matter):
        gists, outcomes = zip(*run, strict=True)
        yield sentence(gists, outcomes, names)
