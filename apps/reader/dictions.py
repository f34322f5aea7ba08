"""Which words of a line of story are told, which are said, and which are thought."""

from collections.abc import Sequence
from enum import Enum, auto

from apps.reader.styled import Style, StyledText
from apps.reader.words import Word

_CLOSING = {"«": "»", "“": "”", "„": "“", '"': '"', "<": ">", "‹": "›"}
_ENDS_SPEECH = {",", ".", "!", "?", "…", ":"}


class Diction(Enum):
    STORY = auto()
    SPEECH = auto()
    THOUGHT = auto()


def dictions_of(
    words: Sequence[Word], start: int, styled: StyledText, *, bold_is_speech: bool
) -> list[Diction]:
    """Of the `words` of the line that begins at `start`."""
    styles = [styled.styles[word.span.start] & ~styled.usual_style for word in words]
    is_bold = [bold_is_speech and bool(style & Style.BOLD) for style in styles]
    # Where speech is in bold, the dashes around it add nothing.
    spoken = is_bold if any(is_bold) else _after_dashes(words)
    quoted = _quoted(words, styled.text, start)
    dictions = []
    for style, is_spoken, is_quoted in zip(styles, spoken, quoted, strict=True):
        if is_spoken or is_quoted:
            dictions.append(Diction.SPEECH)
        else:
            dictions.append(Diction.THOUGHT if style & Style.ITALIC else Diction.STORY)
    return dictions


def _quoted(words: Sequence[Word], text: str, position: int) -> list[bool]:
    quoted = []
    awaited: str | None = None
    for word in words:
        for character in text[position : word.span.start]:
            if character == awaited:
                awaited = None
            elif awaited is None:
                awaited = _CLOSING.get(character)
        quoted.append(awaited is not None)
        position = word.span.end
    return quoted


def _after_dashes(words: Sequence[Word]) -> list[bool]:
    """— Speech, — she said. — More speech."""
    spoken = []
    is_speaking = False
    for place, word in enumerate(words):
        if word.text == "—" and (place == 0 or words[place - 1].text in _ENDS_SPEECH):
            opens = place == 0 or words[0].text == "—" or words[place - 1].text != ","
            is_speaking = opens and not is_speaking
        spoken.append(is_speaking)
    return spoken
