"""A master with a very long campaign, and the dearest things that one person can ask for."""

from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from apps.archive.models import Job
from apps.campaigns.models import Campaign
from apps.engine import limits
from apps.posts.step_ids import new_token
from apps.transfer.exporting import write_campaign
from benchmarks.subjects.cases import client_of
from benchmarks.subjects.fights import Fight, found_campaign
from benchmarks.subjects.saga import write_saga

SCALE = 10


@dataclass(frozen=True)
class Hog:
    session: str
    download_url: str
    import_url: str
    export: Path
    delete_url: str
    campaign_name: str
    check_url: str
    fullest_form: dict[str, list[str]]


def prepare() -> Hog:
    saga = write_saga(SCALE)
    campaign = saga.scene.campaign
    export = Path(settings.DATA_DIR) / "export.zip"
    with export.open("wb") as out:
        write_campaign(campaign, out, lambda share: None)
    master, characters = found_campaign(limits.MAX_FIGHTERS)
    master.user = saga.master.user
    master.save()
    melee = Fight.set_by(master).start(characters)
    fighter, target = melee.fighters[:2]
    return Hog(
        session=client_of(master).cookies["sessionid"].value,
        download_url=reverse("fight_download", args=[saga.scene.key]),
        import_url=reverse("campaign_import"),
        export=export,
        delete_url=reverse("campaign_delete", args=[campaign.key]),
        campaign_name=campaign.name,
        check_url=reverse("action_write", args=[melee.scene.key, fighter.key]),
        fullest_form=_fullest_form(target.key),
    )


def is_at_work() -> bool:
    assert not Job.objects.exclude(error="").exists()
    return Job.objects.exclude(due_at=None).exists()


def count_campaigns() -> int:
    return Campaign.objects.count()


def _fullest_form(target: str) -> dict[str, list[str]]:
    """As many steps in the plan, and in each of as many responses, as a round document takes."""
    responses = [new_token() for _response in range(limits.MAX_RESPONSES)]
    form = {"do": ["check"], "round": ["1"], "responses": responses}
    for name in ["steps", *(f"{each}-steps" for each in responses)]:
        form[name] = [new_token() for _step in range(limits.MAX_STEPS)]
        for token in form[name]:
            form |= {f"{token}-use": ["bolt"], f"{token}-target": [target]}
    return form
