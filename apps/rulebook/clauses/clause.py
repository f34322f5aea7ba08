from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Clause:
    """In a paragraph, `%(evasion)s` stands for a stat's name and `%(patience)s` for an option."""

    number: str
    title: StrOrPromise
    paragraphs: list[StrOrPromise]
