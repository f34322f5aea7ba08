"""Exporting and importing through the pages."""

import io
import json
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps.transfer.exporting import write_campaign


def packed(campaign):
    out = io.BytesIO()
    write_campaign(campaign, out, lambda share: None)
    return out.getvalue()


def unpacked(content):
    """The zip as one JSON value, which an import takes too."""
    with ZipFile(io.BytesIO(content)) as package:
        file = json.loads(package.read("campaign.json"))
        for listed in ("pictures", "rulebook_copies", "scenes"):
            file[listed] = [json.loads(package.read(name)) for name in file[listed]]
    return file


def exported(campaign):
    return unpacked(packed(campaign))


def as_upload(content):
    if not isinstance(content, bytes):
        content = json.dumps(content).encode()
    return SimpleUploadedFile("export.json", content)


def send(client, content, **fields):
    return client.post(reverse("campaign_import"), {"file": as_upload(content), **fields})


def refusal(response):
    assert response.status_code == 200
    return response.context["form"].non_field_errors()[0]


def pages_of(campaign):
    """The addresses at which a master sees what a campaign holds."""
    names = ["campaign", "archive", "characters", "rulebook", "options", "members"]
    urls = [reverse(name, args=[campaign.key]) for name in names]
    for character in campaign.characters.all():
        urls += [
            reverse(name, args=[campaign.key, character.key])
            for name in ("character", "character_record")
        ]
    for scene in campaign.scenes.all():
        names = ["scene", "fight_reading", "fight_download", "copy_fight"]
        names += ["desk", "roster"] * scene.is_fight
        urls += [reverse(name, args=[scene.key]) for name in names]
        results = scene.rounds.exclude(results=None).values_list("number", "results__version")
        urls += [reverse("workings", args=[scene.key, *result]) for result in results]
    return urls
