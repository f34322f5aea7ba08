from django import forms
from django.utils.translation import gettext_lazy as _

from apps import markup
from apps.archive.forums import LONGEST_LIMIT, SHORTEST_LIMIT, Forum
from apps.common.fields import NumberField

FORUM_NAMES = {key: each.name for key, each in markup.DIALECTS.items()} | {"text": _("Plain text")}
MOST_SEARCH_PAGES = 100


class ForumForm(forms.Form):
    forum = forms.ChoiceField(label=_("Forum"), choices=list(FORUM_NAMES.items()))
    limit = NumberField(
        label=_("Longest post"),
        help_text=_("Leave it empty unless your board has its own limit."),
        least=SHORTEST_LIMIT,
        most=LONGEST_LIMIT,
        whole=True,
        required=False,
    )

    @property
    def chosen(self) -> Forum:
        return Forum(self.cleaned_data["forum"], self.cleaned_data["limit"])


class SearchForm(forms.Form):
    q = forms.CharField(max_length=200, required=False)
    page = forms.IntegerField(min_value=1, max_value=MOST_SEARCH_PAGES, required=False)


class ShareForm(forms.Form):
    opens_secrets = forms.BooleanField(
        label=_("Open the fight’s secrets to anyone with the link"),
        help_text=_(
            "That opens covert fighters with their posts, posts still under seal, exact health "
            "and the compared numbers with the stats behind them. Private notes, private "
            "additions to results, hidden lines and unpublished rulings always stay closed."
        ),
        required=False,
    )
