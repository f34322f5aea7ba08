import re
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.markup import DIALECTS, MAX_LENGTH, convert, literal, split
from apps.markup.conversion import WRITERS
from apps.markup.limits import MAX_BLOCKS
from tests.markup.reading import Page, posts, seeded

SAFE_ATTRIBUTES = {"class", "href", "rel", "src", "alt", "loading", "referrerpolicy", "type"}
SAFE_ATTRIBUTES |= {"tabindex", "role", "aria-label", "start"}


def cyrillic(text):
    """No tag, escape or label has Cyrillic letters, so these are all the writer's."""
    return "".join(re.findall("[А-яё]", text))


@seeded
@given(posts)
def test_html_is_well_formed_and_inert(post):
    assert set(Page(convert(post)).attributes) <= SAFE_ATTRIBUTES
    document = fromstring(f"<div>{convert(post, 'xhtml')}</div>")
    assert not {"script", "img", "details"} & {element.tag for element in document.iter()}


@seeded
@given(posts)
def test_no_format_drops_visible_text(post):
    visible = cyrillic(Page(convert(post)).text())
    for to in WRITERS:
        letters = iter(cyrillic(convert(post, to)))
        assert all(letter in letters for letter in visible), to


@seeded
@given(posts)
def test_the_normal_form_means_the_same(post):
    assert convert(convert(post, "bbcode")) == convert(post)


@seeded
@given(posts)
def test_a_literal_is_only_text(text):
    expected = " ".join(re.sub("[\0\ud800\uffff]", "", text).split())
    assert Page(convert(literal(text))).text() == expected


@seeded
@given(posts, st.sampled_from(sorted(DIALECTS)), st.integers(20, 150))
def test_parts_fit_and_lose_nothing(post, to, limit):
    parts = split(post * 3, to, limit=limit)
    assert all(0 < DIALECTS[to].measure(part) <= limit for part in parts)
    letters = iter(cyrillic("".join(parts)))
    assert all(letter in letters for letter in cyrillic(Page(convert(post * 3)).text()))


@pytest.mark.parametrize(
    "opening", ["[quote]", "[b]", "[table][td]", "[list][*]", "[url=", "[code"]
)
def test_the_deepest_post_is_converted(opening):
    post = opening * (MAX_LENGTH // len(opening)) + "конец"
    assert "конец" in convert(post)
    assert "конец" in convert(post, "markdown")


@pytest.mark.parametrize("block", ["[*]я", "[hr]я", "я\n\n", "[code]я[/code]"])
def test_blocks_past_the_limit_stay_as_typed(block):
    html = convert("[list]" + block * (MAX_BLOCKS + 100))
    assert html.count("я") == MAX_BLOCKS + 100
    assert len(re.findall("<(?:li|hr|pre)>", html)) <= MAX_BLOCKS
    assert html.count("<p>") <= MAX_BLOCKS
