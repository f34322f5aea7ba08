"""The words that tables are written in.

Each line gives English, Russian and Italian, as an export writes them, and then other ways to
say the same. They are not translated through the catalogue: a table in any of the three
languages is read whatever the language of the page.
"""

import unicodedata

from django.utils.translation import get_language

from apps.common.text import fold, fold_words

LANGUAGES = ("en", "ru", "it")
_AS_TYPED = str.maketrans("‘’ʼ‐‑–—", "'''----")


def plain(text: str) -> str:
    """Letters and digits alone, without case or accents: "Abilita'" is "abilità"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", fold(text))))


def name_key(name: str) -> str:
    """The form in which names are matched. Spreadsheets curl apostrophes and lengthen dashes."""
    return fold_words(name).translate(_AS_TYPED)


def language() -> str:
    code = (get_language() or "en")[:2]
    return code if code in LANGUAGES else "en"


class Words:
    def __init__(self, lines: dict[str, str]) -> None:
        self.spellings = {key: line.split("|") for key, line in lines.items()}
        spelt = {plain(word): key for key, words in self.spellings.items() for word in words}
        self._keys = {plain(key): key for key in lines} | spelt

    def key(self, text: str) -> str | None:
        return self._keys.get(plain(text))

    def word(self, key: str) -> str:
        return self.spellings[key][LANGUAGES.index(language())]


FLAGS = Words(
    {
        "true": "yes|да|sì|y|д|s|1|x|х|v|истина|vero",
        "false": "no|нет|no|n|н|0|ложь|falso",
    }
)
ROLES = Words({"true": "NPC|НПС|PNG|нип|неигровой", "false": "PC|игрок|PG|player|giocatore"})
BEARERS = Words(
    {
        "target": "target|на цель|bersaglio|on target|цель|sul bersaglio",
        "self": "self|на себя|su di sé|on self|user|себе|себя|sé|se stesso",
    }
)
SCALED = Words(
    {
        "damage": "damage|урон|danno|danni",
        "accuracy": "accuracy|точность|precisione",
        "heal": "healing|лечение|cura",
    }
)
REACHES = Words(
    {
        "self": "self|на себя|personale|personal|caster|личная|incantatore|sé stesso",
        "touch": "touch|касание|contatto|melee|прикосновение|ближний бой|tocco|mischia",
        "unlimited": "unlimited|без ограничений|illimitata|any|неограниченная|любая",
    }
)
DAMAGE_TYPES = Words(
    {
        "physical": "bludgeoning|piercing|slashing|дробящий|колющий|рубящий|contundente"
        "|contundenti|perforante|perforanti|tagliente|taglienti",
        "magical": "acid|cold|fire|force|lightning|necrotic|poison|psychic|radiant|thunder"
        "|кислота|холод|огонь|молния|яд|acido|freddo|fuoco|fulmine|veleno",
    }
)
NAME_WORDS = Words({"name": "name|название|nome|имя|наименование"})
_MONSTERS = "monster|монстр|mostro|monster name|creature|существо|creatura|enemy|враг|противник"
_MONSTERS += "|nemico|creature name|имя монстра|nome mostro|nome del mostro"
MONSTERS = Words({"monster": _MONSTERS})
MASTERS = Words({"masters": "the masters|мастера|i master|master|мастер|GM|DM|ГМ|ведущий"})
TOTALS = Words({"total": "total|итого|totale|totals|sum|всего|итог|сумма|somma|totali"})

STATS = Words(
    {
        "max_health": "Max health|Макс. здоровье|Punti ferita massimi|maximum health|max HP"
        "|health max|HP max|максимальное здоровье|максимум здоровья|здоровье макс|PF max"
        "|PF massimi|punti ferita max|health|здоровье|punti ferita|HP|hit points|хп|ОЗ"
        "|очки здоровья|жизни|хиты|PF|salute|vita|punti vita|PV",
        "concentration": "Concentration|Концентрация|Concentrazione|concentration points"
        "|очки концентрации|ОК|punti concentrazione",
        "reaction": "Reaction|Реакция|Reazione|reaction time|время реакции|скорость реакции"
        "|tempo di reazione",
        "accuracy": "Accuracy|Точность|Precisione|меткость|acc",
        "evasion": "Evasion|Уклонение|Schivata|dodge|уворот|evasione",
        "armour": "Armour|Броня|Armatura|armor|доспех",
        "strength": "Strength|Сила|Forza|str",
        "vigilance": "Vigilance|Бдительность|Vigilanza",
        "stealth": "Stealth|Незаметность|Furtività|скрытность",
        "sneaking": "Sneaking|Осторожное передвижение|Movimento cauto",
        "riding": "Riding|Управление|Guida|верховая езда",
    }
)

ALIASES = "Aliases|Другие имена|Altri nomi|alias|other names|also known as|aka|nicknames"
ALIASES += "|псевдонимы|прозвища|синонимы|другие названия|soprannomi|sinonimi"
DESCRIPTION = "Description|Описание|Descrizione"

CHARACTER_HEADINGS = Words(
    {
        "name": "Name|Имя|Nome|character name|имя персонажа|nome del personaggio"
        "|nome personaggio|nome PG|full name|character|персонаж|personaggio|fighter|боец"
        "|combattente|ФИО|герой|PG|" + _MONSTERS,
        "aliases": ALIASES,
        "description": DESCRIPTION,
        "player": "Player|Игрок|Giocatore|played by|player name|owner|имя игрока|владелец"
        "|giocatrice|nome giocatore|nome del giocatore",
        "npc": "NPC|НПС|PNG|non-player character|неигровой персонаж|НИП|personaggio non giocante",
        "abilities": "Abilities|Способности|Abilità|spells|заклинания|умения|incantesimi",
        "items": "Items|Предметы|Oggetti|inventory|equipment|инвентарь|снаряжение|вещи"
        "|inventario|equipaggiamento",
        "in_hand": "In hand|В руках|In mano|wielded|в руке|impugnati",
    }
)

ITEM_HEADINGS = Words(
    {
        "name": "Name|Название|Nome|item name|наименование|item|предмет|oggetto|weapon|оружие|arma",
        "held": "Held|Держат в руках|Si impugna|in hand|в руках|in mano",
        "modifiers": "Modifiers|Модификаторы|Modificatori|bonuses|bonus|бонусы|бонус",
        "factors": "Factors|Множители|Moltiplicatori|multipliers",
        "abilities": "Abilities|Способности|Abilità|actions|действия|azioni",
        "description": DESCRIPTION,
    }
)
