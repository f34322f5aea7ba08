from apps.archive.models import Job
from apps.archive.transfer import jobs
from apps.common.background import Lane, claimed, survived, sweep


@sweep(Lane.JOBS)
def run_transfers() -> None:
    for job in claimed(Job.objects.all(), lease=jobs.LEASE):
        with survived(str(job)):
            jobs.run(job)
    jobs.clean_up()
