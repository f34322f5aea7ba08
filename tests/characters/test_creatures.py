from django.urls import reverse

from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.rulebook.spreadsheets.abilities import AbilitySpreadsheet
from apps.ruleset.describe import ability_facts
from apps.ruleset.forms import AbilitySpecForm
from tests.campaigns.cast import fresh
from tests.characters.pages import answer, edit, send
from tests.factories import AbilityFactory, CharacterFactory


def new_creature_of(keeper):
    return reverse("character_create", args=[keeper.campaign.key]) + f"?keeper={keeper.key}"


def test_a_player_proposes_a_creature_whose_terms_are_then_the_masters_to_change(cast, ada):
    player, master = cast.client("player"), cast.client("master")
    send(player, new_creature_of(ada), name="Wolf", needs_command="on")
    wolf = ada.creatures.get()
    assert (wolf.owner, wolf.needs_command, wolf.is_approved) == (cast.player, True, False)

    answer(master, wolf, "approve")
    edit(player, wolf, needs_command="")
    assert fresh(wolf).needs_command
    edit(master, wolf, needs_command="")
    assert not fresh(wolf).needs_command

    edit(master, ada, owner="", is_npc="on")
    assert not Character.objects.visible_to(cast.player).exists()


def test_a_creature_goes_only_on_ones_own_sheet_and_not_on_a_creatures(cast, ada):
    wolf = CharacterFactory(campaign=cast.campaign, keeper=ada, owner=cast.player)
    other = CharacterFactory(campaign=cast.campaign)
    for keeper in (wolf, other):
        assert cast.client("player").get(new_creature_of(keeper)).status_code == 404


def test_abilities_are_offered_creatures_only_once_there_are_some(cast, ada):
    def fields():
        return AbilitySpecForm(book=book_of(cast.campaign), spec={}).fields.keys()

    assert not {"commands", "summons_creature"} & fields()
    CharacterFactory(campaign=cast.campaign, keeper=ada)
    assert {"commands", "summons_creature"} <= fields()


def test_a_spreadsheet_names_the_summoned_creature_and_keeps_it_among_namesakes(cast, ada):
    wolves = CharacterFactory.create_batch(3, campaign=cast.campaign, keeper=ada, name="Wolf")
    summons = {"creature": wolves[1].key, "rounds": 2}
    call = AbilityFactory(campaign=cast.campaign, name="Call", spec={"summons": summons})
    table, book = AbilitySpreadsheet(cast.campaign), book_of(cast.campaign)

    assert "summons: Wolf (2 rounds)" in ability_facts(book.abilities[call.key].spec, book)
    assert b"Wolf" in table.export()
    again = table.preview(table.export(), None)
    assert (again.errors, again.due) == ([], [])
    [fault] = table.preview("Name,Summons\nCall,Bear", None).errors
    assert "no creature called “Bear”" in fault.message
