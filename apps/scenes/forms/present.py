"""A master's change to a character between fights."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.characters.models import Character
from apps.common.fields import reason_field
from apps.common.forms import OnceForm
from apps.ruleset.book import Book
from apps.ruleset.keys.state.key import Editing, Setting
from apps.scenes.forms.rewards import RewardForm
from apps.scenes.forms.state import ChangeForm
from apps.scenes.ledger.differences import KEPT
from apps.scenes.ledger.present import present_state


class PresentStateForm(OnceForm, ChangeForm, RewardForm):
    reason = reason_field()

    def __init__(self, data: QueryDict | None, *, character: Character, book: Book) -> None:
        super().__init__(data, book=book)
        self.fields["reason"].help_text = _("The character’s player will read it.")
        self.state = present_state(character, book)
        editing = Editing(self.state, Setting(book, sides={}), known=(), is_ruling=False)
        self.open_on(editing, only=KEPT)

    def clean(self) -> None:
        ChangeForm.clean(self)
        RewardForm.clean(self)
