from apps.archive.models import Job
from apps.common.background import Lane, claimed, survived, sweep
from apps.transfer import jobs


@sweep(Lane.JOBS)
def run_transfers() -> None:
    for job in claimed(Job.objects.all(), lease=jobs.LEASE):
        with survived(str(job)):
            jobs.run_unattended(job)
    jobs.clean_up()
