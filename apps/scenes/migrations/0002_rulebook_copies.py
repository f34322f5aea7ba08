import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """The rows move in a migration of their own: PostgreSQL won't alter a table amid such changes."""

    dependencies = [("campaigns", "0001_initial"), ("scenes", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="RuleBookCopy",
            fields=[
                ("id", models.CharField(max_length=90, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
                ("content", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rulebook_copies",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="round",
            name="rulebook_copy",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="rounds",
                to="scenes.rulebookcopy",
            ),
        ),
        migrations.AlterField(
            model_name="round", name="rulebook", field=models.JSONField(null=True)
        ),
        migrations.AddField(
            model_name="result",
            name="engine_revision",
            field=models.PositiveIntegerField(default=1),
        ),
    ]
