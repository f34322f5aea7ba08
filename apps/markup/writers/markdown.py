"""CommonMark with tables and strikethrough, and Discourse's variety of it."""

import re
from collections.abc import Iterable
from html import escape

from apps.markup.links import link_of, with_bare_links
from apps.markup.paragraphs import trimmed
from apps.markup.tree import Box, Mark, Run, Span, flattened, keeping, nested
from apps.markup.verbatim import WORD_JOINER
from apps.markup.writers.base import Writer, prefixed, without_brackets

_SPECIAL = re.compile(r"[\\`*_\[\]<>~|]|&(?=#?\w+;)|!\Z")
_STARTS_A_BLOCK = re.compile(r"^[ \t]*+(?:(?=[#+=-])|\d++(?=[.)](?:\s|$)))", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_LONE_LINE_END = re.compile(r"(?<!\n)\n(?!\n)")
_MENTION = re.compile(r"@(?=[\w!&])")
_EMPHASIS = {"b": ("**", "strong"), "i": ("*", "em"), "s": ("~~", "s")}
_ONLY_IN_HTML = ("sub", "sup")


def without_mentions(text: str) -> str:
    return _MENTION.sub("@" + WORD_JOINER, text)


def emphasised(text: str, opening: str, closing: str) -> str:
    """Emphasis can't start or end with a space, nor outlast its paragraph."""

    def wrapped(line: str) -> str:
        core = line.strip()
        return line.replace(core, opening + core + closing, 1) if core else line

    return "\n".join(map(wrapped, text.split("\n")))


class MarkdownWriter(Writer):
    bullet = "-"
    rule = "---"
    marks = frozenset({"b", "i", "s", "url", *_ONLY_IN_HTML})
    line_end = "  \n"

    def paragraph(self, runs: list[Run]) -> str:
        lines = _INDENT.sub("", self.inline(runs))
        return _LONE_LINE_END.sub(self.line_end, _STARTS_A_BLOCK.sub(r"\g<0>\\", lines))

    def inline(self, runs: Iterable[Run]) -> str:
        return self.nodes(nested(with_bare_links(keeping(self.marks, runs))))

    def nodes(self, nodes: list[Span | Run]) -> str:
        pieces = [" "]
        for node, following in zip(nodes, [*nodes[1:], Run(" ")], strict=False):
            if isinstance(node, Run):
                pieces.append(self.image(node) if node.is_image else self.escaped(node.text))
            elif node.mark.name == "url":
                pieces.append(self.link(self.nodes(node.children), node.mark.value))
            else:
                after = following.text[:1] if isinstance(following, Run) else "*"
                text = self.nodes(node.children)
                before = "" if text[:1].isspace() else pieces[-1][-1:]
                neighbours = before + ("" if text[-1:].isspace() else after)
                pieces.append(self.emphasis(node.mark, text, neighbours))
        return "".join(pieces[1:])

    def emphasis(self, mark: Mark, text: str, neighbours: str) -> str:
        if mark.name in _ONLY_IN_HTML:
            return emphasised(text, f"<{mark.name}>", f"</{mark.name}>")
        # Beside a letter or other emphasis, asterisks may be read as themselves.
        stars, element = _EMPHASIS[mark.name]
        if neighbours.strip(" \n.,:;!?…—()«»\"'"):
            return emphasised(text, f"<{element}>", f"</{element}>")
        return emphasised(text, stars, stars)

    def escaped(self, text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text)

    def link(self, label: str, address: str) -> str:
        label = label.replace("\n", " ")
        return f"[{label}]({address.replace('(', '%28').replace(')', '%29')})"

    def image(self, run: Run) -> str:
        label = self.escaped(run.text)
        return label if link_of(run) else self.link(label, run.text)

    def code(self, text: str) -> str:
        fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
        return f"{fence}\n{text}\n{fence}"

    def quote(self, box: Box) -> str:
        author = box.value and self.title(box.value + ":") + "\n\n"
        return prefixed(author + self.blocks(box.children), "> ")

    def spoiler(self, box: Box) -> str:
        title = escape(box.value or self.labels.spoiler, quote=False)
        return f"<details><summary>{title}</summary>\n\n{self.blocks(box.children)}\n\n</details>"

    def table(self, box: Box) -> str:
        rows = [[self.cell(cell) for cell in row.boxes] for row in box.boxes if row.children]
        if not rows:
            return ""
        width = max(map(len, rows))
        heading = rows[0] + [""] * (width - len(rows[0]))  # Cells beyond the heading are lost.
        return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * width, *rows[1:]))

    def cell(self, cell: Box) -> str:
        return self.inline(trimmed(list(flattened(cell.children)))).replace("\n", "<br>")


class DiscourseWriter(MarkdownWriter):
    marks = MarkdownWriter.marks | {"u"}
    line_end = "\n"

    def emphasis(self, mark: Mark, text: str, neighbours: str) -> str:
        if mark.name == "u":
            return emphasised(text, "[u]", "[/u]")
        return super().emphasis(mark, text, neighbours)

    def escaped(self, text: str) -> str:
        return without_mentions(super().escaped(text))

    def image(self, run: Run) -> str:
        return "!" + self.link(self.escaped(self.labels.image), run.text)

    def spoiler(self, box: Box) -> str:
        title = without_brackets(box.value or self.labels.spoiler)
        return f'[details="{title}"]\n{self.blocks(box.children)}\n[/details]'
