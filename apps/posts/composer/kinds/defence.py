"""The post of a fighter that is called to defend. Of its actions, only the defences can change."""

from dataclasses import dataclass

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.engine.document import Declaration
from apps.posts.composer.controls import Group
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.kinds.action import ActionComposer
from apps.posts.composer.kinds.base import no_data
from apps.posts.composer.kinds.declaring import DeclaringComposer
from apps.posts.faults import Weight
from apps.posts.locks import why_no_defence
from apps.posts.services.declaring import Verdict
from apps.posts.services.defending import answer_call
from apps.posts.services.drafts import Hold
from apps.scenes.defences import defences_in, with_defences
from apps.scenes.models import Fighter

# The ids of the attacks that the form last showed.
ATTACKS_SEEN = "attacks_seen"


class DefenceMenu(Menu):
    @cached_property
    def actions(self) -> list[Group]:
        return [(_("Defences"), self.named(self.defences))]


class DefenceForm(DeclarationForm):
    """Its rows are the defences, and the rest of the declaration is as it was posted."""

    def declaration_for(self, actor: Fighter) -> Declaration:
        defences = super().declaration_for(actor).steps
        return with_defences(self.stored or Declaration(), defences, self.menu.book)


@dataclass(kw_only=True)
class DefenceComposer(ActionComposer):
    template = "posts/composer/defence.html"
    menu_class = DefenceMenu
    form_class = DefenceForm

    declines: bool = False

    @property
    def slot(self) -> str:
        return f"defence:{self.fighter.key}"

    @property
    def url(self) -> str:
        return reverse("defence_write", args=[self.viewer.scene.key, self.fighter.key])

    def initial(self) -> QueryDict:
        data = self.text_of(self.post) if self.post else no_data()
        if defences := defences_in(self.stored or Declaration(), self.round.book):
            load_declaration(data, Declaration(steps=defences), self.fighter.key)
        return data

    def hidden_fields(self) -> list[tuple[str, str]]:
        shown = [(ATTACKS_SEEN, attack.step.id) for attack in self.menu.incoming]
        return [*super().hidden_fields(), *shown]

    @property
    def obstacle(self) -> str:
        return why_no_defence(self.round, self.fighter) or super().obstacle

    def obey(self, command: str) -> None:
        if command == "decline":
            self.declines = True
        else:
            DeclaringComposer.obey(self, command)

    def send(self, hold: Hold, *, anyway: bool) -> str | None:
        if self.obstacle or self.post is None:
            raise RefusedError(self.obstacle)
        if not self.text.is_valid() or (self.rolls and not self.rolls.is_valid()):
            return None
        if self.declines:
            verdict = Verdict.unchanged(self.fighter, self.post)
        elif self.is_sendable(anyway=anyway or self._defences_keep_the_rules):
            [verdict] = self.review.verdicts
        else:
            return None
        post = answer_call(
            self.viewer.scene,
            self.viewer.member,
            self.posting(verdict),
            round_number=self.number("round"),
            attacks_seen=self.data.getlist(ATTACKS_SEEN),
            draft=hold,
        )
        post.scene = self.viewer.scene
        return self.sent(post)

    @property
    def _defences_keep_the_rules(self) -> bool:
        """The other actions may be at fault, but can't be mended here."""
        faults = (fault for row in self.declaration.steps for fault in row.faults)
        return bool(self.review.verdicts) and all(
            each.weight is not Weight.FLAGS for each in faults
        )
