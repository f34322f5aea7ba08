from django.urls import include, path

urlpatterns = [
    path("", include("apps.posts.urls")),
    path("", include("apps.posts.composer.urls")),
    path("", include("apps.posts.dice.urls")),
    path("", include("apps.posts.pasting.urls")),
    path("", include("apps.resolution.urls")),
    path("", include("apps.resolution.deadlines.urls")),
    path("", include("apps.scenes.urls")),
    path("", include("apps.rulebook.urls")),
    path("", include("apps.home.urls")),
    path("", include("apps.transfer.urls")),
    path("", include("apps.archive.urls")),
    path("", include("apps.characters.urls")),
    path("", include("apps.notifications.urls")),
    path("", include("apps.campaigns.urls")),
    path("", include("apps.accounts.urls")),
    path("", include("apps.operations.urls")),
]
