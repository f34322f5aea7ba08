from collections.abc import Mapping
from dataclasses import replace

from apps import markup
from apps.campaigns.descriptions import describe_ability
from apps.campaigns.models import Ability
from apps.campaigns.rulebook import tags_in_use
from apps.common.errors import RefusedError
from apps.common.fields import HIDES_NOTHING
from apps.common.text import fold
from apps.common.types import Json
from apps.engine import document
from apps.rulebook.consistency import ability_faults
from apps.rulebook.services.entries import check_room, content_of
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.sheets import AbilityRow, Reading, read_sheet, write_abilities

FLIGHT = frozenset({"flight_speed", "flight_time"})


class AbilitySpreadsheet(Spreadsheet[AbilityRow]):
    def export(self) -> bytes:
        names = {key: entry["name"] for key, entry in self.book["conditions"].items()}
        rows = [
            AbilityRow(
                name=entry["name"],
                aliases=tuple(entry["aliases"]),
                description=entry["description"],
                common=entry["common"],
                spec=_with_conditions_as(names, entry["spec"]),
            )
            for entry in self.book["abilities"].values()
            if not entry["retired"]
        ]
        return write_abilities(sorted(rows, key=lambda row: fold(row.name)), self.vocabulary)

    def _read(self, content: bytes | str, encoding: str | None) -> Reading[AbilityRow]:
        return read_sheet("abilities", content, encoding=encoding, vocabulary=self.vocabulary)

    def _load(self) -> None:
        self._by_name = {fold(each.name): each for each in self.campaign.abilities.all()}
        self._count = len(self._by_name)
        self._keys = {entry["name"]: key for key, entry in self.book["conditions"].items()}
        self._tags = {fold(tag): tag for tag in tags_in_use(self.book)}

    def _change(self, row: AbilityRow) -> Change:
        if markup.has_hidden(row.description):
            raise RowError("description", str(HIDES_NOTHING))
        ability = self._by_name.get(fold(row.name)) or self._new(row.name)
        before = content_of(ability)
        typed: Json = {"aliases": list(row.aliases), "description": row.description}
        after = before | {key: value for key, value in typed.items() if key in row.columns}
        after["spec"] = self._spec(row, ability.spec)
        if "common" in row.columns:
            after["is_common"] = row.common
        is_new, differs = ability.pk is None, _in_full(before) != _in_full(after)
        return Change(
            name=ability.name,
            action=action_for(is_new=is_new, is_retired=ability.is_retired, differs=differs),
            before=None if is_new else before,
            after=after,
            old_facts=[] if is_new else describe_ability(ability.spec, self.book),
            facts=describe_ability(after["spec"], self.book),
            save=lambda: _save(ability, after),
        )

    def _new(self, name: str) -> Ability:
        self._count += 1
        try:
            check_room(Ability, self._count)
        except RefusedError as refusal:
            raise RowError("name", str(refusal)) from None
        return Ability(campaign=self.campaign, name=name)

    def _spec(self, row: AbilityRow, old: Json) -> Json:
        if row.spec.keys() & FLIGHT:
            # One way of giving the flight replaces the other.
            old = {key: value for key, value in old.items() if key not in FLIGHT}
        typed = _with_conditions_as(self._keys, row.spec)
        if "tags" in typed:
            typed["tags"] = [self._tags.setdefault(fold(tag), tag) for tag in typed["tags"]]
        spec = replace(row, spec=typed).updated_spec(old)
        for key, message in ability_faults(spec).items():
            raise RowError(key if key in row.columns else "kind", message)
        return spec


def _with_conditions_as(renamed: Mapping[str, str], spec: Json) -> Json:
    """A table names conditions, and a spec has their keys."""
    spec = dict(spec)
    if "applies" in spec:
        spec["applies"] = [
            each | {"condition": renamed[each["condition"]]} for each in spec["applies"]
        ]
    if "removes" in spec:
        spec["removes"] = [renamed[each] for each in spec["removes"]]
    return spec


def _in_full(content: Json) -> Json:
    """With the defaults written out, so that leaving one out is no change."""
    return content | {"spec": document.Ability.model_validate(content["spec"]).model_dump()}


def _save(ability: Ability, content: Json) -> None:
    for name, value in content.items():
        setattr(ability, name, value)
    ability.is_retired = False
    ability.save()
