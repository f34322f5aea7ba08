from django.urls import include, path

from apps.notifications import views
from apps.notifications.chats import views as chats

within_channels = [
    path("", chats.channels, name="channels"),
    path("add/", chats.add, name="channel_add"),
    path("<slug:channel_key>/test/", chats.test, name="channel_test"),
    path("<slug:channel_key>/remove/", chats.remove, name="channel_remove"),
]

urlpatterns = [
    path("notices/", views.notices, name="notices"),
    path("unsubscribe/<str:token>/", views.unsubscribe, name="unsubscribe"),
    path("campaigns/<slug:campaign_key>/channels/", include(within_channels)),
]
