"""The words that tables are written in.

Each line gives English, Russian and Italian, as an export writes them, and then other ways to
say the same. They are not translated through the catalogue: a table in any of the three
languages is read whatever the language of the page.
"""

import unicodedata

from django.utils.translation import get_language

from apps.common.text import fold

LANGUAGES = ("en", "ru", "it")


def plain(text: str) -> str:
    """Letters and digits alone, without case or accents: "Abilita'" is "abilità"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", fold(text))))


def language() -> str:
    code = (get_language() or "en")[:2]
    return code if code in LANGUAGES else "en"


class Words:
    def __init__(self, lines: dict[str, str]) -> None:
        self.spellings = {key: line.split("|") for key, line in lines.items()}
        self._keys = {
            plain(word): key for key, words in self.spellings.items() for word in (*words, key)
        }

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
KINDS = Words(
    {
        "attack": "attack|атака|attacco|атакующая|атакующее|нападение|offensiva",
        "action": "action|действие|azione|other|другое|altro|support|поддержка|supporto|heal"
        "|healing|лечение|cura|defence|defense|защита|защитное|difesa",
    }
)
SLOTS = Words(
    {
        "full": "full|полное|completa|full action|полное действие|azione completa|полная|completo",
        "short": "short|короткое|breve|short action|короткое действие|azione breve|короткая",
        "sensory": "sensory|действие восприятия|sensoriale|sensory action|восприятие|восприятия"
        "|azione sensoriale",
        "free": "free|свободное|gratuita|free action|свободное действие|azione gratuita"
        "|свободная|gratuito",
    }
)
SPARED = Words(
    {
        "user": "user|себя|chi la usa|self|caster|se stesso|sé",
        "side": "side|союзников|alleati|allies|own side|своих|свою сторону|fazione",
        "nobody": "nobody|никого|nessuno|no one|none",
    }
)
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

_ALIASES = "Aliases|Другие имена|Altri nomi|alias|other names|also known as|aka|nicknames"
_ALIASES += "|псевдонимы|прозвища|синонимы|другие названия|soprannomi|sinonimi"
_DESCRIPTION = "Description|Описание|Descrizione"

CHARACTER_HEADINGS = Words(
    {
        "name": "Name|Имя|Nome|character name|имя персонажа|nome del personaggio"
        "|nome personaggio|nome PG|full name|character|персонаж|personaggio|fighter|боец"
        "|combattente|ФИО|герой|PG",
        "aliases": _ALIASES,
        "description": _DESCRIPTION,
        "npc": "NPC|НПС|PNG|non-player character|неигровой персонаж|НИП|personaggio non giocante",
        "abilities": "Abilities|Способности|Abilità|spells|заклинания|умения|incantesimi",
    }
)
ABILITY_HEADINGS = Words(
    {
        "name": "Name|Название|Nome|ability name|имя|наименование|ability|способность|abilità"
        "|spell|заклинание|incantesimo|умение|weapon|оружие|arma",
        "aliases": _ALIASES,
        "description": _DESCRIPTION,
        "common": "Common|Общая|Comune|everyone|everyone can use it|для всех|per tutti",
        "kind": "Kind|Тип|Tipo|type|вид",
        "range": "Range|Дальность|Gittata|distance|дистанция|portata",
        "accuracy": "Accuracy|Точность|Precisione|accuracy bonus|меткость",
        "damage": "Damage|Урон|Danno|danni|dmg",
        "heal": "Healing|Лечение|Cura|heals|исцеление|guarigione",
        "applies": "Applies|Накладывает|Applica|conditions|condition|состояния|состояние"
        "|condizioni|stato alterato|stati alterati",
        "removes": "Removes|Снимает|Rimuove",
        "teleports": "Teleports|Телепортация|Teletrasporto|teleport|телепорт",
        "tags": "Tags|Метки|Etichette|tag|теги",
        "time": "Time|Скорость свершения|Tempo di esecuzione|cast time|casting time|время|tempo",
        "cost": "Cost|Стоимость|Costo|цена|concentration|concentration points|концентрация"
        "|очки концентрации|ОК|concentrazione|punti concentrazione",
        "flight_speed": "Flight speed|Скорость подлёта|Velocità di volo|скорость полёта",
        "flight_time": "Flight time|Время подлёта|Tempo di volo|время полёта",
        "stationary": "Stationary|На месте|Da fermo|неподвижно",
        "slot": "Slot|Действие|Azione|action|action type|тип действия|слот|tipo di azione",
        "slot_pve": "Slot in PvE|Действие в PvE|Azione in PvE|PvE slot|action PvE|действие PvE"
        "|azione PvE",
        "preparation": "Preparation|Подготовка|Preparazione|preparation turns|ходы подготовки"
        "|ходов подготовки|ход подготовки|turni di preparazione|turno di preparazione",
        "focus.damage": "Focus damage|Урон фокусировки|Danno del focus|фокусировка урон"
        "|focus danno",
        "focus.accuracy": "Focus accuracy|Точность фокусировки|Precisione del focus"
        "|фокусировка точность|focus precisione",
        "focus.turns": "Focus turns|Ходы фокусировки|Turni di focus|фокусировка ходы|focus turni",
        "moves_while_charging": "Moves while charging|Движение при подготовке"
        "|Movimento in preparazione",
        "scaling": "Scaling|Рост от характеристики|Bonus da caratteristica|scales with"
        "|масштабирование",
        "blows": "Blows|Удары|Colpi|hits|число ударов|ударов",
        "max_targets": "Targets|Цели|Bersagli|число целей|целей",
        "radius": "Radius|Радиус|Raggio",
        "spares": "Spares|Не задевает|Risparmia",
        "damage_dice": "Damage dice|Кубики урона|Dadi del danno|dice|кубики|кости|dadi|dadi danno",
        "accuracy_dice": "Accuracy dice|Кубики точности|Dadi della precisione|dadi precisione",
        "uses": "Uses|Применения|Utilizzi|uses per fight|использования|применений|заряды|usi",
        "cooldown": "Cool-down|Перезарядка|Ricarica|откат|КД",
        "passes_blocks": "Passes blocks|Проходит блоки|Ignora i blocchi|unblockable|пробивает щиты",
        "teleport_range": "Teleport range|Дальность телепортации|Gittata del teletrasporto",
    }
)
