import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import apps.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "open"),
                            ("closed", "closed"),
                            ("published", "published"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("seed", models.CharField(default=apps.common.keys.new_token, max_length=64)),
                ("rulebook", models.JSONField()),
                ("opening", models.JSONField(default=dict)),
                ("order", models.JSONField(default=list)),
                ("covert", models.JSONField(default=list)),
                ("defaults", models.JSONField(default=dict)),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("paused_with", models.DurationField(blank=True, null=True)),
                ("reminded_at", models.DateTimeField(blank=True, null=True)),
                ("expired_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Fighter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=apps.common.keys.new_key, max_length=12)),
                ("name", models.CharField(max_length=90)),
                ("aliases", models.JSONField(blank=True, default=list)),
                (
                    "side",
                    models.CharField(
                        choices=[
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("violet", "Violet"),
                            ("grey", "Grey"),
                            ("none", "On their own"),
                        ],
                        max_length=8,
                    ),
                ),
                ("is_npc", models.BooleanField(default=False)),
                ("ability_keys", models.JSONField(blank=True, default=list)),
                ("standing_default", models.JSONField(blank=True, null=True)),
                (
                    "departure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("fled", "fled"),
                            ("surrendered", "surrendered"),
                            ("withdrawn", "out of the fight"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="fighters",
                        to="characters.character",
                    ),
                ),
                (
                    "controller",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="fighters",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("document", models.JSONField()),
                ("outcome", models.JSONField()),
                ("closing", models.JSONField()),
                ("account", models.JSONField()),
                ("rulings", models.JSONField(default=list)),
                ("next_up", models.JSONField(default=list)),
                ("narration", models.TextField(blank=True)),
                ("narration_html", models.TextField(blank=True)),
                ("search_text", models.TextField(blank=True)),
                ("correction_reason", models.CharField(blank=True, max_length=300)),
                ("published_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "published_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="results",
                        to="campaigns.member",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="scenes.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("posted", "a new post"),
                            ("edited", "a post was edited"),
                            ("sent_back", "a post was sent back"),
                            ("ruled", "a ruling was made"),
                            ("unruled", "a ruling was undone"),
                            ("adjusted", "the fighters were adjusted"),
                            ("rules", "the rules were changed"),
                            ("closed", "the round was closed"),
                            ("reopened", "the round was reopened"),
                            ("published", "the result was published"),
                            ("corrected", "the round before was corrected"),
                        ],
                        max_length=16,
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=200)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="scenes.round",
                    ),
                ),
            ],
            options={
                "ordering": ["version"],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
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
                            ("joined", "Joined"),
                            ("changed", "Changed"),
                            ("left", "Left"),
                            ("handed_over", "Handed Over"),
                            ("reordered", "Reordered"),
                        ],
                        max_length=16,
                    ),
                ),
                ("changes", models.JSONField()),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="adjustments",
                        to="campaigns.member",
                    ),
                ),
                (
                    "fighter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenes.fighter",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="scenes.round",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Scene",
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
                ("title", models.CharField(max_length=200, verbose_name="title")),
                (
                    "state",
                    models.CharField(
                        choices=[("story", "Story"), ("fight", "Fight"), ("finished", "Finished")],
                        default="story",
                        max_length=8,
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        blank=True,
                        choices=[("timeline", "Timeline"), ("turns", "Turns")],
                        max_length=16,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("pvp", "PvP: defending takes the full action"),
                            ("pve", "PvE: everyone defends for free"),
                        ],
                        default="pvp",
                        max_length=3,
                        verbose_name="mode",
                    ),
                ),
                (
                    "turn_order",
                    models.CharField(
                        choices=[
                            ("usual", "First place passes on in PvP, and stays in PvE"),
                            ("rotating", "First place passes on each round"),
                            ("fixed", "The same order every round"),
                        ],
                        default="usual",
                        max_length=8,
                        verbose_name="order of turns",
                    ),
                ),
                (
                    "posts_in_turn",
                    models.BooleanField(default=False, verbose_name="Post in turn order"),
                ),
                ("side_names", models.JSONField(blank=True, default=dict)),
                (
                    "is_sealed",
                    models.BooleanField(default=False, verbose_name="Seal posts until the result"),
                ),
                (
                    "shows_stats",
                    models.BooleanField(default=True, verbose_name="Show other fighters’ stats"),
                ),
                (
                    "shows_health",
                    models.BooleanField(
                        default=True, verbose_name="Show other fighters’ exact health"
                    ),
                ),
                (
                    "shows_numbers",
                    models.BooleanField(
                        default=True, verbose_name="Show the compared numbers in results"
                    ),
                ),
                (
                    "deadline_hours",
                    models.PositiveIntegerField(
                        blank=True, null=True, verbose_name="hours for each round"
                    ),
                ),
                (
                    "deadline_policy",
                    models.CharField(
                        choices=[
                            ("tell", "Tell the master"),
                            ("close", "Close the round, with standing defaults for missing posts"),
                        ],
                        default="tell",
                        max_length=8,
                        verbose_name="at the deadline",
                    ),
                ),
                ("summary", models.TextField(blank=True, max_length=5000, verbose_name="summary")),
                ("winner", models.CharField(blank=True, max_length=200, verbose_name="winner")),
                ("stamp", models.CharField(default=apps.common.keys.new_key, max_length=12)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenes",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "current_round",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scenes.round",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="round",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="scenes.scene",
            ),
        ),
        migrations.AddField(
            model_name="fighter",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="fighters",
                to="scenes.scene",
            ),
        ),
        migrations.CreateModel(
            name="Whisper",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="whispers",
                        to="campaigns.member",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="whispers",
                        to="scenes.result",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("round", "version"), name="result_version"),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.UniqueConstraint(fields=("round", "version"), name="change_version"),
        ),
        migrations.AddIndex(
            model_name="scene",
            index=models.Index(
                fields=["campaign", "state", "-finished_at"], name="scenes_by_state"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("scene", "number"), name="round_number"),
        ),
        migrations.AddConstraint(
            model_name="fighter",
            constraint=models.UniqueConstraint(fields=("scene", "key"), name="fighter_key"),
        ),
    ]
