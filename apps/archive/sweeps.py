from apps.archive.downloads.preparing import run_download
from apps.archive.jobs import LEASE
from apps.archive.models import Job, JobKind
from apps.common.background import Lane, claimed, survived, sweep


@sweep(Lane.DOWNLOADS)
def make_downloads() -> None:
    for job in claimed(Job.objects.filter(kind=JobKind.DOWNLOAD), lease=LEASE):
        with survived(str(job)):
            run_download(job)
