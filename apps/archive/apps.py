from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ArchiveConfig(AppConfig):
    name = "apps.archive"

    def ready(self) -> None:
        from apps.archive.search.index import install_indexes

        post_migrate.connect(install_indexes, sender=self)
