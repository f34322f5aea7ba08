"""Users' BBCode as it is stored beside its source: ready to show, and ready to search."""

from django.utils import translation
from django.utils.translation import gettext as _

from apps import markup
from apps.common.text import fold_words


def markup_labels() -> markup.Labels:
    return markup.Labels(spoiler=_("Spoiler"), image=_("Image"), table=_("Table"))


def with_hidden_in_note(prose: str, note: str) -> tuple[str, str]:
    """The prose without its hidden text, and the note with it."""
    shown, hidden = markup.take_hidden(prose)
    return shown.strip(), "\n\n".join(filter(None, (note, hidden)))


def prose_html(source: str, language: str) -> str:
    with translation.override(language):
        return markup.convert(source, labels=markup_labels())


def html_and_search_text(source: str, language: str) -> tuple[str, str]:
    with translation.override(language):
        html, text = markup.html_and_text(source, labels=markup_labels())
    return html, fold_words(text)
