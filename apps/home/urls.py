from django.urls import path

from apps.home.views import deleting, overview

urlpatterns = [
    path("", overview.home, name="home"),
    path("samples/", overview.start_sample, name="sample_start"),
    path("accounts/delete/", deleting.account, name="account_delete"),
    path("campaigns/<slug:campaign_key>/", overview.campaign, name="campaign"),
    path("campaigns/<slug:campaign_key>/delete/", deleting.campaign, name="campaign_delete"),
]
