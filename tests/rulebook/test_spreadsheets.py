import re
from pathlib import Path
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.campaigns.starter import install_starter_library
from apps.rulebook.spreadsheets import AbilitySpreadsheet, CharacterSpreadsheet
from tests.campaigns.cast import fresh
from tests.factories import CharacterFactory

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"


def upload(content):
    return SimpleUploadedFile("таблица.csv", content)


def confirmation(previewed, **data):
    """What the preview's Import button sends."""
    form, preview = previewed.context["form"], previewed.context["preview"]
    return {"kept": form.file_to_keep, "confirmed": preview.version} | data


@pytest.fixture
def paste(master, url):
    def preview_and_confirm(kind, text):
        previewed = master.post(url("sheet_import", kind), {"pasted": text})
        return master.post(url("sheet_import", kind), confirmation(previewed, pasted=text))

    return preview_and_confirm


def test_a_file_is_previewed_first_and_imported_once(cast, master, url):
    address, content = (
        url("sheet_import", "characters"),
        (SAMPLES / "characters-ru.csv").read_bytes(),
    )

    previewed = master.post(address, {"file": upload(content)})
    assert all(
        text in previewed.text for text in ("Вера Лунь", "Windows-1251", "Reaction:</span> 0.35")
    )
    assert not cast.campaign.characters.exists()

    assert [master.post(address, confirmation(previewed)).status_code for _ in "12"] == [302, 302]
    assert cast.campaign.characters.ready_to_fight().count() == 2
    assert cast.campaign.characters.get(name="Вера Лунь").stats["accuracy"] == 5


def test_the_encoding_can_be_changed_without_choosing_the_file_again(master, url):
    address = url("sheet_import", "abilities")
    previewed = master.post(address, {"file": upload((SAMPLES / "abilities-it.csv").read_bytes())})
    assert "Pozione di vitalità" in previewed.text

    kept = previewed.context["form"].file_to_keep
    assert "vitalit\u0430" in master.post(address, {"kept": kept, "encoding": "cp1251"}).text


def test_an_ability_is_updated_by_name_in_the_given_columns_only(cast, paste):
    bolt = cast.campaign.abilities.get(key="bolt")
    cast.campaign.abilities.filter(key="bolt").update(is_retired=True)

    paste(
        "abilities", "Name\tDamage\tFlight time\tApplies\tTags\nMAGIC BOLT\t5\t2\tslowed 2\tSpell"
    )

    del bolt.spec["flight_speed"]
    applies = [{"condition": "slowed", "rounds": 2}]
    assert fresh(bolt).spec == bolt.spec | {"damage": 5, "flight_time": 2, "applies": applies}
    assert (fresh(bolt).name, fresh(bolt).aliases) == ("Magic bolt", ["bolt"])
    assert not fresh(bolt).is_retired


def test_a_character_is_updated_by_name_in_the_given_columns_only(cast, paste):
    ada = CharacterFactory(campaign=cast.campaign, name="Ада", owner=cast.player, aliases=["A"])

    paste("characters", "Name\tAccuracy\tAbilities\nАДА\t7\tmagic bolt, Shield")

    ada = cast.campaign.characters.get()
    assert (ada.name, ada.owner, ada.aliases) == ("Ада", cast.player, ["A"])
    assert ada.stats == {"accuracy": 7, "evasion": 3}
    assert {each.key for each in ada.abilities.all()} == {"bolt", "shield"}


@pytest.mark.parametrize(
    ("kind", "text", "error"),
    [
        ("abilities", "Name,Damage\nFine,1\nBad,lots", "Row 3, column B (Damage)"),
        ("abilities", "Name,Kind\nFine,attack\nSword,action", "Row 3, column B (Kind): Only an"),
        ("characters", "Name,Abilities\nFine,\nBad,Nothing", "Row 3, column B (Abilities)"),
        ("characters", "Name,Armour\nFine,1\nTwin,1", "Row 3, column A (Name): Several"),
        ("characters", "Name,Armour\nFine,1\nHopeful,1", "awaits approval"),
    ],
)
def test_one_bad_row_stops_the_whole_import(cast, paste, kind, text, error):
    CharacterFactory.create_batch(2, campaign=cast.campaign, name="Twin")
    proposal = {"stats": {"accuracy": 99}, "abilities": []}
    CharacterFactory(campaign=cast.campaign, name="Hopeful", is_approved=False, proposal=proposal)

    page = paste(kind, text).text

    assert error in page
    assert text in page
    assert not getattr(cast.campaign, kind).filter(name="Fine").exists()


