from django.db.models import QuerySet

from apps.accounts.models import User
from apps.common.prepared import Parameter, PreparedQuery
from apps.notifications.models import Notice

# One who leaves a campaign no longer sees even its scenes' titles.
_visible = Notice.objects.exclude(member__is_active=False)
_UNREAD = PreparedQuery(_visible.filter(user=Parameter("user"), read_at=None).only("pk"))


def notices_of(user: User) -> QuerySet[Notice]:
    return _visible.filter(user_id=user.pk)


def unread_count(user: User) -> int:
    return _UNREAD.count(user=user.pk)
