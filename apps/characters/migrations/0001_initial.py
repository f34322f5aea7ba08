import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import apps.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=apps.common.keys.new_key, max_length=12)),
                ("name", models.CharField(max_length=80, verbose_name="name")),
                ("aliases", models.JSONField(blank=True, default=list)),
                (
                    "description",
                    models.TextField(blank=True, max_length=10000, verbose_name="description"),
                ),
                ("is_npc", models.BooleanField(default=False, verbose_name="Non-player character")),
                ("stats", models.JSONField(blank=True, default=dict)),
                ("is_approved", models.BooleanField(default=False)),
                ("proposal", models.JSONField(blank=True, null=True)),
                ("declined_proposal", models.JSONField(blank=True, null=True)),
                ("decline_reason", models.TextField(blank=True, max_length=2000)),
                ("is_retired", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "abilities",
                    models.ManyToManyField(
                        blank=True, related_name="characters", to="campaigns.ability"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="characters",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="character_key")
                ],
            },
        ),
    ]
