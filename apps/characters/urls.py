from django.urls import include, path

from apps.characters.views import portrait, reading, writing

within_characters = [
    path("", reading.character_list, name="characters"),
    path("new/", writing.create, name="character_create"),
    path("<slug:character_key>/", reading.character, name="character"),
    path("<slug:character_key>/edit/", writing.edit, name="character_edit"),
    path("<slug:character_key>/portrait/", portrait.edit, name="character_portrait"),
    path("<slug:character_key>/answer/", writing.answer, name="character_answer"),
    path("<slug:character_key>/retire/", writing.retire, name="character_retire"),
    path("<slug:character_key>/bring-back/", writing.bring_back, name="character_bring_back"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_key>/characters/", include(within_characters)),
]
