from django.urls import include, path

from apps.posts.pasting import views

in_a_scene = [
    path("paste/", views.paste_round, name="paste_round"),
    path("paste/confirm/", views.confirm, name="paste_confirm"),
    path("paste/passage/", views.passage, name="paste_passage"),
]

urlpatterns = [path("scenes/<slug:scene_key>/", include(in_a_scene))]
