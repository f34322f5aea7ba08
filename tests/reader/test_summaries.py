"""The writer's own list of actions. The lines are model-written and model-labelled."""

import pytest

from tests.reader.casts import read

STORY = "Ada casts Stupefy at Crane and throws a Fire Bolt at Rat 1."


@pytest.mark.parametrize(
    "summary",
    [
        "[spoiler]Stupefy on Crane[/spoiler]",
        "[hide][table][tr][td]Stupefy[td]Crane[/table][/hide]",
        "[quote]Stupefy on Crane[/quote]",
        "[quote=Actions]Stupefy on Crane[/quote]",
        "OOC: Stupefy on Crane, sorry for the wait",
        "[b]Actions:[/b]\n- Stupefy on Crane",
        "((Stupefy on Crane))",
        "[Stupefy on Crane]",
        "||Stupefy on Crane||",
        "Stupefy -> Crane",
        "[Stupefy]",
        "(Stupefy on Crane)",
        "P.S.: Stupefy on Crane",
        "» Stupefy on Crane",
        "~ Main: Stupefy on Crane\n~ Items left: Heal x1",
    ],
)
def test_a_summary_outranks_the_story_and_counts_once(summary):
    assert read(f"{STORY}\n{summary}", "en") == "stun foe"


def test_a_line_of_sums_is_a_summary():
    assert read(f"{STORY}\nShield, accuracy +1", "en") == "shield; accuracy +1"


@pytest.mark.parametrize("gauge", ["Mana: 6", "Mana 6/10"])
def test_a_gauge_is_not_the_ability_named_after_it(gauge):
    assert read(f"[Shield. {gauge}]", "en", renamed={"heal": "Mana Potion"}) == "shield"


def test_a_summary_without_steps_adds_to_the_story():
    assert read(f"OOC: 2 in evasion\n{STORY}", "en") == "evasion +2; stun foe; fire rat1"


@pytest.mark.parametrize(
    ("language", "text", "declared"),
    [
        (
            "ru",
            "1) Экспеллиармус → Долохов; если атакуют → Протего; назад 5 м; точность +2",
            "stun foe; if attack then shield; away foe 5; accuracy +2",
        ),
        ("ru", "1. экспел в долохова\n2. экспел в долохова", "stun foe; stun foe"),
        ("ru", "[Экспелиармус х2 по скелету №2]", "stun rat2; stun rat2"),
        (
            "ru",
            "Заявка: шар в Антонина, +1 к точности, +2 к силе",
            "fire foe; accuracy +1; strength +2",
        ),
        ("ru", "[по 1 ОК в точность и уклонение]", "accuracy +1; evasion +1"),
        ("ru", "[Держусь в 2,5 м от Долохова. Настороже]", "keep foe 2.5; alert"),
        ("ru", "[При атаке Долохова — Протего]", "if foe attack then shield"),
        ("ru", "[Если погаснет свет, Протего]", "if other погаснет свет then shield"),
        ("ru", "[Исцеление на Фёдора. Протего в прошлом ходу]", "heal ally"),
        ("ru", "[Если Долохов атакует - огн. шар]", "if foe attack then fire foe"),
        ("ru", "[Протего. Всё, что осталось (3), в точность]", "shield; accuracy +3"),
        ("ru", "[Здоровье (12), в точность +2]", "accuracy +2"),
        ("it", "[Palla di Fuoco > ratto n.2] [Scudo su Bruno]", "fire rat2; shield ally"),
        (
            "it",
            "Off: se mi attaccano, Scudo. 2 punti in schivata",
            "if attack then shield; evasion +2",
        ),
        ("en", "[Stupefy -> Crane; if attacked -> Shield]", "stun foe; if attack then shield"),
        ("en", "[if Crane attacks I cast Shield]", "if foe attack then shield"),
        ("en", "[Heal on Bram, Shield if Crane attacks]", "heal ally; if foe attack then shield"),
        ("en", "[Stupefy, Fire Bolt, Shield, Heal]", ""),
        ("en", "[Strength 5, Accuracy: 2]", ""),
        ("en", "OOC: can I use Shield here?", ""),
        ("en", "[Stupefy on Bram]", ""),
    ],
)
def test_summaries(language, text, declared):
    assert read(text, language) == declared
