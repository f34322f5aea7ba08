from django.db.models import QuerySet

from apps.accounts.models import User
from apps.notifications.models import Notice


def notices_of(user: User) -> QuerySet[Notice]:
    """One who leaves a campaign no longer sees even its scenes' titles."""
    return Notice.objects.filter(member__user_id=user.pk, member__is_active=True)


def unread_notices(user: User) -> QuerySet[Notice]:
    return notices_of(user).filter(read_at=None)
