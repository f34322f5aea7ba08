"""When a master writes over a player's post, or a fighter goes to another player."""

from django.urls import reverse

from apps.resolution.services.closing import send_back
from apps.scenes.services.roster import hand_over
from tests.factories import MemberFactory
from tests.posts.composer.forms import action_url, one_action, values_in


def page_of(client, duel):
    return client.get(duel.scene.get_absolute_url()).text


def give_orders(client, duel, fighters, prose):
    url = reverse("group_orders", args=[duel.scene_key])
    form = {**values_in(client.get(url)), **one_action(duel, duel.shield.key, prose=prose)}
    return client.post(url, {**form, "fighters": [each.key for each in fighters]})


def test_a_groups_text_never_goes_on_a_players_post(duel, client_of):
    orc = duel.add_npc("Orc")
    duel.post(duel.ada, prose="Her own words.")

    give_orders(client_of(duel.master), duel, [duel.ada, orc], "Charge! [hide]A feint.[/hide]")

    page = page_of(client_of(duel.ada.controller), duel)
    assert "Her own words." in page
    assert "Charge!" in page
    assert "A feint." not in page


def test_a_groups_text_with_no_fighter_to_carry_it_comes_back(duel, client_of):
    response = give_orders(client_of(duel.master), duel, [duel.ada], "Charge!")
    assert "needs one of your own fighters" in response.text
    assert "Charge!" in response.text
    assert not duel.round.posts.exists()


def test_a_groups_text_is_added_even_if_the_post_has_those_words(duel, client_of):
    orc = duel.add_npc("Orc")
    duel.post(orc, prose="They charge only if Ada moves.")
    for _click in range(2):
        give_orders(client_of(duel.master), duel, [orc], "They charge")
    assert duel.round.posts.get().prose == "They charge only if Ada moves.\n\nThey charge"


def test_a_groups_text_that_would_overfill_the_post_comes_back(duel, client_of):
    orc = duel.add_npc("Orc")
    duel.post(orc, prose="a" * 60_000)
    response = give_orders(client_of(duel.master), duel, [orc], "b" * 60_000)
    assert "longer than 100000 characters" in response.text
    assert "b" * 60_000 in response.text
    assert duel.round.posts.get().prose == "a" * 60_000


def test_a_groups_note_never_goes_on_a_former_players_post(duel, client_of):
    writer = client_of(duel.ada.controller)
    duel.post(duel.ada)
    on_the_forum = MemberFactory(campaign=duel.campaign, user=None, name="Cy")
    hand_over(duel.ada, duel.master, on_the_forum, round_number=1)

    give_orders(client_of(duel.master), duel, [duel.ada], "Charge! [hide]A feint.[/hide]")

    assert "A feint." not in page_of(writer, duel)


def test_the_master_is_told_that_a_former_player_reads_the_note(duel, client_of):
    writer = duel.ada.controller
    duel.post(duel.ada)
    hand_over(duel.ada, duel.master, duel.bo.controller, round_number=1)
    form = client_of(duel.master).get(action_url(duel, duel.ada))
    assert f"this post’s author, {writer.name}, see it" in form.text


def test_a_post_is_sent_back_to_the_fighters_present_player(duel, client_of):
    writer, heir = duel.ada.controller, duel.bo.controller
    duel.post(duel.ada)
    hand_over(duel.ada, duel.master, heir, round_number=1)

    send_back(duel.ada, duel.master, "Mind the trap.", round_number=1)

    assert "Mind the trap." in page_of(client_of(heir), duel)
    assert "Mind the trap." not in page_of(client_of(writer), duel)


def test_a_note_does_not_pass_to_a_fighters_new_player(duel, client_of):
    orc, heir = duel.add_npc("Orc"), duel.ada.controller
    duel.post(orc, private_note="It is a decoy.")
    hand_over(orc, duel.master, heir, round_number=1)

    duel.post(orc, prose="A typo mended.", private_note="It is a decoy.", by=duel.master)

    assert "It is a decoy." not in page_of(client_of(heir), duel)


def test_a_draft_stays_with_its_writer_when_the_fighter_goes(duel, client_of):
    writer, heir = client_of(duel.ada.controller), duel.bo.controller
    draft = {**one_action(duel, duel.shield.key, prose="Half a page."), "do": "save"}
    writer.post(action_url(duel, duel.ada), draft)

    hand_over(duel.ada, duel.master, heir, round_number=1)

    assert "Half a page." in page_of(writer, duel)
    assert "Half a page." not in page_of(client_of(heir), duel)
