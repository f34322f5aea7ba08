from django.apps import AppConfig
from django.db.models.signals import post_save


class ScenesConfig(AppConfig):
    name = "apps.scenes"

    def ready(self) -> None:
        from apps.scenes.membership import follow_member

        post_save.connect(follow_member, sender="campaigns.Member")
