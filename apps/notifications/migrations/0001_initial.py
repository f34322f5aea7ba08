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
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=apps.common.keys.new_key, max_length=12, unique=True),
                ),
                (
                    "service",
                    models.CharField(
                        choices=[("discord", "Discord"), ("telegram", "Telegram")], max_length=8
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("target", models.CharField(max_length=40)),
                ("token", models.CharField(max_length=200)),
                ("thread", models.CharField(blank=True, max_length=20)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_sent_at", models.DateTimeField(blank=True, null=True)),
                (
                    "fault",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unreachable", "The service didn’t answer. We will keep trying."),
                            (
                                "busy",
                                "The service asked us to slow down. We will try again shortly.",
                            ),
                            (
                                "gave_up",
                                "A message couldn’t be delivered for a day, and was dropped.",
                            ),
                            ("rejected", "The service refused a message."),
                            (
                                "shut_out",
                                "The service no longer lets us in, so sending has stopped. A test starts it again.",
                            ),
                        ],
                        max_length=16,
                    ),
                ),
                ("fault_detail", models.CharField(blank=True, max_length=200)),
                ("fault_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="channels",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source", models.TextField()),
                ("parts_sent", models.PositiveIntegerField(default=0)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "channel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="notifications.channel",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("your_move", "It is your move"),
                            ("reminder", "The deadline is near, and you have yet to post"),
                            ("all_posted", "Everyone has posted"),
                            ("deadline", "The deadline has passed"),
                            ("result", "The result is published"),
                            ("correction", "The result was corrected"),
                            ("sent_back", "The master sent your post back"),
                        ],
                        max_length=16,
                    ),
                ),
                ("cause", models.CharField(max_length=80)),
                ("title", models.CharField(max_length=200)),
                ("round_number", models.PositiveIntegerField()),
                ("path", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("read_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["member", "read_at"], name="unread_notices")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("member", "kind", "cause"), name="one_notice_per_cause"
                    )
                ],
            },
        ),
    ]
