"""Who hears of a result. These run inside the transaction that stores it."""

from apps.campaigns.models import Member
from apps.notifications.models import NoticeKind
from apps.scenes.models import Result, Round
from apps.scenes.notices import tell, tell_whose_move


def announce_result(result: Result, next_round: Round, by: Member) -> None:
    _tell_everyone(result, NoticeKind.RESULT, by)
    tell_whose_move(next_round, but=by)


def announce_correction(result: Result, by: Member) -> None:
    _tell_everyone(result, NoticeKind.CORRECTION, by)


def _tell_everyone(result: Result, kind: NoticeKind, by: Member) -> None:
    round_ = result.round
    members = round_.scene.campaign.members.exclude(pk=by.pk)
    tell(members, kind, round_, occasion=str(result.version), path=round_.get_absolute_url())
