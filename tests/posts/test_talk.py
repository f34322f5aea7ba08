from django.urls import reverse

from apps.common.keys import new_key
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat


def test_table_talk_is_marked_until_it_is_read(duel, client_of):
    ada, bo, thread = duel.ada.controller, duel.bo.controller, duel.scene.get_absolute_url()
    client = client_of(ada)

    def say(member):
        post_chat(duel.scene, member, Content("Back on Monday."), key=new_key())

    for member in (ada, bo, bo):
        say(member)
    assert ">2 new<" in client.get(thread).text
    client_of(duel.master).get(reverse("chat", args=[duel.scene_key]), {"as": ada.key})
    assert ">2 new<" in client.get(thread).text

    client.get(reverse("chat", args=[duel.scene_key]))
    assert " new<" not in client.get(thread).text
    say(bo)
    assert ">1 new<" in client.get(reverse("scene_poll", args=[duel.scene_key])).text
