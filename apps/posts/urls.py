from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("scenes/<slug:scene_key>/", page, name="scene"),
    path("scenes/<slug:scene_key>/rounds/<int:number>/", page, name="round"),
    path("scenes/<slug:scene_key>/posts/<slug:post_key>/", page, name="post"),
]
