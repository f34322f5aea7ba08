from django.urls import URLPattern, URLResolver, include, path

from apps.rulebook.views import entries, options, reading, spreadsheets, stats

RETIRE, RESTORE = {"retired": True}, {"retired": False}

abilities = [
    path("new/", entries.ability_create, name="ability_create"),
    path("<slug:key>/", entries.ability_edit, name="ability_edit"),
    path("<slug:key>/copy/", entries.ability_copy, name="ability_copy"),
    path("<slug:key>/retire/", entries.ability_retire, RETIRE, name="ability_retire"),
    path("<slug:key>/restore/", entries.ability_retire, RESTORE, name="ability_restore"),
]
conditions = [
    path("new/", entries.condition_create, name="condition_create"),
    path("<slug:key>/", entries.condition_edit, name="condition_edit"),
    path("<slug:key>/copy/", entries.condition_copy, name="condition_copy"),
    path("<slug:key>/retire/", entries.condition_retire, RETIRE, name="condition_retire"),
    path("<slug:key>/restore/", entries.condition_retire, RESTORE, name="condition_restore"),
]
items = [
    path("new/", entries.item_create, name="item_create"),
    path("<slug:key>/", entries.item_edit, name="item_edit"),
    path("<slug:key>/copy/", entries.item_copy, name="item_copy"),
    path("<slug:key>/retire/", entries.item_retire, RETIRE, name="item_retire"),
    path("<slug:key>/restore/", entries.item_retire, RESTORE, name="item_restore"),
]
stat_pages = [
    path("", stats.stats, name="stats"),
    path("new/", stats.stat_create, name="stat_create"),
    path("<slug:key>/", stats.stat_edit, name="stat_edit"),
    path("<slug:key>/retire/", stats.stat_retire, RETIRE, name="stat_retire"),
    path("<slug:key>/restore/", stats.stat_retire, RESTORE, name="stat_restore"),
]
in_campaign: list[URLPattern | URLResolver] = [
    path("rules/", reading.rules, name="rules"),
    path("rulebook/", reading.rulebook, name="rulebook"),
    path("rulebook/abilities/", include(abilities)),
    path("rulebook/conditions/", include(conditions)),
    path("rulebook/items/", include(items)),
    path("rulebook/stats/", include(stat_pages)),
    path("rulebook/options/", options.options, name="options"),
    path("spreadsheets/<slug:kind>/import/", spreadsheets.spreadsheet_import, name="sheet_import"),
    path("spreadsheets/<slug:kind>/export/", spreadsheets.spreadsheet_export, name="sheet_export"),
]

urlpatterns = [path("campaigns/<slug:campaign_key>/", include(in_campaign))]
