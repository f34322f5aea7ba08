from django.urls import path

from apps.resolution.deadlines import views

urlpatterns = [
    path("scenes/<slug:scene_key>/deadline/", views.deadline, name="deadline"),
]
