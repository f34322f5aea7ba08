"""A check's form: a choice of presets, with the fields that they fill folded beneath."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine.document import Ability, AttackCheck
from apps.ruleset import fields
from apps.ruleset.amounts import Amount, Purpose, Wording, amount_in_words
from apps.ruleset.book import Book
from apps.ruleset.keys.check.degrees import DEGREES, degree_in_words
from apps.ruleset.keys.check.presets import preset_of, presets
from apps.ruleset.kinds import Choice, Flag, Formula, Group, Option
from apps.ruleset.kinds.compound import given
from apps.ruleset.kinds.places import Control, Fold, Place

AS_THE_CAMPAIGN, CUSTOM = "", "custom"


@dataclass(frozen=True, kw_only=True)
class Check(Group):
    # An ability's. It is stored with every key, so that none of the campaign's shows through.
    is_own: bool = False

    def add_fields(self, place: Place) -> list[Control]:
        chosen, choice = self._stored_preset(place), self._place_of_preset(place)
        field = fields.choice(self._choices(), self.label, self.help_text)
        # static/js/presets.js fills the fields in.
        field.widget.attrs["data-presets"] = json.dumps(
            {key: _as_typed(each.check, place.book) for key, each in presets().items()}
        )
        place.form.fields[choice.name], place.form.initial[choice.name] = field, chosen
        inner = super().add_fields(self._as_played(place))
        is_custom = choice.field.value() == CUSTOM
        return [choice, Fold(_("Rolls and degrees"), inner, starts_open=is_custom)]

    def read(self, place: Place) -> Json | None:
        chosen = place.form.cleaned_data[self._place_of_preset(place).name]
        if self.is_own and chosen == AS_THE_CAMPAIGN:
            return None
        typed = {key.name: key.read(inner) for key, inner in self._places(self._as_played(place))}
        if place.form.errors:
            return None
        check = AttackCheck.model_validate(given(typed))
        if check.model_dump() == self._played(place).model_dump():
            if chosen == self._stored_preset(place):
                return place.stored  # type: ignore[no-any-return]
            # No script has filled the fields in.
            if preset := presets().get(chosen):
                check = preset.check
        brief = check.model_dump(mode="json", exclude_defaults=True)
        return AttackCheck().model_dump(mode="json") | brief if self.is_own else brief or None

    def regular_words(self, value: AttackCheck, book: Book) -> str:
        check = book.rules.check.under(value) if self.is_own else value
        degrees = (degree_in_words(each, book) for each in check.degrees)
        return "; ".join([", ".join(_comparison(check, book)), *degrees])

    def _choices(self) -> Iterator[tuple[str, str]]:
        if self.is_own:
            yield AS_THE_CAMPAIGN, gettext("As the campaign’s other attacks")
        yield from ((key, each.label) for key, each in presets().items())
        yield CUSTOM, gettext("Another way")

    def _place_of_preset(self, place: Place) -> Place:
        return replace(place.inner("preset", place.shape, None), usual=not self.is_own and "plain")

    def _stored_preset(self, place: Place) -> str:
        if self.is_own and place.stored is None:
            return AS_THE_CAMPAIGN
        return preset_of(self._played(place)) or CUSTOM

    def _played(self, place: Place) -> AttackCheck:
        stored = AttackCheck.model_validate(place.stored or {})
        return place.book.rules.check.under(stored) if self.is_own else stored

    def _as_played(self, place: Place) -> Place:
        return replace(place, stored=self._played(place).model_dump(mode="json"))


def _comparison(check: AttackCheck, book: Book) -> Iterator[str]:
    def side(amount: Amount | None, usual_stat: str) -> str:
        return book.stat_name(usual_stat) if amount is None else amount_in_words(amount, book)

    yield gettext("%(attack)s against %(defence)s") % {
        "attack": side(check.attack, "accuracy"),
        "defence": side(check.against, "evasion"),
    }
    if check.ties == "target":
        yield gettext("ties go to the target")
    if check.always:
        yield gettext("even if undefended")


def _as_typed(check: AttackCheck, book: Book) -> Json:
    """What each field would hold, by the end of its name."""
    stored = check.model_dump(mode="json", exclude_defaults=True)
    for index, row in enumerate(DEGREES.as_rows(stored.pop("degrees", ()))):
        stored |= {f"degrees_{index}_{column}": value for column, value in row.items()}
    for name, value in stored.items():
        if name in ("attack", "against"):
            stored[name] = Wording.of(book).write(value)
        elif not isinstance(value, str | bool):
            stored[name] = format_number(value)
    return stored


def _facts(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_attack and ability.check is not None:
        yield OWN_CHECK.with_term(ability.check, book)


_KEYS = [
    Formula(
        "attack",
        _("The attack"),
        _("Empty: the attacker’s accuracy. An ability’s bonus is added."),
        purpose=Purpose.CHECK,
        headings="Attack roll|Бросок атаки|Tiro per colpire",
    ),
    Formula(
        "against",
        _("What it must beat"),
        _("Empty: the target’s evasion."),
        purpose=Purpose.CHECK,
        headings="Rolled against|Бросок против|Tiro contro",
    ),
    Choice(
        "ties",
        _("A tie goes to"),
        options={
            "attacker": Option(
                pgettext_lazy("who wins a tie", "The attacker"),
                spellings="attacker|атакующему|attaccante|атакующий",
            ),
            "target": Option(
                pgettext_lazy("who wins a tie", "The target"),
                spellings="target|цели|bersaglio|цель",
            ),
        },
        headings="Ties|Ничья|Parità",
    ),
    Flag(
        "always",
        _("It counts even if the target can’t defend"),
        _("As armour class or a saving throw does. No defence then meets the attack."),
        headings="Always checked|Проверка всегда|Prova sempre",
    ),
    DEGREES,
]

CAMPAIGNS_CHECK = Check(
    "check",
    _("How attacks are judged"),
    _("An ability can have a way of its own."),
    keys=_KEYS,
    clause="G5",
)
OWN_CHECK = Check(
    "check",
    _("How it is judged"),
    keys=_KEYS,
    is_own=True,
    facts=_facts,
    term=pgettext_lazy("ability key", "check:"),
)
