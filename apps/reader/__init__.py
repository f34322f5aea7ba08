"""What a forum post declares: its text and its fight in, a `Reading` out.

`passages` tells the story from the writer's own summary, `words` cuts both into words, and
`names` finds the fighters and abilities among them. `sentences` adds the cues of a `vocabulary`,
`finding` draws items from the sentences, and `api` weighs the summary against the story.
"""

from apps.reader.api import read_post
from apps.reader.cast import Ability, Cast, Fighter
from apps.reader.reading import Find, Reading

__all__ = ["Ability", "Cast", "Fighter", "Find", "Reading", "read_post"]
