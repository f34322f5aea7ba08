"""0.1.0 stored [private] and [note] as public text. They go where [hide] has always gone."""

from collections.abc import Iterator
from typing import Any

from django.db import migrations
from django.db.migrations.state import StateApps

from apps import markup
from apps.common.prose import html_and_search_text, with_hidden_in_note


def hiding_something(rows: Any, column: str) -> Iterator[Any]:
    likely = rows.filter(**{f"{column}__iregex": r"\[(private|note)"})
    for pk in list(likely.values_list("pk", flat=True)):
        row = rows.get(pk=pk)
        if markup.has_hidden(getattr(row, column)):
            yield row


def move_from_posts(apps: StateApps, schema_editor: object) -> None:
    for post in hiding_something(apps.get_model("posts", "Post").objects, "prose"):
        post.prose, post.private_note = with_hidden_in_note(post.prose, post.private_note)
        language = post.scene.campaign.language
        post.prose_html, post.search_text = html_and_search_text(post.prose, language)
        post.save()
    for old in hiding_something(apps.get_model("posts", "Revision").objects, "prose"):
        old.prose, old.private_note = with_hidden_in_note(old.prose, old.private_note)
        old.save()


def move_from_results(apps: StateApps, schema_editor: object) -> None:
    for result in hiding_something(apps.get_model("scenes", "Result").objects, "narration"):
        result.narration, hidden = with_hidden_in_note(result.narration, "")
        language = result.round.scene.campaign.language
        result.narration_html, result.search_text = html_and_search_text(result.narration, language)
        result.save()
        result.whispers.create(recipient_id=result.published_by_id, text=hidden)


class Migration(migrations.Migration):
    dependencies = [
        ("posts", "0002_deleted_posts"),
        ("resolution", "0001_initial"),
        ("scenes", "0004_remove_round_rulebook"),
    ]

    operations = [
        migrations.RunPython(move_from_posts, migrations.RunPython.noop),
        migrations.RunPython(move_from_results, migrations.RunPython.noop),
    ]
