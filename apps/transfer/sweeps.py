from apps.archive.jobs import LEASE
from apps.archive.models import Job, JobKind
from apps.common.background import Lane, claimed, survived, sweep
from apps.transfer import jobs
from apps.transfer.erasing import run_erasure

_RUNNERS = {
    JobKind.EXPORT: jobs.run_unattended,
    JobKind.IMPORT: jobs.run_unattended,
    JobKind.ERASURE: run_erasure,
}


@sweep(Lane.JOBS)
def run_transfers() -> None:
    for job in claimed(Job.objects.filter(kind__in=_RUNNERS), lease=LEASE):
        with survived(str(job)):
            _RUNNERS[JobKind(job.kind)](job)
    jobs.clean_up()
