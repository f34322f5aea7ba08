"""What the characters take with them as a fight ends."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import pgettext_lazy

from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.ruleset.fields import flag
from apps.scenes.forms.rewards import RewardForm, as_choice
from apps.scenes.ledger.aftermath import aftermaths, usually_kept
from apps.scenes.ledger.differences import difference, keepable_in
from apps.scenes.ledger.present import difference_in
from apps.scenes.ledger.rewards import Reward, rewards_in
from apps.scenes.ledger.wording import in_words
from apps.scenes.models import LedgerKind, Scene

SPARE_ROWS = 3
MOST_ROWS = 200


class ShareForm(RewardForm):
    """One reward, for one character, or for everyone but the creatures."""

    def __init__(
        self, data: QueryDict | None, *, characters: list[Character], **options: Any
    ) -> None:
        super().__init__(data, **options)
        self._characters = characters
        named = [(each.key, each.name) for each in characters]
        self.fields["to"] = forms.ChoiceField(
            label=pgettext_lazy("reward", "To whom"),
            choices=[("", pgettext_lazy("reward", "Everyone")), *named],
            required=False,
        )
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def recipients(self) -> list[Character]:
        chosen = [each for each in self._characters if each.key == self.cleaned_data["to"]]
        return chosen or _everyone(self._characters)


def _everyone(characters: list[Character]) -> list[Character]:
    return [each for each in characters if each.keeper_id is None] or characters


@dataclass(frozen=True)
class Offer:
    tick: forms.BoundField
    # Each character's name, with what it would keep.
    changes: list[tuple[str, list[str]]]


class KeepingForm(forms.Form):
    """A part that was left alone gives None, so a stale page undoes nobody else's choice."""

    prefix = "keep"

    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        super().__init__(data)
        self._book, found = book_of(scene.campaign), aftermaths(scene)
        self.characters = [each.character for each in found]
        self.offers: list[Offer] = []
        self._usual = usually_kept(scene)
        fought_by = self._book.with_rules(system=scene.rule_system.key)
        for key, kept in keepable_in(fought_by).items():
            changes = [
                (each.character.name, words)
                for each in found
                if (words := in_words(difference(each.entered, each.ended, [key]), self._book))
            ]
            if changes or key in self._usual:
                self.fields[key], self.initial[key] = flag(kept.label), key in self._usual
                self.fields[key].show_hidden_initial = True
                self.offers.append(Offer(self[key], changes))
        self.shares = self._share_forms(data, scene)

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(each.is_valid() for each in self.shares)])

    @property
    def is_in_use(self) -> bool:
        return any(offer.tick.value() for offer in self.offers)

    @property
    def has_rewards(self) -> bool:
        return any(each["what"].value() or each["amount"].value() for each in self.shares)

    @property
    def kept(self) -> set[str] | None:
        if not self.has_changed():
            return None
        ticked = {key for key in self.changed_data if self.cleaned_data[key]}
        return ticked | set(self._usual).difference(self.changed_data)

    @property
    def rewards(self) -> dict[Character, list[Reward]] | None:
        if not any(each.has_changed() for each in self.shares):
            return None
        rewards: defaultdict[Character, list[Reward]] = defaultdict(list)
        for share in self.shares:
            for character in share.recipients:
                rewards[character] += share.rewards
        return dict(rewards)

    def _share_forms(self, data: QueryDict | None, scene: Scene) -> list[ShareForm]:
        if not (self.characters and self._book.system.has("actions")):
            return []
        given: defaultdict[Reward, list[str]] = defaultdict(list)
        for entry in scene.ledger.filter(kind=LedgerKind.REWARD).select_related("character"):
            for reward in rewards_in(difference_in(entry)):
                given[reward].append(entry.character.key)
        everyone = {each.key for each in _everyone(self.characters)}
        rows = [
            {"to": to, "what": as_choice(reward.holder, reward.entry), "amount": reward.amount}
            for reward, keys in given.items()
            for to in ([""] if set(keys) == everyone else keys)
        ]
        count = len(rows) + max(SPARE_ROWS, len(everyone))
        while data and count < MOST_ROWS and f"reward{count}-what" in data:
            count += 1
        return [
            ShareForm(
                data,
                characters=self.characters,
                book=self._book,
                given=given,
                prefix=f"reward{place}",
                initial=rows[place] if place < len(rows) else {},
            )
            for place in range(count)
        ]
