"""The result as one member would read it, before it is published."""

from copy import copy

from apps.campaigns.models import Member
from apps.engine.lineup import remaining
from apps.posts.dice.preview import as_foreseen
from apps.resolution.composing import compose_result
from apps.resolution.manuscripts import settle_hidden_text
from apps.resolution.models import Manuscript
from apps.resolution.playing import Play
from apps.resolution.services.publishing import covert_after
from apps.scenes.models import Round, Whisper
from apps.scenes.openings import order_of_play, pass_first_place
from apps.scenes.services.rounds import book_for
from apps.scenes.sight import SeenResult, see_result
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited


def preview_result(
    play: Play, manuscript: Manuscript, master: Member, reader: Viewer
) -> SeenResult:
    manuscript = copy(manuscript)
    settle_hidden_text(manuscript, master)
    manuscript.narration = as_foreseen(manuscript.narration, Viewer(master, reader.scene))
    result = compose_result(play, manuscript)
    result.round = copy(play.round)
    result.round.covert = covert_after(play.round, result)
    result.next_up = _next_up(play, result.round.covert)
    whispers = [
        Whisper(recipient=member, text=whisper.text)
        for member in master.campaign.members.all()
        for whisper in manuscript.additions
        if member.key in whisper.to
    ]
    return see_result(reader, result, whispers)


def _next_up(play: Play, covert: list[str]) -> list[str]:
    scene, order = play.round.scene, play.round.order
    if scene.passes_first_place:
        order = pass_first_place(order, covert)
    states = remaining(play.outcome.fighters)
    following = Round(scene=scene, order=[key for key in order if key in states])
    following.states, following.book = states, book_for(scene)
    following.order = order_of_play(following)
    return [fighter.key for fighter in awaited(following, play.fighters.values(), posted=())]
