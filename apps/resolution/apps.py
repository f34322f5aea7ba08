from django.apps import AppConfig


class ResolutionConfig(AppConfig):
    name = "apps.resolution"

    def ready(self) -> None:
        from apps.posts import rolls
        from apps.resolution import posted_rolls

        rolls.keeper = posted_rolls
