"""The sentences that "Draft it from the round" offers for the narration."""

import pytest

from tests.factories import CampaignFactory
from tests.fights import make_duel


def drafted(desk):
    return desk.get("sentences/").json()["sentences"]


def test_each_thing_that_mattered_has_a_sentence_and_nothing_is_saved(shot, desk):
    desk.post("narration/", narration="Mine.")
    desk.submit(f"rule/steps/{shot}/", damage="10")

    assert drafted(desk) == ["Ada hits Bo with “Bolt”: health −10.", "Bo goes down."]
    assert desk.manuscript().narration == "Mine."


@pytest.mark.parametrize("edit", [{"is_hidden": "on"}, {"wording": "It stings."}])
def test_a_hidden_or_reworded_line_is_not_drafted(shot, desk, edit):
    desk.reword(f"step:{shot}", **edit)

    assert drafted(desk) == []


def test_a_covert_fighter_is_not_drafted_and_names_stay_text(duel, open_desk):
    for name, is_covert in ("Spy", True), ("[b]Orc", False):
        fighter = duel.add_npc(name, is_covert=is_covert)
        duel.post(fighter, {"id": f"s-{is_covert}".lower(), "use": duel.shield.key})

    assert drafted(open_desk(duel)) == [
        "[noparse][b]Orc uses “Shield”: Shielded (1 round).[/noparse]"
    ]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("ru", "Ada проводит атаку «Bolt», и Bo попадает под удар: здоровье −4."),
        ("it", "Ada colpisce Bo con «Bolt»: punti ferita −4."),
    ],
)
def test_it_is_in_the_campaigns_language(db, open_desk, language, expected):
    duel = make_duel(campaign=CampaignFactory(language=language))
    duel.post(duel.ada, duel.bolt_at(duel.bo))

    assert drafted(open_desk(duel)) == [expected]
