from django.urls import include, path

from apps.posts.composer.views import composers, editor, typing

in_a_scene = [
    path("composer/", composers.composer, name="composer"),
    path("typing/", typing.keep_typing, name="keep_typing"),
    path("write/story/", composers.story, name="story_write"),
    path("write/chat/", composers.chat, name="chat_write"),
    path("orders/", composers.group_orders, name="group_orders"),
    path("orders/repeat/", composers.repeat_orders, name="repeat_orders"),
    path("fighters/<slug:fighter_key>/write/", composers.action, name="action_write"),
    path("fighters/<slug:fighter_key>/defend/", composers.defence, name="defence_write"),
    path("fighters/<slug:fighter_key>/carry-over/", composers.carry_over, name="story_carry_over"),
    path(
        "fighters/<slug:fighter_key>/default/", composers.standing_default, name="standing_default"
    ),
    path("posts/<slug:post_key>/edit/", composers.edit, name="post_edit"),
    path("posts/<slug:post_key>/quote/", editor.quote, name="post_quote"),
    path("posts/<slug:post_key>/reply/", editor.reply, name="post_reply"),
    path("prose-preview/", editor.preview, name="prose_preview"),
]

urlpatterns = [path("scenes/<slug:scene_key>/", include(in_a_scene))]
