from django.urls import include, path

from apps.posts.composer.views import editor, writing

in_a_scene = [
    path("composer/", writing.composer, name="composer"),
    path("write/story/", writing.story, name="story_write"),
    path("write/chat/", writing.chat, name="chat_write"),
    path("orders/", writing.group_orders, name="group_orders"),
    path("orders/repeat/", writing.repeat_orders, name="repeat_orders"),
    path("fighters/<slug:fighter_key>/write/", writing.action, name="action_write"),
    path("fighters/<slug:fighter_key>/carry-over/", writing.carry_over, name="story_carry_over"),
    path("fighters/<slug:fighter_key>/default/", writing.standing_default, name="standing_default"),
    path("posts/<slug:post_key>/edit/", writing.edit, name="post_edit"),
    path("posts/<slug:post_key>/quote/", editor.quote, name="post_quote"),
    path("posts/<slug:post_key>/reply/", editor.reply, name="post_reply"),
    path("prose-preview/", editor.preview, name="prose_preview"),
]

urlpatterns = [path("scenes/<slug:scene_key>/", include(in_a_scene))]
