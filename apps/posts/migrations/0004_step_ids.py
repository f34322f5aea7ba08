"""Release 0.1.0's `post_action` stored steps with no id, which the engine can't read."""

from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def add_missing_ids(owner: dict[str, Any], prefix: str) -> bool:
    """Returns whether there were any."""
    is_changed = False
    for name in ("steps", "responses"):
        for place, each in enumerate(owner.get(name) or []):
            given = f"{prefix}.{name}{place}"
            is_changed |= "id" not in each
            each.setdefault("id", given)
            is_changed |= add_missing_ids(each, given)
    return is_changed


def mend(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for model, column in (
        ("posts.Post", "declaration"),
        ("posts.Revision", "declaration"),
        ("scenes.Fighter", "standing_default"),
    ):
        rows = apps.get_model(model).objects.using(schema_editor.connection.alias)
        stored = rows.filter(**{f"{column}__isnull": False}).values_list("pk", column)
        mended = [
            (pk, declaration)
            for pk, declaration in stored.iterator()
            if declaration and add_missing_ids(declaration, f"{model}.{pk}")
        ]
        for pk, declaration in mended:
            rows.filter(pk=pk).update(**{column: declaration})


class Migration(migrations.Migration):
    dependencies = [("posts", "0003_talk_read_mark")]

    operations = [migrations.RunPython(mend, migrations.RunPython.noop)]
