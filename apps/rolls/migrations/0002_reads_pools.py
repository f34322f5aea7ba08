from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="roll",
            name="reads_pools",
            field=models.BooleanField(default=False),
        ),
    ]
