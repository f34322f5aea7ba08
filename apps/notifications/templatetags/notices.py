from django import template

from apps.accounts.models import User
from apps.notifications.selectors import unread_notices

register = template.Library()


@register.filter
def unread_count(user: User) -> int:
    return unread_notices(user).count()
