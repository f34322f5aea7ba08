from pathlib import Path

import pytest
import yaml

from apps.markup import Labels, convert, literal, quote, take_hidden
from tests.markup.reading import Page

CASES = yaml.safe_load(Path(__file__).with_name("posts.yaml").read_text(encoding="utf-8"))
REL = 'rel="nofollow noopener ugc"'


@pytest.mark.parametrize("to", ["html", "xhtml"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["post"])
def test_posts_as_people_type_them(case, to):
    html = convert(case["post"], to)
    page = Page(html)
    if "text" in case:
        assert page.text() == case["text"]
    assert case.get("text_has", "") in page.text()
    for element, text in case.get("within", {}).items():
        unfolded = {"details": "div", "summary": "strong"} if to == "xhtml" else {}
        assert text in page.text(within=unfolded.get(element, element))
    if "html_lacks" in case:
        assert case["html_lacks"] not in html
    assert take_hidden(case["post"])[1] == case.get("hidden", "")
    assert "hidden" not in case or case["hidden"] not in html


@pytest.mark.parametrize(
    ("post", "html"),
    [
        ("a\r\nb\r\n\r\nc", "<p>a<br>\nb</p>\n<p>c</p>"),
        ("[b]a[i]b[/b]c[/i]", "<p><strong>a<em>b</em></strong><em>c</em></p>"),
        (
            "[quote][b]a[/quote]b[/b]",
            "<blockquote><p><strong>a</strong></p></blockquote>\n<p>b</p>",
        ),
        ("[list]a[*]b[/*]\n[li]c[/list]", "<ul><li>a</li>\n<li>b</li>\n<li>c</li></ul>"),
        ("[list=1 start=3][*]a[/list]", '<ol type="1" start="3"><li>a</li></ol>'),
        ("H[sub]2[/sub]O", "<p>H<sub>2</sub>O</p>"),
        ("[h2]a[/h2]b", '<p><strong><span class="bb-larger">a</span></strong></p>\n<p>b</p>'),
        ("[ooc]a[/ooc]", "<details><summary>OOC</summary>\n<p>a</p></details>"),
        ("[url=viewtopic.php?id=5]a[/url]", "<p>a</p>"),
        ("[img=http://a.it/i][/img]", f'<p><a href="http://a.it/i" {REL}>http://a.it/i</a></p>'),
        ("[code]\n <b>\n", "<pre><code> &lt;b&gt;</code></pre>"),
        ("[url]a.it[/url]", f'<p><a href="https://a.it" {REL}>a.it</a></p>'),
        ("(http://a.it).", f'<p>(<a href="http://a.it" {REL}>http://a.it</a>).</p>'),
        ('[url=http://a.it/"x]a[/url]', f'<p><a href="http://a.it/%22x" {REL}>a</a></p>'),
        ("[img]http://a.it/i[/img]", f'<p><a href="http://a.it/i" {REL}>http://a.it/i</a></p>'),
        (
            "[img=20x20]https://a.it/i[/img]",
            '<p><img src="https://a.it/i" alt="Image" loading="lazy" '
            'referrerpolicy="no-referrer"></p>',
        ),
    ],
)
def test_html(post, html):
    assert convert(post) == html


@pytest.mark.parametrize(
    "post",
    [
        "[i miei dadi]",
        "[b=3]",
        "[s x=1]",
        "[*] [td]",
        "a[/b]",
        "[nick]Bo[/nick]",
        "[img]x[/img]",
        "[OOC] Back on Monday",
        "Move to [H2]",
        "[img=map.png]",
    ],
)
def test_what_is_no_tag_stays_as_typed(post):
    assert convert(post) == f"<p>{post}</p>"


@pytest.mark.parametrize("host", ["a.it:99999", "a.it:port", "a.it:80:80", ":80", "a%zz.it"])
@pytest.mark.parametrize("form", ["http://{}/x", "[url=http://{}]a[/url]", "[img]https://{}[/img]"])
def test_an_impossible_address_is_no_link(host, form):
    post = form.format(host)
    assert convert(post, "xhtml") == f"<p>{post}</p>"
    assert "href" in convert(form.format("a.it:8080"), "xhtml")


@pytest.mark.parametrize(
    ("tag", "look"),
    [
        ("color=Crimson", "red"),
        ("color=#00F", "blue"),
        ("color=rgb(0, 128, 0)", "green"),
        ("color=saddlebrown", "brown"),
        ("color=white", "ink"),
        ("color=#777", "grey"),
        ("size=1", "small"),
        ("size=13", "normal"),
        ("size=16px", "large"),
        ("size=150", "larger"),
        ("size=999", "huge"),
        ("font='Courier New'", "mono"),
    ],
)
def test_looks_become_classes(tag, look):
    assert convert(f"[{tag}]a") == f'<p><span class="bb-{look}">a</span></p>'


@pytest.mark.parametrize(
    "author",
    ["=Bo", '="Bo"', '="Bo" post_id=1 time=1', '="Bo, post:1, topic:1"', "=Bo;12", " author=Bo"],
)
def test_each_way_to_name_a_quotes_author(author):
    assert convert(f"[quote{author}]a[/quote]", "bbcode") == '[quote="Bo"]a[/quote]'


def test_an_untitled_spoiler_takes_the_label():
    html = convert("[spoiler]a", labels=Labels(spoiler="Спойлер"))
    assert Page(html).text(within="summary") == "Спойлер"


@pytest.mark.parametrize("name", ["[b]Bo", "[hide]x", "a[/NoParse][i]b", "[code]", "Bo["])
def test_a_literal_shows_as_typed_and_leaves_its_surroundings_alone(name):
    page = Page(convert(f"[b]{literal(name)}[/b] hits [code]x[/code]"))
    assert (page.text(within="strong"), page.text()) == (name, f"{name} hits x")


@pytest.mark.parametrize("author", ["Lia D'Arco", "[b]Bo]", 'Bo "Ace" Li', "[hide]Bo"])
def test_a_quote_holds_the_post_but_not_its_secrets_or_the_reply(author):
    page = Page(convert(quote("a[/quote] [hide]x[/hide][code]b", author) + "reply"))
    assert page.text(within="blockquote").replace("\u2060", "") == f"{author} a[/quote] b"
    assert page.text().endswith("b reply")


def test_an_unknown_format_is_named():
    with pytest.raises(ValueError, match="'pdf'"):
        convert("a", "pdf")
