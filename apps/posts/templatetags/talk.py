from django import template

from apps.posts.talk import unread_talk

register = template.Library()
register.simple_tag(unread_talk)