def test_only_what_was_previewed_is_imported(cast, master, url):
    address, text = url("sheet_import", "abilities"), "Name,Damage\nSword,9"
    previewed = master.post(address, {"pasted": text})
    sword = cast.campaign.abilities.filter(key="sword")
    sword.update(spec={"kind": "attack", "damage": 6})

    page = master.post(address, confirmation(previewed, pasted=text)).text

    assert "changed since the preview" in page
    assert re.search(">6</del> → <ins.*>9<", page)
    assert sword.get().spec["damage"] == 6


def test_a_file_past_the_limit_is_refused(master, url):
    page = master.post(url("sheet_import", "abilities"), {"file": upload(b"x" * 2**22)}).text
    assert "the limit is 3 MB" in page


@pytest.mark.parametrize("kind", ["abilities", "characters"])
def test_an_export_reads_back_as_no_change(cast, master, url, kind):
    cast.campaign.system, cast.campaign.name = "turns", 'Мост/"1"\n'
    cast.campaign.save()
    library = install_starter_library(cast.campaign)
    cast.campaign.stats.create(key="luck", name="удача")
    CharacterFactory(
        campaign=cast.campaign, name="=Ада", stats={"luck": 0.5}, abilities=[library["meteor"]]
    )

    exported = master.get(url("sheet_export", kind))
    preview = master.post(url("sheet_import", kind), {"file": upload(exported.content)}).context[
        "preview"
    ]

    assert quote("Мост 1") in exported["Content-Disposition"]
    assert (preview.errors, preview.due) == ([], [])
    assert len(preview.changes) == getattr(cast.campaign, kind).count()


def test_a_description_with_a_secret_is_refused(cast):
    table = "Name\tDescription\nCurse\tA curse [hide]on the king[/hide]\n"
    [error] = AbilitySpreadsheet(cast.campaign).preview(table, None).errors
    assert "[hide] hides nothing here" in str(error)


def test_a_name_with_a_double_space_is_not_imported_twice(cast):
    CharacterFactory(campaign=cast.campaign, name="Sir  Bo")
    spreadsheet = CharacterSpreadsheet(cast.campaign)
    assert spreadsheet.preview(spreadsheet.export(), None).counts["added"] == 0


def test_columns_are_chosen_and_cells_left_out_without_uploading_again(cast, master, url):
    address, table = url("sheet_import", "abilities"), b"Thing,Cost,Damage\nPike,5 gp,4\nSword,1,?"
    first = master.post(address, {"file": upload(table)})
    thing, cost, _damage = (each.field_name for each in first.context["columns"])
    sent = {"kept": first.context["form"].file_to_keep, thing: "name:", cost: ""}

    mistyped = master.post(address, sent | {"heading_row": "-1"})
    assert mistyped.context["form"].file_to_keep == sent["kept"]
    refused = master.post(address, sent)
    assert "Row 3, column C" in refused.text
    # The box alone is not enough: the master must have seen what it leaves out.
    sent["leave_out"] = "on"
    previewed = master.post(address, confirmation(refused, **sent))
    assert "These cells are left out" in previewed.text
    assert not cast.campaign.abilities.filter(name="Pike").exists()

    sword = cast.campaign.abilities.get(key="sword")
    master.post(address, confirmation(previewed, **sent))
    assert cast.campaign.abilities.get(name="Pike").spec == {"kind": "attack", "damage": 4}
    assert fresh(sword).spec == sword.spec


def test_a_curled_apostrophe_makes_no_second_name(cast, paste):
    paste("abilities", "Name,Damage\nHunter's mark,1")
    paste("abilities", "Name,Damage\nHunter’s mark,2")
    paste("characters", "Name\nD'Arco")
    paste("characters", "Name,Abilities\nD’Arco,Hunter’s mark")

    assert cast.campaign.characters.get().abilities.get().spec["damage"] == 2
    assert cast.campaign.abilities.filter(name__startswith="Hunter").count() == 1
