from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Subquery


def address_notices(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    member = apps.get_model("campaigns", "Member").objects.filter(pk=OuterRef("member"))
    apps.get_model("notifications", "Notice").objects.update(user=Subquery(member.values("user")))


class Migration(migrations.Migration):
    dependencies = [("notifications", "0002_notices_of_users")]

    operations = [migrations.RunPython(address_notices, migrations.RunPython.noop)]
