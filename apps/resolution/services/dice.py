"""Rolling the dice tags of a narration as it is published, under the scene's lock."""

from apps.campaigns.models import Member
from apps.common.prose import html_and_search_text
from apps.resolution.manuscripts import split_narration
from apps.resolution.models import Manuscript
from apps.rolls.models import Place, narration_key
from apps.rolls.services import Text, roll_text
from apps.rolls.voices import Voice
from apps.scenes.models import Result
from apps.scenes.openings import latest_result


def roll_narration(result: Result, manuscript: Manuscript, by: Member) -> None:
    """Before either is saved. A correction starts from the references, and so keeps the rolls."""
    round_, typed = result.round, Text(manuscript.narration)
    if not (round_.scene.has_rolls or any(typed.wishes())):
        return
    corrected = latest_result(round_)
    rolled = roll_text(
        typed,
        Voice(round_.scene, by, Place.NARRATION, round_),
        narration_key(round_.number),
        earlier=Text(corrected.narration if corrected else ""),
    )
    if rolled != typed:
        manuscript.narration = rolled.shown
        result.narration, _hidden = split_narration(rolled.shown)
        result.narration_html, result.search_text = html_and_search_text(
            result.narration, round_.scene.campaign.language
        )
