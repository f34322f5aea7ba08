"""From the runs between two blocks to paragraphs."""

import re

from apps.markup.tree import Paragraph, Run, merged

_BLANK_LINE = re.compile(r"\n(?:[ \t]*+\n)+")
_SPACE = " \t\n"


def paragraphs(runs: list[Run], most: int) -> list[Paragraph]:
    """Cut at blank lines, but not inside formatting, which would have to be written again."""
    groups: list[list[Run]] = [[]]
    for run in merged(runs):
        if run.marks or run.is_image or len(groups) >= most:
            groups[-1].append(run)
        else:
            first, *others = _BLANK_LINE.split(run.text, most - len(groups))
            if first:
                groups[-1].append(Run(first))
            groups.extend([Run(text)] for text in others)
    return [Paragraph(kept) for group in groups if (kept := trimmed(group))]


def trimmed(runs: list[Run]) -> list[Run]:
    """The runs without white space at either end."""
    visible = [index for index, run in enumerate(runs) if run.text.strip(_SPACE)]
    if not visible:
        return []
    kept = runs[visible[0] : visible[-1] + 1]
    kept[0] = Run(kept[0].text.lstrip(_SPACE), *kept[0][1:])
    kept[-1] = Run(kept[-1].text.rstrip(_SPACE), *kept[-1][1:])
    return kept
