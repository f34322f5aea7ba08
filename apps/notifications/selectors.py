from django.db.models import QuerySet

from apps.accounts.models import User
from apps.common.prepared import Parameter, PreparedQuery
from apps.notifications.models import Notice

# One who leaves a campaign no longer sees even its scenes' titles.
_visible = Notice.objects.filter(member__is_active=True)
_UNREAD = PreparedQuery(_visible.filter(member__user=Parameter("user"), read_at=None).only("pk"))


def notices_of(user: User) -> QuerySet[Notice]:
    return _visible.filter(member__user_id=user.pk)


def unread_count(user: User) -> int:
    return _UNREAD.count(user=user.pk)
