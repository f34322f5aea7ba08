from django.urls import path

from apps.home.views import deleting, overview, pictures

urlpatterns = [
    path("", overview.home, name="home"),
    path("samples/", overview.start_sample, name="sample_start"),
    path("accounts/delete/", deleting.account, name="account_delete"),
    path("campaigns/<slug:campaign_key>/", overview.campaign, name="campaign"),
    path("campaigns/<slug:campaign_key>/delete/", deleting.campaign, name="campaign_delete"),
    path("pictures/<slug:picture_key>/<int:width>.webp", pictures.picture, name="picture"),
    path(
        "shared/<slug:token>/pictures/<slug:picture_key>/<int:width>.webp",
        pictures.shared_picture,
        name="shared_picture",
    ),
]
