"""A master with a very long campaign, and the dearest things that one person can ask for."""

import json
from io import BytesIO
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, encode_multipart
from django.urls import reverse

from apps.archive.models import Job
from apps.campaigns.models import Campaign
from apps.common.keys import new_key
from apps.engine import limits
from apps.posts.step_ids import new_token
from apps.transfer.exporting import write_campaign
from apps.transfer.unpacking import INDEX
from benchmarks.players import Hog
from benchmarks.subjects.cases import client_of
from benchmarks.subjects.fights import Fight, found_campaign
from benchmarks.subjects.saga import write_saga

SCALE = 10
# Of the campaign that is imported, whose file is then about 73 MB.
IMPORT_SCALE = 16


def prepare() -> Hog:
    saga = write_saga(SCALE)
    campaign = saga.scene.campaign
    export = _plain_export(write_saga(IMPORT_SCALE).scene.campaign)
    upload = {"file": SimpleUploadedFile("export.json", export), "once": new_key()}
    master, characters = found_campaign(limits.MAX_FIGHTERS)
    master.user = saga.master.user
    master.save()
    melee = Fight.set_by(master).start(characters)
    fighter, target = melee.fighters[:2]
    return Hog(
        session=client_of(master).cookies["sessionid"].value,
        download_url=reverse("fight_download", args=[saga.scene.key]),
        import_url=reverse("campaign_import"),
        import_form=encode_multipart(BOUNDARY, upload),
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


def _plain_export(campaign: Campaign) -> bytes:
    """One JSON file is dearer than a zip: all of it is sent, and all of it is read at once."""
    packed = BytesIO()
    write_campaign(campaign, packed, lambda share: None)
    with ZipFile(packed) as package:
        file = json.loads(package.read(INDEX))
        for listed in ("pictures", "rulebook_copies", "scenes"):
            file[listed] = [json.loads(package.read(name)) for name in file[listed]]
    return json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode()


def _fullest_form(target: str) -> dict[str, list[str]]:
    """As many steps in the plan, and in each of as many responses, as a round document takes."""
    responses = [new_token() for _response in range(limits.MAX_RESPONSES)]
    form = {"do": ["check"], "round": ["1"], "responses": responses}
    for name in ["steps", *(f"{each}-steps" for each in responses)]:
        form[name] = [new_token() for _step in range(limits.MAX_STEPS)]
        for token in form[name]:
            form |= {f"{token}-use": ["bolt"], f"{token}-target": [target]}
    return form
