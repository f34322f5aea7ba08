import pytest

from apps.posts.mentions import Named, propose

ABILITIES = [
    Named("stun", "Ступефай", ["Stupefy"]),
    Named("bolt", "Bolt"),
    Named("great", "Great Bolt"),
    Named("shield", "Щит", ["Shield"]),
    Named("fire", "Огненный шар"),
    Named("throw", "Бросок"),
    Named("potion", "Pozione di vitalità"),
    Named("bow", "Arco"),
]
FIGHTERS = [
    Named("me", "Фёдор Ёлкин"),
    Named("ada", "Ада", ["Ada"]),
    Named("adam", "Адам"),
    Named("vera", "Вера Лунь"),
    Named("bo", "Bo"),
    Named("nic", "Niccolò D'Arco"),
    Named("one", "Скелет 1"),
    Named("two", "Скелет 2"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Федор бьёт СТУПЕФАЕМ в Аду.", [("stun", "ada")]),
        ("Огненным шаром в Веру Лунь, затем броском Адама", [("fire", "vera"), ("throw", "adam")]),
        ("Ступефай Вере", [("stun", "vera")]),
        ("Ступефай: Адам", [("stun", "adam")]),
        ("Ступефай в скелета 2\nСтупефай в скелета", [("stun", "two"), ("stun", None)]),
        ("Bolt at Bo, Stupefy at Ada", [("bolt", "bo"), ("stun", "ada")]),
        ("At Bo a bolt and at Ada a great bolt", [("bolt", "bo"), ("great", "ada")]),
        ("Bolt at Bo. Bolt at Bo.", [("bolt", "bo"), ("bolt", "bo")]),
        ("Фёдор ставит щит. Потом Ступефай в Аду.", [("shield", "me"), ("stun", "ada")]),
        ("«Ступефай!» — он целится в Аду.", [("stun", "ada")]),
        ("Shield\nBo waits", [("shield", None)]),
        ("Great. Bolt at Bo's arm", [("bolt", "bo")]),
        ("Dà la pozione di vitalita' a Niccolo D’Arco", [("potion", "nic")]),
        ("Защита, thunderbolt, bolt-hole, marco", []),
        ("Bolt at the boat", [("bolt", None)]),
        ("[quote=Bo]Bolt at Ada[/quote]\n> Shield\n[b]Stu[/b]pefy [s]Ada[/s] Bo", [("stun", "bo")]),
        ("A bolt flies.[spoiler]Bolt: Bo\nBolt: Ada", [("bolt", "bo"), ("bolt", "ada")]),
        ("[hide][table][tr][td]Bolt[td]Bo[tr][td]Shield", [("bolt", "bo"), ("shield", None)]),
    ],
)
def test_proposals(text, expected):
    assert propose(text, ABILITIES, FIGHTERS, actor="me") == expected


def test_a_post_of_the_greatest_length():
    proposals = propose("Bolt Bo " * 6_000 + "." * 50_000, ABILITIES, FIGHTERS)
    assert proposals == [("bolt", "bo")] * 6_000
