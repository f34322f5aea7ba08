from django.urls import path

from apps.posts.dice import views

urlpatterns = [
    path("scenes/<slug:scene_key>/rolls/", views.record, name="rolls"),
    path("scenes/<slug:scene_key>/rolls/now/", views.roll_now, name="roll_now"),
]
