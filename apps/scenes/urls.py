from django.urls import URLPattern, URLResolver, include, path

from apps.scenes.views import amount_help, fighters, ledger, maps, results, roster, scenes

fighter_patterns = [
    path("", fighters.adjust, name="fighter"),
    path("hand-over/", fighters.hand_over, name="fighter_hand_over"),
    path("remove/", fighters.remove, name="fighter_remove"),
    path("bring-back/", fighters.bring_back, name="fighter_bring_back"),
]

scene_patterns: list[URLPattern | URLResolver] = [
    path("settings/", scenes.settings, name="scene_settings"),
    path("map/", maps.edit, name="scene_map"),
    path("map/forums/allow/", maps.allow_on_forums, name="maps_allow"),
    path("map/forums/forbid/", maps.forbid_on_forums, name="maps_forbid"),
    path("start/", scenes.start, name="fight_start"),
    path("end/", scenes.end, name="fight_end"),
    path("resume/", scenes.resume, name="scene_resume"),
    path("roster/", roster.show, name="roster"),
    path("roster/add/", roster.add, name="roster_add"),
    path("roster/place/", roster.place, name="roster_place"),
    path("roster/order/", roster.reorder, name="roster_order"),
    path("roster/pull-edits/", roster.pull_edits, name="roster_pull_edits"),
    path("fighters/<slug:fighter_key>/", include(fighter_patterns)),
    path("rounds/<int:number>/results/<int:version>/", results.workings, name="workings"),
]

character_patterns = [
    path("state/", ledger.change, name="character_state"),
    path("rest/", ledger.rest, name="character_rest"),
]

urlpatterns = [
    path(
        "campaigns/<slug:campaign_key>/characters/<slug:character_key>/",
        include(character_patterns),
    ),
    path("campaigns/<slug:campaign_key>/scenes/new/", scenes.create, name="scene_create"),
    path("campaigns/<slug:campaign_key>/amount-help/", amount_help.show, name="amount_help"),
    path("scenes/<slug:scene_key>/", include(scene_patterns)),
]
