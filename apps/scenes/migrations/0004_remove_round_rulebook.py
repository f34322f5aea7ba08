import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scenes", "0003_share_rulebooks")]

    operations = [
        migrations.RemoveField(model_name="round", name="rulebook"),
        migrations.AlterField(
            model_name="round",
            name="rulebook_copy",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="rounds",
                to="scenes.rulebookcopy",
            ),
        ),
    ]
