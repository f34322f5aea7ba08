"""What a reader sees in an output, and posts made of troublesome pieces."""

from html.parser import HTMLParser

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None, max_examples=120, database=None)

PIECES = [
    *(
        f"[{slash}{name}]"
        for name in (
            "b",
            "I",
            "u",
            "s",
            "quote",
            "spoiler",
            "list",
            "*",
            "table",
            "tr",
            "td",
            "th",
            "center",
            "code",
            "noparse",
            "url",
            "img",
            "hr",
            "h2",
            "sup",
            "ooc",
        )
        for slash in ("", "/")
    ),
    *("[color=red]", "[/color]", "[size=18]", "[/size]", "[font=Arial]", "[list=1]"),
    *("[list=a start=3]", "[url=/x]", "[url=mailto:a@a.it]", "[img=https://a.it/i.png]"),
    *(
        "[url=https://a.it/x_(y)]",
        "[img]https://a.it/i.png[/img]",
        '[quote="A [b]"]',
        "[spoiler=T]",
    ),
    *(
        "[",
        "]",
        "[/",
        "=",
        '"',
        "<script>",
        "&amp;",
        "*",
        "_",
        "`",
        "|",
        "\\",
        "#",
        "- ",
        "1. ",
        "!",
    ),
    *(" ", " ", "\n", "\r\n\r\n", "\0", "\x0c", "\ud800", "\uffff", "🗡", "Ада", "бьёт", "Ада "),
]
posts = st.lists(st.sampled_from(PIECES), min_size=5, max_size=40).map("".join)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.attributes = []
        self._open = []
        self._texts = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.attributes += [name for name, _value in attrs]
        if tag not in ("br", "hr", "img"):
            self._open.append(tag)

    def handle_endtag(self, tag):
        if tag not in ("br", "hr", "img"):
            assert self._open.pop() == tag

    def handle_data(self, data):
        self._texts.append((data, set(self._open)))

    def text(self, within=None):
        chosen = (text for text, tags in self._texts if within is None or within in tags)
        return " ".join("".join(chosen).split())
