from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from apps.common.background import Lane, survived, sweep
from apps.pictures import files
from apps.pictures.models import Picture

# Long enough for an upload to reach its owner, and for a backup or an export under way to end.
GRACE = timedelta(hours=1)


@sweep(Lane.JOBS)
def remove_unused_pictures() -> None:
    now, unused = timezone.now(), Picture.objects.unused()
    # Looking first, since even an idle UPDATE waits for SQLite's one writer.
    if (unnoticed := unused.filter(unused_since=None)).exists():
        unnoticed.update(unused_since=now)
    for picture in unused.filter(Q(campaign=None) | Q(unused_since__lt=now - GRACE)):
        with survived(f"removing {picture}"):
            files.delete(picture)
            picture.delete()
