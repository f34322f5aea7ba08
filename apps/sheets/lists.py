"""Cells that hold several things: names, conditions with their durations, and scalings."""

import re
from dataclasses import dataclass
from typing import Generic

from django.utils.translation import gettext as _

from apps.sheets.cells import Cell, Choice, Context, Name, Number, Value, is_dash
from apps.sheets.problems import CellError, excerpt
from apps.sheets.quantities import ROUNDS
from apps.sheets.rows import Spec
from apps.sheets.words import BEARERS, MASTERS, SCALED

QUOTED = r'"(?>(?:[^"]|"")*)"'
_ITEM = re.compile(rf"(?>(?:{QUOTED}|\([^()]*+\)|(?<=[*/×]) ?-?\d+,(?=\d)|[^,;\n])+)")
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d](?:[^\W\d]|[ '’-])*")
_APPLICATION = re.compile(
    rf"(?P<name>{QUOTED}|.+?)"
    r"(?:[ :]+(?P<rounds>\d+(?: ?[^\W\d]+\.?)?))?"
    r" ?(?:\((?P<notes>[^()]*)\))?"
)
_SCALING = re.compile(
    rf"(?:(?P<to>\w+) ?[:+] ?)?\+?(?P<stat>{QUOTED}|[^*×/]+?)"
    r"(?: ?[*×] ?(?P<times>[^/]+?))?(?: ?/ ?(?P<per>.+))?"
)
_MAX_ITEM_LENGTH = 300


@dataclass(frozen=True)
class Several(Cell[list[Value]], Generic[Value]):
    """Items between commas, semicolons or line ends. Quotation marks keep a name whole."""

    item: Cell[Value]
    most: int

    def read(self, text: str, context: Context) -> list[Value]:
        items = [" ".join(item.split()) for item in _ITEM.findall(text) if item.strip()]
        if len(items) > self.most:
            message = _("The list is too long: the most items it can have is %(limit)s.")
            raise CellError(message % {"limit": self.most})
        bounded = Name(_MAX_ITEM_LENGTH)
        return [self.item.read(bounded.read(item, context), context) for item in items]

    def write(self, value: list[Value], context: Context) -> str:
        return "; ".join(self.item.write(item, context) for item in value)


class ListedName(Cell[str]):
    def read(self, text: str, context: Context) -> str:
        if len(text) > 2 and re.fullmatch(QUOTED, text):
            text = text[1:-1].replace('""', '"')
        return self.known(Name().read(text, context), context)

    def known(self, name: str, context: Context) -> str:
        return name

    def write(self, value: str, context: Context) -> str:
        return value if _NEEDS_NO_QUOTES.fullmatch(value) else '"' + value.replace('"', '""') + '"'


class AbilityName(ListedName):
    def known(self, name: str, context: Context) -> str:
        message = _("The campaign has no ability called “%(name)s”.")
        return _found(context.vocabulary.ability(name), message, name)


class ConditionName(ListedName):
    def known(self, name: str, context: Context) -> str:
        message = _("The campaign has no condition called “%(name)s”.")
        return _found(context.vocabulary.condition(name), message, name)


class DamageTypeName(ListedName):
    def known(self, name: str, context: Context) -> str:
        message = _("The campaign has no damage type called “%(name)s”. Add it in the options.")
        return _found(context.vocabulary.damage_type(name), message, name)


class StatName(ListedName):
    def known(self, name: str, context: Context) -> str:
        message = _("The campaign has no stat called “%(name)s”.")
        return _found(context.vocabulary.stat(name), message, name)

    def write(self, value: str, context: Context) -> str:
        return super().write(context.vocabulary.stat_name(value), context)


class PlayerName(Name):
    """A member's name, or "" for the masters."""

    def is_empty(self, text: str) -> bool:
        return is_dash(text)

    def read(self, text: str, context: Context) -> str:
        name = " ".join(text.split())
        if MASTERS.key(name) and not context.vocabulary.has_player(name):
            return ""
        message = _("The campaign has no player called “%(name)s”.")
        return _found(context.vocabulary.player(name), message, excerpt(name))


def _found(known: str | None, message: str, name: str) -> str:
    if known is None:
        raise CellError(message % {"name": name})
    return known


class Application(Cell[Spec]):
    """Such as "Poisoned", "Poisoned 3 rounds" or "Shield (1, self)"."""

    def read(self, text: str, context: Context) -> Spec:
        found = _APPLICATION.fullmatch(text)
        if not found or (context.vocabulary.conditions and context.vocabulary.condition(text)):
            return {"condition": ConditionName().read(text, context)}
        application: Spec = {"condition": ConditionName().read(found["name"], context)}
        notes = [found["rounds"] or "", *re.split("[,;]", found["notes"] or "")]
        for note in filter(None, map(str.strip, notes)):
            if note[0].isdigit():
                application["rounds"] = Number(ROUNDS).read(note, context)
            else:
                application["to"] = Choice(BEARERS).read(note, context)
        return application

    def write(self, value: Spec, context: Context) -> str:
        notes = [str(value["rounds"])] if value.get("rounds") else []
        if "to" in value:
            notes.append(BEARERS.word(value["to"]))
        name = ConditionName().write(value["condition"], context)
        return f"{name} ({', '.join(notes)})" if notes else name


class Scaling(Cell[Spec]):
    """Such as "damage + strength / 5", or "strength * 2 / 5" for damage. It is never run."""

    def read(self, text: str, context: Context) -> Spec:
        if not (found := _SCALING.fullmatch(text)):
            message = _("“%(text)s” is not a scaling. Write one like: damage + strength / 5.")
            raise CellError(message % {"text": excerpt(text)})
        return {
            "to": Choice(SCALED).read(found["to"] or "damage", context),
            "stat": StatName().read(found["stat"], context),
            **{key: Number().read(found[key], context) for key in ("times", "per") if found[key]},
        }

    def write(self, value: Spec, context: Context) -> str:
        text = f"{SCALED.word(value['to'])} + {StatName().write(value['stat'], context)}"
        for key, sign in (("times", "*"), ("per", "/")):
            if key in value:
                text += f" {sign} {Number().write(value[key], context)}"
        return text
