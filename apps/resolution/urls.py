from django.urls import URLPattern, URLResolver, include, path

from apps.resolution.views import (
    closing,
    manuscript,
    narration,
    pages,
    publishing,
    rulings,
    sparring,
)

# The desk's templates add these endings to `DeskBoard.url`, which is quicker than reversing.
draft = [
    path("", pages.board, name="desk_board"),
    path("pictures/", pages.pictures, name="desk_pictures"),
    path("decide/", rulings.one_click, name="desk_decide"),
    path("question/", rulings.question, name="desk_question"),
    path("adjustment/", rulings.drop_adjustment, name="desk_drop_adjustment"),
    path("rule/round/", rulings.ruling, {"kind": "round"}, name="desk_length"),
    path("rule/<slug:kind>/<str:subject>/", rulings.ruling, name="desk_ruling"),
    path("narration/", narration.save, name="desk_narration"),
    path("sentences/", narration.sentences, name="desk_sentences"),
    path("line/", manuscript.line, name="desk_line"),
    path("wording/", manuscript.wording, name="desk_wording"),
    path("hiding/", manuscript.hiding, name="desk_hiding"),
    path("whisper/", manuscript.whisper, name="desk_whisper"),
    path("preview/", manuscript.preview, name="desk_preview"),
    path("publish/", publishing.publish, name="desk_publish"),
    path("abandon/", publishing.abandon, name="desk_abandon"),
]
of_a_round: list[URLPattern | URLResolver] = [
    path("close/", closing.close, name="round_close"),
    path("reopen/", closing.reopen, name="round_reopen"),
    path("send-back/<slug:fighter_key>/", closing.send_back, name="post_send_back"),
    path("correction/", pages.correction, name="correction"),
    path("draft/<int:edition>/", include(draft)),
]
urlpatterns = [
    path("campaigns/<slug:campaign_key>/sparring/", sparring.ground, name="sparring"),
    path("scenes/<slug:scene_key>/desk/", pages.desk, name="desk"),
    path("scenes/<slug:scene_key>/rounds/<int:number>/", include(of_a_round)),
]
