import json
from hashlib import sha256
from typing import Any

from django.db import migrations


def share(apps: Any, _schema_editor: object) -> None:
    rounds = apps.get_model("scenes", "Round").objects
    copies = apps.get_model("scenes", "RuleBookCopy").objects
    # A book at a time, since all of them may not fit in memory.
    for pk, campaign in list(rounds.values_list("pk", "scene__campaign")):
        round_ = rounds.filter(pk=pk)
        book = round_.values_list("rulebook", flat=True).get()
        digest = sha256(json.dumps(book, sort_keys=True).encode()).hexdigest()
        copy_id = f"{campaign}-{digest}"
        if not copies.filter(pk=copy_id).exists():
            copies.create(pk=copy_id, campaign_id=campaign, digest=digest, content=book)
        round_.update(rulebook_copy=copy_id, rulebook=None)


def unshare(apps: Any, _schema_editor: object) -> None:
    for copy in apps.get_model("scenes", "RuleBookCopy").objects.iterator(chunk_size=10):
        copy.rounds.update(rulebook=copy.content)


class Migration(migrations.Migration):
    dependencies = [("scenes", "0002_rulebook_copies")]

    operations = [migrations.RunPython(share, unshare)]
