from django import template

from apps.notifications.selectors import unread_count

register = template.Library()
register.filter(unread_count)
