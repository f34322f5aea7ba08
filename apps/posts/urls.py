from django.urls import include, path

from apps.posts.views import deleting, pages, posts, scene

scene_patterns = [
    path("", scene.show, name="scene"),
    path("poll/", scene.poll, name="scene_poll"),
    path("field/", pages.everyone, name="everyone"),
    path("story/", pages.story, name="story"),
    path("rounds/<int:number>/", pages.one_round, name="round"),
    path("chat/", pages.chat, name="chat"),
    path("chat/poll/", pages.chat_poll, name="chat_poll"),
    path("unread/", posts.first_unread, name="first_unread"),
    path("read/", posts.read, name="scene_read"),
    path("posts/<slug:post_key>/", posts.permalink, name="post"),
    path("posts/<slug:post_key>/history/", posts.history, name="post_history"),
    path("posts/<slug:post_key>/delete/", deleting.delete, name="post_delete"),
]

urlpatterns = [
    path("scenes/<slug:scene_key>/", include(scene_patterns)),
]
