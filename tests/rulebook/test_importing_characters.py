"""Whose character a row is, and what the master is shown of it."""

import pytest

from apps.characters.models import Character
from apps.common.errors import StaleError
from apps.rulebook.spreadsheets import CharacterSpreadsheet
from apps.sheets import Choices
from tests.campaigns.cast import fresh
from tests.factories import CharacterFactory, MemberFactory

SHEET = {"stats": {"accuracy": 9}, "abilities": []}
STATES = {
    "approved": {},
    "retired": {"is_retired": True},
    "a familiar": {"is_npc": True},
    "waiting": {"is_approved": False, "proposal": SHEET},
    "declined": {"is_approved": False, "declined_proposal": SHEET},
}
SECRET = "[hide]the king in disguise[/hide]"


@pytest.fixture
def wolf(cast):
    return lambda **fields: CharacterFactory(
        **{"campaign": cast.campaign, "name": "Wolf", "owner": cast.player} | fields
    )


def preview(cast, text, **choices):
    return CharacterSpreadsheet(cast.campaign).preview(text, None, Choices(**choices))


def import_(cast, text, **choices):
    version = preview(cast, text, **choices).version
    spreadsheet = CharacterSpreadsheet(cast.campaign)
    return spreadsheet.carry_out(text, None, Choices(**choices), version=version)


def stored(character):
    return Character.objects.values().get(pk=character.pk)


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize(
    ("text", "is_bestiary"),
    [
        (f"Name,NPC,Player,Description\nwolf,yes,,{SECRET}", False),
        (f"Monster,Description\nWolf,{SECRET}", False),
        (f"Name,Description\nWolf,{SECRET}", True),
    ],
)
def test_a_bestiary_leaves_a_players_namesake_alone(cast, wolf, state, text, is_bestiary):
    own = wolf(**STATES[state])
    before = stored(own)

    [change] = import_(cast, text, is_bestiary=is_bestiary).changes

    monster = cast.campaign.characters.exclude(pk=own.pk).get()
    assert (stored(own), monster.owner, monster.is_npc) == (before, None, True)
    assert cast.player.name in change.warnings[0]
    assert preview(cast, text, is_bestiary=is_bestiary).counts["kept"] == 1


@pytest.mark.parametrize("state", STATES)
def test_an_unmarked_row_never_brings_a_player_a_secret(cast, wolf, state):
    wolf(**STATES[state])
    refused = preview(cast, f"Name,Description\nWolf,{SECRET}")
    assert (len(refused.errors), refused.changes) == (1, [])


def test_an_unmarked_row_does_not_approve_a_declined_sheet(cast, wolf):
    wolf(**STATES["declined"])
    assert "was declined" in preview(cast, "Name,HP\nWolf,3").errors[0].message


def test_a_player_column_sets_the_owner(cast, wolf):
    kept, taken = wolf(), wolf(name="Fox")
    name = cast.other_player.name.upper()

    import_(cast, f"Name,Player\nAda,{name}\nWolf,\nFox,GM")

    assert cast.campaign.characters.get(name="Ada").owner == cast.other_player
    assert (fresh(kept).owner, fresh(taken).owner) == (cast.player, None)


def test_only_one_who_may_play_becomes_an_owner(cast):
    MemberFactory.create_batch(2, campaign=cast.campaign, name="Twin")
    text = f"Name,Player\nA,{cast.reader.name}\nB,{cast.removed.name}\nC,Twin"
    assert [(each.row, each.column) for each in preview(cast, text).errors] == [
        (row, "B") for row in (2, 3, 4)
    ]


def test_handing_over_warns_of_what_follows(cast, wolf):
    wolf(description=SECRET, proposal=SHEET)
    [change] = preview(cast, f"Name,Player\nWolf,{cast.other_player.name}").changes
    reads, dropped = change.warnings
    assert reads.startswith(f"{cast.other_player.name} will be able to read")
    assert "will be dropped" in dropped


def test_namesakes_read_back_from_an_export_as_no_change(cast, wolf):
    wolf(description=SECRET), wolf(owner=cast.removed), wolf(owner=None, is_npc=True)
    read_back = preview(cast, CharacterSpreadsheet(cast.campaign).export())
    assert (read_back.errors, read_back.counts["kept"], read_back.due) == ([], 3, [])


def test_the_page_shows_every_change_and_whose_character_it_is(cast, wolf, master, url):
    wolf(description="Her <newer> text", aliases=["Grey"])
    text = "Name,Description,Aliases,Armour,Abilities\nWolf,The old text,Fang,2,Shield"

    page = master.post(url("sheet_import", "characters"), {"pasted": text}).text

    assert f"Played by: {cast.player.name}" in page
    assert all(f">{old}</del>" in page for old in ("Her &lt;newer&gt; text", "Grey", "0"))
    assert all(f">{new}</ins>" in page for new in ("The old text", "Fang", "2", "Shield"))


@pytest.mark.parametrize("field", ["description", "owner"])
def test_a_change_after_the_preview_stops_the_import(cast, wolf, field):
    own, text = wolf(), "Name,Description\nWolf,The old text"
    version = preview(cast, text).version
    setattr(own, field, {"description": "Newer", "owner": cast.other_player}[field])
    own.save()

    with pytest.raises(StaleError):
        CharacterSpreadsheet(cast.campaign).carry_out(text, None, version=version)
    assert fresh(own).description == own.description
