"""The posts that both sides store: five paragraphs, 2 KB in all, with some bold and italics."""

from random import Random

POSTS = 500
WORDS = "the blade turns aside as she steps through smoke and calls to her shield brother"
BBCODE = ("[b]{}[/b]", "[i]{}[/i]")
MARKDOWN = ("**{}**", "*{}*")


def prose(number: int, marks: tuple[str, str] = BBCODE) -> str:
    """The same words for the same number."""
    random, (bold, italic) = Random(number), marks
    paragraphs = []
    for _paragraph in range(5):
        words = random.choices(WORDS.split(), k=74)
        words[3], words[20] = bold.format(words[3]), italic.format(words[20])
        paragraphs.append(" ".join(words) + ".")
    return "\n\n".join(paragraphs)
