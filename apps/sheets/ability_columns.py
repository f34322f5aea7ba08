"""An ability's columns, in the order of an export. No other module lists them."""

from typing import Any, NamedTuple

from apps.engine.limits import MAX_LIST
from apps.sheets import limits, words
from apps.sheets.cells import Cell, Choice, Dice, Distance, Flag, Name, Number, Text
from apps.sheets.lists import Application, ConditionName, ListedName, Scaling, Several
from apps.sheets.quantities import METRES, ROUNDS, SECONDS, SPEED, TIMES


class ColumnKind(NamedTuple):
    cell: Cell[Any]
    headings: str
    """As a line of `words.Words`."""


ABILITY_COLUMNS = {
    "name": ColumnKind(
        Name(),
        "Name|Название|Nome|ability name|имя|наименование|ability|способность|abilità|spell"
        "|заклинание|incantesimo|умение|weapon|оружие|arma",
    ),
    "aliases": ColumnKind(Several(ListedName(), limits.MAX_ALIASES), words.ALIASES),
    "common": ColumnKind(
        Flag(), "Common|Общая|Comune|everyone|everyone can use it|для всех|per tutti"
    ),
    "kind": ColumnKind(Choice(words.KINDS), "Kind|Тип|Tipo|type|вид"),
    "range": ColumnKind(Distance(), "Range|Дальность|Gittata|distance|дистанция|portata"),
    "accuracy": ColumnKind(
        Number(), "Accuracy|Точность|Precisione|accuracy bonus|меткость|to hit|attack bonus"
    ),
    "damage": ColumnKind(Number(), "Damage|Урон|Danno|danni|dmg"),
    "heal": ColumnKind(Number(), "Healing|Лечение|Cura|heals|исцеление|guarigione"),
    "applies": ColumnKind(
        Several(Application(), MAX_LIST),
        "Applies|Накладывает|Applica|conditions|condition|состояния|состояние|condizioni"
        "|stato alterato|stati alterati",
    ),
    "removes": ColumnKind(Several(ConditionName(), MAX_LIST), "Removes|Снимает|Rimuove"),
    "teleports": ColumnKind(Flag(), "Teleports|Телепортация|Teletrasporto|teleport|телепорт"),
    "tags": ColumnKind(Several(ListedName(), MAX_LIST), "Tags|Метки|Etichette|tag|теги"),
    "time": ColumnKind(
        Number(SECONDS),
        "Time|Скорость свершения|Tempo di esecuzione|cast time|casting time|время|tempo",
    ),
    "cost": ColumnKind(
        Number(),
        "Cost|Стоимость|Costo|цена|concentration|concentration points|концентрация"
        "|очки концентрации|ОК|concentrazione|punti concentrazione",
    ),
    "flight_speed": ColumnKind(
        Number(SPEED), "Flight speed|Скорость подлёта|Velocità di volo|скорость полёта"
    ),
    "flight_time": ColumnKind(
        Number(SECONDS), "Flight time|Время подлёта|Tempo di volo|время полёта"
    ),
    "stationary": ColumnKind(Flag(), "Stationary|На месте|Da fermo|неподвижно"),
    "slot": ColumnKind(
        Choice(words.SLOTS),
        "Slot|Действие|Azione|action|action type|тип действия|слот|tipo di azione",
    ),
    "slot_pve": ColumnKind(
        Choice(words.SLOTS),
        "Slot in PvE|Действие в PvE|Azione in PvE|PvE slot|action PvE|действие PvE|azione PvE",
    ),
    "preparation": ColumnKind(
        Number(ROUNDS),
        "Preparation|Подготовка|Preparazione|preparation turns|ходы подготовки|ходов подготовки"
        "|ход подготовки|turni di preparazione|turno di preparazione",
    ),
    "focus.damage": ColumnKind(
        Number(), "Focus damage|Урон фокусировки|Danno del focus|фокусировка урон|focus danno"
    ),
    "focus.accuracy": ColumnKind(
        Number(),
        "Focus accuracy|Точность фокусировки|Precisione del focus|фокусировка точность"
        "|focus precisione",
    ),
    "focus.turns": ColumnKind(
        Number(ROUNDS), "Focus turns|Ходы фокусировки|Turni di focus|фокусировка ходы|focus turni"
    ),
    "moves_while_charging": ColumnKind(
        Flag(), "Moves while charging|Движение при подготовке|Movimento in preparazione"
    ),
    "scaling": ColumnKind(
        Several(Scaling(), MAX_LIST),
        "Scaling|Рост от характеристики|Bonus da caratteristica|scales with|масштабирование",
    ),
    "blows": ColumnKind(Number(TIMES), "Blows|Удары|Colpi|hits|число ударов|ударов"),
    "max_targets": ColumnKind(Number(TIMES), "Targets|Цели|Bersagli|число целей|целей"),
    "radius": ColumnKind(Number(METRES), "Radius|Радиус|Raggio"),
    "spares": ColumnKind(Choice(words.SPARED), "Spares|Не задевает|Risparmia"),
    "damage_dice": ColumnKind(
        Dice(), "Damage dice|Кубики урона|Dadi del danno|dice|кубики|кости|dadi|dadi danno"
    ),
    "accuracy_dice": ColumnKind(
        Dice(), "Accuracy dice|Кубики точности|Dadi della precisione|dadi precisione"
    ),
    "uses": ColumnKind(
        Number(TIMES), "Uses|Применения|Utilizzi|uses per fight|использования|применений|заряды|usi"
    ),
    "cooldown": ColumnKind(Number(ROUNDS), "Cool-down|Перезарядка|Ricarica|откат|КД"),
    "passes_blocks": ColumnKind(
        Flag(), "Passes blocks|Проходит блоки|Ignora i blocchi|unblockable|пробивает щиты"
    ),
    "teleport_range": ColumnKind(
        Distance(), "Teleport range|Дальность телепортации|Gittata del teletrasporto"
    ),
    "description": ColumnKind(Text(limits.MAX_ABILITY_DESCRIPTION_LENGTH), words.DESCRIPTION),
}
