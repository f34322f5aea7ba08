"""Marking a story post as the attack that starts the fight (C2)."""

from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.campaigns.rulebook import book_of
from apps.characters.models import Character, CharacterQuerySet
from apps.engine.state import item_abilities
from apps.posts.composer.controls import LiveForm
from apps.posts.composer.declaration.supplies import spend_field
from apps.posts.services.initiation import Attack
from apps.reports.names import BUILT_IN_STEP_NAMES
from apps.ruleset.describe import ability_facts
from apps.scenes.ledger.present import present_state
from apps.scenes.services.entrants import ability_keys
from apps.scenes.viewer import Viewer

ATTACK = "attack"


class AttackForm(LiveForm):
    def __init__(self, data: QueryDict, viewer: Viewer, attacker: Character) -> None:
        super().__init__(data, ATTACK)
        self.attacker = attacker
        self.book = book_of(viewer.scene.campaign)
        self.targets = {each.key: each for each in _attackable(viewer).exclude(pk=attacker.pk)}
        brought = item_abilities(present_state(attacker, self.book), self.book.definitions)
        known = {*ability_keys(attacker), *brought}
        # A teleport needs a point, and there is no map yet.
        self.abilities = {
            key: entry
            for key, entry in self.book.usable_abilities(known).items()
            if entry.spec.is_attack and not entry.spec.teleports
        }
        self.add_choice("target", _("Target"), [(key, c.name) for key, c in self.targets.items()])
        if len(self.targets) == 1:
            self.suggest("target", *self.targets)
        if self.book.system.has("actions"):
            self._add_action()

    def _add_action(self) -> None:
        named = [(key, entry.name) for key, entry in self.abilities.items()]
        self.add_choice("use", _("Action"), [*named, ("other", BUILT_IN_STEP_NAMES["other"])])
        if (entry := self.abilities.get(self.entered("use"))) and (spend := entry.spec.spend):
            self.fields["spend"] = spend_field(spend, self.book.stat_name(spend.pool))
        if self.entered("use") == "other":
            self.add_text(_("What happens, for the master to judge"))

    def facts(self) -> list[str]:
        entry = self.abilities.get(self.entered("use"))
        return ability_facts(entry.spec, self.book) if entry else []

    def attack(self) -> Attack:
        step = dict(self.cleaned_data)
        return Attack(self.attacker, self.targets[step.pop("target")], step)


def _attackable(viewer: Viewer) -> CharacterQuerySet:
    """A non-player character that hasn't spoken here is still the master's secret."""
    characters = viewer.scene.campaign.characters.ready_to_fight().order_by("name")
    if viewer.is_master:
        return characters
    spoken = viewer.scene.posts.filter(character__isnull=False, is_deleted=False)
    has_spoken = Q(pk__in=spoken.values("character"))
    return characters.filter(Q(is_npc=False) | has_spoken)
