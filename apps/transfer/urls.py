from django.urls import include, path

from apps.transfer.views import campaigns, rulebooks

of_a_campaign = [
    path("export/", campaigns.export, name="campaign_export"),
    path("export/file/", campaigns.export_file, name="campaign_export_file"),
    path("shared-rules/export/", rulebooks.export, name="rulebook_export"),
    path("shared-rules/import/", rulebooks.import_, name="rulebook_import"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_key>/", include(of_a_campaign)),
    path("imports/", campaigns.import_, name="campaign_import"),
    path("imports/<slug:job_key>/", campaigns.import_progress, name="campaign_import_progress"),
]
