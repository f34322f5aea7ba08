"""The short form of a declaration: the words in which the thread reads it back, or terser ones.

Unlike a story, it is read exactly or not at all. `tokens` cuts a text into entries, the `grammar`
is built of `rules` over a `lexicon` of `phrases` and names, and `building` makes the declaration.
"""

from apps.reader.short_form.api import Entry, ShortForm, ShortFormReader, read_short_form
from apps.reader.short_form.building import Fault

__all__ = ["Entry", "Fault", "ShortForm", "ShortFormReader", "read_short_form"]
