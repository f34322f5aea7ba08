"""A small fight in each language, and what is read in it, in a few words."""

from apps.reader import Ability, Cast, Fighter, read_post
from apps.reader.reading import Investment, Movement, OnGuard, Response, Step

_FIGHTER_KEYS = {"me": "a", "ally": "a", "foe": "b", "rat1": "b", "rat2": "b"}
_ABILITY_KEYS = {"stun": "attack", "fire": "attack", "shield": "action", "heal": "action"}
_NAMES = {
    "en": (
        "Ada Finch, Bram Holt, Victor Crane, Rat 1, Rat 2",
        "Stupefy, Fire Bolt, Shield, Heal",
    ),
    "it": (
        "Ada Neri, Bruno Galli, Niccolò D'Arco, Ratto 1, Ratto 2",
        "Stupeficium, Palla di Fuoco, Scudo, Guarigione",
    ),
    "ru": (
        "Вера Лунь, Фёдор Ёлкин, Антонин Долохов, Скелет 1, Скелет 2",
        "Экспеллиармус, Огненный шар, Протего, Исцеление",
    ),
}


def cast(language, system="timeline", without=(), renamed=None):
    fighters, abilities = (names.split(", ") for names in _NAMES[language])
    return Cast(
        language=language,
        system=system,
        actor="me",
        fighters={
            key: Fighter(name, side)
            for (key, side), name in zip(_FIGHTER_KEYS.items(), fighters, strict=True)
            if key not in without
        },
        abilities={
            key: Ability((renamed or {}).get(key, name), kind)
            for (key, kind), name in zip(_ABILITY_KEYS.items(), abilities, strict=True)
        },
    )


def read(text, language, **options):
    return "; ".join(brief(find.item) for find in read_post(text, cast(language, **options)).sure)


def brief(item):
    match item:
        case Step():
            way = "to" if item.toward else "from" if item.away else None
            parts = item.use, item.target, item.charged, way, item.toward or item.away
        case Movement():
            parts = item.way, item.fighter, item.metres and f"{item.metres:g}"
        case Response(when, steps, movement):
            deeds = ", ".join(brief(each) for each in (*steps, movement) if each)
            metres = when.metres and f"{when.metres:g}"
            parts = "if", when.by, when.event, when.ability, metres, when.text, "then", deeds
        case Investment(skill, points):
            parts = skill, f"+{points}"
        case OnGuard():
            parts = ("alert",)
    return " ".join(filter(None, parts))
