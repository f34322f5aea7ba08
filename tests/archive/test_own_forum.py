from django.urls import reverse

from tests.fights import make_duel


def test_the_chosen_forum_lasts_until_a_master_chooses_for_all(db, client_of):
    duel = make_duel()
    post = reverse("copy_post", args=[duel.scene_key, duel.post(duel.ada).key])
    fight = reverse("copy_fight", args=[duel.scene_key])
    ada, bo, master = map(client_of, (duel.ada.controller, duel.bo.controller, duel.master))

    for client in (ada, master):
        client.get(post, {"forum": "discord", "limit": "500"})
        assert client.get(fight).context["forum"].limit == 500
    master.post(fight, {"forum": "punbb"})

    forums = [client.get(fight).context["forum"].key for client in (ada, bo, master)]
    assert forums == ["discord", "punbb", "punbb"]
