"""HTML, from a clipboard or a saved page, to BBCode."""

from apps.markup.pages.elements import Element, TooComplexError, parse_html
from apps.markup.pages.transcribing import Transcript, transcribe

__all__ = ["Element", "TooComplexError", "Transcript", "parse_html", "transcribe"]
