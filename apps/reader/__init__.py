"""What a forum post declares: its text and its fight in, a `Reading` out.

`passages` tells the story from the writer's own summary, `words` cuts both into words, and
`names` finds the fighters and abilities among them. `sentences` adds the cues of a `vocabulary`,
`finding` draws items from the sentences, and `api` weighs the summary against the story.
A summary in the `short_form` is read `exact`ly instead.
"""

from apps.reader.api import read_post
from apps.reader.cast import Ability, Attack, Cast, Fighter
from apps.reader.reading import Find, Reading
from apps.reader.short_form import ShortForm, read_short_form

__all__ = [
    "Ability",
    "Attack",
    "Cast",
    "Fighter",
    "Find",
    "Reading",
    "ShortForm",
    "read_post",
    "read_short_form",
]
