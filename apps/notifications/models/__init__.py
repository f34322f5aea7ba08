from apps.notifications.models.channel import Channel, Fault, Message, Service
from apps.notifications.models.notice import Notice, NoticeKind

__all__ = ["Channel", "Fault", "Message", "Notice", "NoticeKind", "Service"]
