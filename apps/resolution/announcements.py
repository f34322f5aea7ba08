"""Who hears of a result. These run inside the transaction that stores it."""

from django.conf import settings

from apps.campaigns.access import visitor
from apps.campaigns.models import Member
from apps.notifications.chats.services import broadcast
from apps.notifications.models import NoticeKind
from apps.rolls.sight import see_narrated_rolls
from apps.rolls.wording import bbcode_with_rolls
from apps.scenes.forum_text import bold, paragraphs, result_bbcode
from apps.scenes.models import Result
from apps.scenes.notices import tell
from apps.scenes.sight import see_result
from apps.scenes.viewer import Viewer


def announce_result(result: Result, by: Member) -> None:
    _tell_everyone(result, NoticeKind.RESULT, by)


def announce_correction(result: Result, by: Member) -> None:
    _tell_everyone(result, NoticeKind.CORRECTION, by)


def _tell_everyone(result: Result, kind: NoticeKind, by: Member) -> None:
    round_ = result.round
    members = round_.scene.campaign.members.exclude(pk=by.pk)
    tell(members, kind, round_, occasion=str(result.version), path=round_.get_absolute_url())
    broadcast(round_.scene.campaign, lambda: _for_chats(result))


def _for_chats(result: Result) -> str:
    """Nobody knows who is in a chat, so it gets what a stranger to the fight may read."""
    scene = result.round.scene
    stranger = Viewer(visitor(scene.campaign), scene)
    seen = see_result(stranger, result)
    narration = bbcode_with_rolls(result.narration, see_narrated_rolls(stranger, seen))
    link = settings.BASE_URL + result.round.get_absolute_url() if settings.BASE_URL_IS_SET else ""
    return paragraphs([bold(scene.title), result_bbcode(seen, narration=narration), link])
