from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member
from apps.characters.belongings import Belongings
from apps.characters.layout import EntryInWords, SheetLayout
from apps.characters.models import Character
from apps.characters.services import Profile
from apps.characters.sheets import Sheet, empty_sheet, sheet_with
from apps.characters.stats import SheetStat
from apps.common.fields import PLACES, NumberField, ProseField, WordsField
from apps.common.forms import OnceForm
from apps.common.text import fold
from apps.common.versions import VersionedForm


def _stat_field(stat: SheetStat, value: float) -> NumberField:
    label = capfirst(stat.name)
    if stat.key == "reaction":
        label = _("%(stat)s, seconds") % {"stat": label}
    field = NumberField(
        label=label, least=stat.least, most=stat.most, initial=value, required=False
    )
    if stat.formula:
        field.help_text = _("Adds to: %(formula)s") % {"formula": stat.formula}
    return field


class CharacterForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)
    aliases = WordsField(
        label=_("Other names"),
        help_text=_("Nicknames and spellings that posts use, separated by commas."),
    )
    description = ProseField(
        label=_("Description"),
        max_length=10_000,
        required=False,
        help_text=_("BBCode works here. Other players can read all but what is in [hide]."),
    )
    owner = forms.ChoiceField(label=_("Played by"), required=False)
    is_npc = forms.BooleanField(
        label=_("Non-player character"),
        required=False,
        help_text=_("Other players don’t see its sheet."),
    )
    is_summoned = forms.BooleanField(
        label=_("Joins a fight only when summoned"),
        required=False,
        help_text=_("By an ability of the rule book. Otherwise it joins when its owner does."),
    )
    needs_command = forms.BooleanField(
        label=_("Acts only on command"),
        required=False,
        help_text=_("Each round its owner must use an ability that commands. It defends freely."),
    )
    abilities = forms.MultipleChoiceField(
        label=_("Abilities"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of those abilities is not in the rule book.")},
    )

    def __init__(
        self,
        data: QueryDict | None,
        member: Member,
        sheet: Sheet,
        initial: dict[str, object],
        keeper: Character | None = None,
    ) -> None:
        super().__init__(data, initial=initial)
        self.keeper = keeper
        if keeper is None:
            self._hide_terms()
        self.layout, self._opening_sheet = SheetLayout.of(member.campaign), sheet
        self._offer("abilities", [(key, each.name) for key, each in self.layout.learnable.items()])
        self.initial["abilities"] = list(self.layout.known_in(sheet))
        for stat in self.layout.stats:
            self.fields[f"stat-{stat.key}"] = _stat_field(stat, self._opening_value(stat))
        self.belongings = Belongings(self, self.layout, sheet)
        self._owners: dict[str, Member] = {}
        if member.is_master and keeper is None:
            self._offer_owners(member)
        else:
            del self.fields["owner"], self.fields["is_npc"]

    def clean(self) -> None:
        self.belongings.check()

    def stat_fields(self) -> list[forms.BoundField]:
        return [self[f"stat-{stat.key}"] for stat in self.layout.stats]

    def ability_boxes(self) -> list[tuple[object, EntryInWords]]:
        described = self.layout.in_words(self.layout.learnable)
        return list(zip(self["abilities"], described, strict=True))

    @property
    def profile(self) -> Profile:
        typed = self.cleaned_data
        profile = Profile(
            name=typed["name"], aliases=typed["aliases"], description=typed["description"]
        )
        if "owner" in self.fields:
            profile["owner"] = self._owners.get(typed["owner"])
            profile["is_npc"] = typed["is_npc"]
        if self.keeper and "is_summoned" in self.fields:
            profile["keeper"] = self.keeper
            profile["is_summoned"] = typed["is_summoned"]
            profile["needs_command"] = typed["needs_command"]
        return profile

    @property
    def sheet(self) -> Sheet:
        """What was typed, and whatever the form doesn't show."""
        stats = {stat.key: self._typed_value(stat) for stat in self.layout.stats}
        kept = set(self._opening_sheet.abilities) - self.layout.learnable.keys()
        return sheet_with(
            stats=self._opening_sheet.stats | stats,
            abilities=kept.union(self.cleaned_data["abilities"]),
            items=self.belongings.counts,
            in_hand=self.belongings.in_hand,
        )

    def _opening_value(self, stat: SheetStat) -> float:
        return self._opening_sheet.stats.get(stat.key, stat.default)

    def _typed_value(self, stat: SheetStat) -> float:
        typed: float | None = self.cleaned_data[f"stat-{stat.key}"]
        if typed is None:
            return stat.default
        before = self._opening_value(stat)
        return before if typed == round(before, PLACES) else typed

    def _hide_terms(self) -> None:
        del self.fields["is_summoned"], self.fields["needs_command"]

    def _offer_owners(self, master: Member) -> None:
        members = master.campaign.members
        # An owner who has left stays on offer, so that other edits don't take the character away.
        owners = members.writers() | members.filter(key=self.initial.get("owner") or "")
        self._owners = {each.key: each for each in sorted(owners, key=lambda each: fold(each.name))}
        names = [(key, owner.name) for key, owner in self._owners.items()]
        self._offer("owner", [("", str(_("The masters"))), *names])

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


class NewCharacterForm(CharacterForm, OnceForm):
    def __init__(
        self,
        data: QueryDict | None,
        member: Member,
        *,
        is_npc: bool,
        keeper: Character | None = None,
    ) -> None:
        super().__init__(data, member, empty_sheet(), {"is_npc": is_npc}, keeper)


class EditCharacterForm(CharacterForm, VersionedForm):
    def __init__(
        self, data: QueryDict | None, member: Member, character: Character, *, afresh: bool = False
    ) -> None:
        """A player starts from their declined change, to mend it, unless they start `afresh`."""
        sheet = character.current_sheet() if member.is_master else character.players_sheet()
        declined = None if afresh or member.is_master else character.declined_sheet
        self.has_declined_change = character.is_approved and declined is not None
        initial: dict[str, object] = {
            "name": character.name,
            "aliases": character.aliases,
            "description": character.description,
            "owner": character.owner.key if character.owner else "",
            "is_npc": character.is_npc,
            "is_summoned": character.is_summoned,
            "needs_command": character.needs_command,
            "version": character.version,
        }
        super().__init__(data, member, declined or sheet, initial, character.keeper)
        if character.keeper and character.is_approved and not member.is_master:
            self._hide_terms()


class AnswerForm(VersionedForm):
    answer = forms.ChoiceField(choices=[("approve", "approve"), ("decline", "decline")])
    reason = ProseField(
        label=_("A word to the player (optional)"),
        max_length=2000,
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
    )
