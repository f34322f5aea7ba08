"""Every key of the engine has its entry, and an entry is all that a new key needs."""

import pytest
from django.utils import translation
from django.utils.translation import gettext_lazy
from pydantic import Field

from apps.engine.document import Ability, Rules, values
from apps.engine.systems import SYSTEMS
from apps.ruleset.book import Book
from apps.ruleset.describe import ability_facts, facts
from apps.ruleset.forms import AbilitySpecForm, ConditionSpecForm, SpecForm
from apps.ruleset.keys.ability import ABILITY
from apps.ruleset.keys.condition import CONDITION, MODIFIERS
from apps.ruleset.keys.options import OPTIONS
from apps.ruleset.kinds import Amounts, Group, Keys, Number, Rows, Section
from apps.ruleset.kinds.shapes import shape_of
from apps.ruleset.units import METRES
from apps.sheets.ability_columns import columns_of
from apps.sheets.cells import Context
from apps.sheets.vocabulary import NO_CAMPAIGN
from tests.rulebook.forms import as_shown

# The system is chosen in the settings, and the mode in each scene.
SET_ELSEWHERE = {"system", "mode"}
# A degree's row has several columns for each of these keys.
SPREAD_OUT = {"natural_least": "natural", "margin_least": "margin", "condition": "applies"}


def book(**stats):
    return Book(rules=Rules(system="turns"), abilities={}, conditions={}, stats=stats)


def undescribed(keys, shape):
    described = {key.name: key for key in keys}
    for name in shape.names:
        match key := described.pop(name, None):
            case None:
                yield name
            case Group():
                yield from undescribed(key.keys, shape.of(name))
            case Rows() if type(key) is Rows:
                yield from undescribed(key.columns, shape.of(name).item)
            case Rows() if not isinstance(key, Amounts) and key.columns[-1].name != "amount":
                columns = {SPREAD_OUT.get(each.name, each.name) for each in key.columns}
                yield from set(shape.of(name).item.names) - columns
    assert described == {}, "The engine has no such keys."


@pytest.mark.parametrize("keys", [ABILITY, CONDITION, OPTIONS], ids=lambda keys: keys.model)
def test_every_key_of_the_engine_is_described(keys):
    missing = set(undescribed(keys.by_name.values(), shape_of(keys.model)))
    assert missing == (SET_ELSEWHERE if keys is OPTIONS else set())


def test_a_system_with_no_features_is_offered_only_what_all_share(monkeypatch):
    monkeypatch.setattr(SYSTEMS["turns"], "features", frozenset({"actions"}))
    spec = Ability(kind="attack", damage=2, slot="free", time=3, preparation=1)

    assert ability_facts(spec, book()) == ["damage 2"]
    assert not {"slot", "time", "cost"} & AbilitySpecForm(book=book(), spec=spec).fields.keys()
    assert "breaks_charge" not in ConditionSpecForm(book=book(), spec={}).fields
    assert OPTIONS.used_in(book()) == {
        *("armour", "armour_penalty", "fallback_targets"),
        *("check", "damage_types", "derived", "pools"),
    }


class Aura(values.Model):
    reach: values.Metres = 0
    drains: values.StatAmounts = Field(default_factory=dict)


class Novel(values.Model):
    leap: values.Metres = 0
    aura: Aura | None = None


LEAP = Number("leap", gettext_lazy("Range"), unit=METRES)
DRAINS = Amounts("drains", "Drains", columns=MODIFIERS.columns)
AURA = Group(
    "aura",
    "Aura",
    keys=[Number("reach", "Reach", unit=METRES), DRAINS],
    only_if=lambda book: "mana" in book.stats,
)


class NovelForm(SpecForm):
    model = Novel
    described_by = Keys(Novel, [Section("", [LEAP, AURA])])


def sent(book, spec, **typed):
    form = NovelForm(as_shown(NovelForm(book=book, spec=spec), **typed), book=book, spec=spec)
    form.is_valid()
    return form


def test_a_name_a_label_and_a_unit_give_a_field_words_and_a_column():
    form = sent(book(), {}, leap="2,5")
    [(_name, column)] = columns_of(LEAP, "leap")

    assert form.spec == {"leap": 2.5}
    assert form["leap"].label == "Range, m"
    assert "from 0 to" in sent(book(), {}, leap="-1").errors["leap"][0]
    assert facts(form.value, book(), [LEAP]) == ["range 2.5 m"]
    assert facts(Novel(), book(), [LEAP]) == []
    with translation.override("ru"):
        assert LEAP.with_term(2.5, book()) == "дальность 2,5\xa0м"
    assert column.headings == "Range|Дальность|Gittata"
    assert column.cell.read("150 cm", Context(NO_CAMPAIGN)) == 1.5


def test_keys_nest_and_are_offered_only_where_the_campaign_uses_them():
    with_mana = book(mana="mana")
    form = sent(with_mana, {}, aura_reach="3", aura_drains_0_stat="mana", aura_drains_0_amount="-2")

    assert form.spec == {"aura": {"reach": 3, "drains": {"mana": -2}}}
    assert facts(form.value, with_mana, [AURA]) == ["aura reach 3 m, drains mana −2"]
    without = sent(book(), form.spec)
    assert set(without.fields) == {"leap"}
    assert without.spec == form.spec
