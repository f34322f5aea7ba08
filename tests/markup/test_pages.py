import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps import markup
from apps.markup.pages import TooComplexError, parse_html, transcribe
from tests.threads.boards import spoiler

# As Chromium writes it on each outermost element that it copies.
COPIED = "color: rgb(51, 68, 85); font-family: Verdana; font-style: normal; font-weight: 400"


def bbcode(html):
    return transcribe(parse_html(html)).text


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>One\n  two<br>three<p>four", "One two\nthree\n\nfour"),
        ("<div><div>a</div></div><div>b</div>", "a\nb"),
        ("a<strong> b <b>c</b></strong><em>d</em><del>e</del>", "a [b]b c[/b][i]d[/i][s]e[/s]"),
        ('<em class="bbuline">a</em>', "[u]a[/u]"),
        ('<span style="font-style:italic; color: #F00">a</span>', "[i][color=#f00]a[/color][/i]"),
        (f'<span style="{COPIED}">a</span>', "a"),
        (
            '<b style="font-weight:normal">a <span style="font-weight:700">b</span></b>',
            "a [b]b[/b]",
        ),
        ('<span style="white-space: pre-wrap">a\nb</span>', "a\nb"),
        ("&lt;Fermo!&gt; [i miei dadi] &amp", "<Fermo!> [i miei dadi] &"),
        ('<a href="https://a.example/">map</a>', "[url=https://a.example/]map[/url]"),
        ('<a href="javascript:x()">map</a><script>x()</script>', "map"),
        ('<img src="https://a.example/b.png">', "[img]https://a.example/b.png[/img]"),
        ('<img class="smilies" src="https://a.example/b.png" alt=":)">', ":)"),
        ("<ol><li>a<li>b</ol>", "[list=1]\n[*]a\n[*]b\n[/list]"),
        ("<table><tr><td>a<td>b</table>", "[table][tr][td]a[/td][td]b[/td][/tr][/table]"),
        (
            '<div class="codebox"><p>Code:</p><pre><code>a\nb</code></pre></div>',
            "[code]a\nb[/code]",
        ),
        (spoiler("Итог", "Протего"), '[spoiler="Итог"]Протего[/spoiler]'),
        (
            "<details><summary>T</summary><blockquote>a</blockquote></details>",
            '[spoiler="T"][quote]a[/quote][/spoiler]',
        ),
        (
            '<div class="bbCodeSpoiler"><button class="bbCodeSpoiler-button">Spoiler: '
            '<span class="bbCodeSpoiler-button-title">T</span></button>'
            '<div style="display: none">a</div></div>',
            '[spoiler="T"]a[/spoiler]',
        ),
        ("<![if !lists]>a<![what]>b", "ab"),
    ],
)
def test_html_keeps_its_meaning(html, expected):
    assert bbcode(html) == expected


@pytest.mark.parametrize(
    "html",
    [
        "<blockquote><div><cite>Bo wrote:</cite>Hi</div></blockquote>",
        '<div class="quote-box"><cite>Bo написал(а):</cite><blockquote>Hi</blockquote></div>',
        '<div class="quotebox"><cite>Bo ha scritto:</cite><blockquote>Hi</blockquote></div>',
        '<aside class="quote" data-username="Bo"><div class="title">Bo:</div>'
        "<blockquote><p>Hi</p></blockquote></aside>",
    ],
)
def test_each_boards_quotation_names_its_author(html):
    assert bbcode(html) == '[quote="Bo"]Hi[/quote]'


@pytest.mark.parametrize(
    "html",
    [
        '<div class="quote-box hide-box"><cite>Тсс</cite><blockquote>secret</blockquote></div>',
        '<div class="quote-box"><cite>Скрытый текст:</cite><blockquote>secret</blockquote></div>',
        '<span style="display:none">secret</span>',
        "<p>[hide]<b>secret</b>[/hide]</p>",
    ],
)
def test_hidden_text_stays_hidden(html):
    shown, hidden = markup.take_hidden(bbcode(f"<p>Seen</p>{html}"))
    assert shown.strip() == "Seen"
    assert "secret" in hidden


def test_a_closed_spoiler_is_noticed():
    assert transcribe(
        parse_html("<details><summary>T</summary><p></p></details>")
    ).had_closed_spoiler
    assert not transcribe(parse_html(spoiler("T", "a"))).had_closed_spoiler


def test_the_deepest_page_is_read_and_a_deeper_one_refused():
    assert "a" in bbcode("<blockquote>" * 140 + "a")
    with pytest.raises(TooComplexError):
        parse_html("<div>" * 200)


TAGS = ["p", "b", "div", "blockquote", "li", "ul", "td", "tr", "table", "details", "pre", "code"]


@given(
    st.lists(st.sampled_from([f"<{end}{tag}>" for tag in TAGS for end in ("", "/")]), max_size=20)
)
def test_no_word_is_lost_however_tags_are_crossed(tags):
    text = bbcode("".join(f"{tag}word{place}." for place, tag in enumerate(tags)))
    assert all(f"word{place}." in text for place in range(len(tags)))
