from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="base.html")
SCENE = "scenes/<slug:scene_key>/"

urlpatterns = [
    path(SCENE + "posts/<slug:post_key>/edit/", page, name="post_edit"),
    path(SCENE + "posts/<slug:post_key>/quote/", page, name="post_quote"),
    path(SCENE + "orders/", page, name="group_orders"),
    path(SCENE + "fighters/<slug:fighter_key>/default/", page, name="standing_default"),
]
