import json

from django.urls import reverse

from apps.characters import services
from apps.characters.models import Character
from tests.campaigns.cast import fresh
from tests.characters.pages import answer, edit, send, url


def new_sheet(cast, **typed):
    address = reverse("character_create", args=[cast.campaign.key])
    for _ in range(2):
        send(cast.client("player"), address, name="Bo", once="token", **typed)
    return Character.objects.get(name="Bo")


def test_a_new_sheet_fights_only_once_approved(cast, bolt):
    bo = new_sheet(
        cast, stat_reaction="0,35", abilities=[bolt.key], is_npc="on", owner=cast.master.key
    )
    assert (bo.owner, bo.is_npc, bo.is_approved, bo.stats) == (cast.player, False, False, {})
    listing = cast.client("master").get(reverse("characters", args=[cast.campaign.key]))
    assert "Awaiting your approval" in listing.text

    for _ in range(2):
        assert answer(cast.client("master"), bo, "approve").status_code == 302

    bo = Character.objects.ready_to_fight().get()
    assert (bo.stats["reaction"], list(bo.abilities.all()), bo.proposal) == (0.35, [bolt], None)


def test_a_change_waits_and_the_master_sees_what_it_is(cast, ada, bolt):
    edit(cast.client("player"), ada, name="Ada Grey", stat_accuracy="5", abilities=[bolt.key])

    ada = fresh(ada)
    assert (ada.name, ada.stats["accuracy"], ada.abilities.count()) == ("Ada Grey", 3, 0)
    changes = cast.client("master").get(url("character", ada)).context["changes"]
    assert changes.stats == [("accuracy", 3, 5)]
    assert [each.name for each in changes.learned] == [bolt.name]


def test_words_alone_need_no_approval(cast, ada):
    Character.objects.update(stats={"reaction": 1 / 3})
    edit(
        cast.client("player"),
        ada,
        description="Tall",
        aliases="Ади, , Grey,Ади",
        stat_reaction="0.333333",
    )
    assert (fresh(ada).aliases, fresh(ada).proposal) == (["Ади", "Grey"], None)


def test_changing_back_withdraws_the_proposal(cast, ada):
    edit(cast.client("player"), ada, stat_accuracy="5")
    edit(cast.client("player"), ada, stat_accuracy="3")
    assert not Character.objects.awaiting_approval().exists()


def test_a_proposal_that_changed_since_it_was_seen_is_not_approved(cast, ada):
    edit(cast.client("player"), ada, stat_accuracy="4")
    as_seen = fresh(ada)
    edit(cast.client("player"), ada, stat_accuracy="999")

    response = answer(cast.client("master"), as_seen, "approve")

    assert "changed after you opened it" in response.text
    assert "999" in response.text
    assert fresh(ada).stats["accuracy"] == 3


def test_a_declined_sheet_keeps_its_numbers_and_can_be_sent_again(cast):
    bo = new_sheet(cast, stat_accuracy="99")
    for _ in range(2):
        assert answer(cast.client("master"), bo, "decline", reason="Too keen").status_code == 302
    assert "Too keen" in cast.client("player").get(url("character", bo)).text
    assert "changed after" in answer(cast.client("master"), bo, "approve").text

    edit(cast.client("player"), bo, stat_evasion="1")

    stats = Character.objects.awaiting_approval().get().proposal["stats"]
    assert (stats["accuracy"], stats["evasion"]) == (99, 1)


def test_a_reason_outlives_a_proposal_that_is_gone(cast, ada):
    response = answer(cast.client("master"), ada, "decline", reason="My long reason")
    assert "My long reason" in response.text
    assert fresh(ada).version == 1


def test_approval_does_not_undo_a_masters_edit(cast, ada, bolt):
    edit(cast.client("player"), ada, stat_accuracy="5")
    edit(cast.client("master"), ada, stat_evasion="1", abilities=[bolt.key])
    assert (fresh(ada).stats["accuracy"], fresh(ada).stats["evasion"]) == (3, 1)

    answer(cast.client("master"), fresh(ada), "approve")

    ada = fresh(ada)
    assert (ada.stats["accuracy"], ada.stats["evasion"], ada.abilities.get()) == (5, 1, bolt)


def test_a_master_mends_and_approves_a_new_sheet_at_once(cast):
    bo = new_sheet(cast, stat_accuracy="99", stat_evasion="2")
    edit(cast.client("master"), bo, stat_accuracy="4")
    bo = Character.objects.ready_to_fight().get()
    assert (bo.stats["accuracy"], bo.stats["evasion"], bo.proposal) == (4, 2, None)


def test_a_player_hears_of_a_declined_change_and_mends_it_without_retyping(cast, ada, bolt):
    player = cast.client("player")
    edit(player, ada, stat_accuracy="9", abilities=[bolt.key])
    answer(cast.client("master"), fresh(ada), "decline")
    assert "A master declined your sheet" in player.get(reverse("notices")).text

    edit(player, ada, stat_accuracy="4")
    asked = fresh(ada).proposal
    assert (asked["stats"]["accuracy"], asked["abilities"]) == (4, [bolt.key])
    answer(cast.client("master"), fresh(ada), "approve")
    assert "A master approved your sheet" in player.get(reverse("notices")).text


def test_a_declined_change_can_be_given_up(cast, ada):
    edit(cast.client("player"), ada, stat_accuracy="9")
    answer(cast.client("master"), fresh(ada), "decline")
    send(cast.client("player"), url("character_edit", ada) + "?afresh")
    assert (fresh(ada).proposal, fresh(ada).declined_proposal) == (None, None)


def test_the_services_still_take_a_sheet_as_json(cast):
    profile = {"name": "Cy", "aliases": [], "description": ""}
    cy = services.propose_character(cast.player, profile, {"stats": {"armour": 2}, "abilities": []})
    assert json.dumps(fresh(cy).proposal["stats"]) == '{"armour": 2}'

    services.edit_as_master(cy, profile, {"stats": {"armour": 0.5}, "abilities": []}, version=1)
    assert (fresh(cy).stats, fresh(cy).proposal) == ({"armour": 0.5}, None)
