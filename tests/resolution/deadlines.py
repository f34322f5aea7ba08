from apps.notifications.models import Notice


def told(kind):
    """Who has a notice of this kind. A call that is over has been withdrawn."""
    return [notice.member for notice in Notice.objects.filter(kind=kind).order_by("pk")]
