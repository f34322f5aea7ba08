from django.urls import include, path

from apps.archive.views import copying, downloading, lists, maps, reading

of_a_campaign = [
    path("archive/", lists.archive, name="archive"),
    path(
        "archive/characters/<slug:character_key>/", lists.character_record, name="character_record"
    ),
]
of_a_scene = [
    path("tale/", reading.reading, name="fight_reading"),
    path("download/", downloading.download, name="fight_download"),
    path("share/", reading.share, name="fight_share"),
    path("share/revoke/", reading.revoke, name="fight_share_revoke"),
    path("rounds/<int:number>/map.png", maps.download, name="round_map"),
    path("copy/", copying.copy_fight, name="copy_fight"),
    path("copy/results/<int:number>/", copying.copy_result, name="copy_result"),
    path("copy/posts/<slug:post_key>/", copying.copy_post, name="copy_post"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_key>/", include(of_a_campaign)),
    path("scenes/<slug:scene_key>/", include(of_a_scene)),
    path("maps/<slug:token>/<int:number>.png", maps.for_forum, name="forum_map"),
    path("shared/<slug:token>/", reading.shared, name="shared_fight"),
    path("shared/<slug:token>/download/", downloading.shared_download, name="shared_download"),
]
