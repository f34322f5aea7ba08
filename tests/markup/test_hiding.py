import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.markup import convert, take_hidden
from apps.markup.conversion import WRITERS
from tests.markup.reading import seeded


@pytest.mark.parametrize(
    ("post", "shown", "hidden"),
    [
        ("a\r\n[HIDE=5]SECRET[/Hide] [B]b", "a\r\n [B]b", "SECRET"),
        ("a[hide]SECRET", "a", "SECRET"),
        ("[hide]x[hide]y[/hide]SECRET[/hide]a[hide]z[/hide]", "a", "xySECRET\n\nz"),
        ("[quote][hide]x[/quote]SECRET[/hide]a", "[quote]a", "x[/quote]SECRET"),
        ("[hide][code][/hide][/code]SECRET[/hide]", "", "[code][/hide][/code]SECRET"),
        ("[code][hide]a[/hide][/code]", "[code][hide]a[/hide][/code]", ""),
        ("[code]a[hide]SECRET[/hide]", "[code]a", "SECRET"),
        ('[spoiler="[hide]SECRET[/hide]"]a', '[spoiler=""]a', "SECRET"),
        ("[hi[hide]SECRET[/hide]de]a", "[\u2060hide]a", "SECRET"),
        ("a[PRIVATE=Bo, Ada]SECRET[/private]b[note]x[/note]", "ab", "SECRET\n\nx"),
        ('a[note="Bo [GM]"]SECRET[/note]', "a", "SECRET"),
        ("a[private to=Bo]SECRET", "a", "SECRET"),
        ("[note]x[/hide]SECRET[/note]a", "a", "x[/hide]SECRET"),
        ("[note]x[private]y[/note]SECRET[/private]a", "a", "xySECRET"),
        ("[note that Bo is hurt] [notes]", "[note that Bo is hurt] [notes]", ""),
        ("a[/hide] [hide behind a tree]", "a[/hide] [hide behind a tree]", ""),
    ],
)
def test_take_hidden(post, shown, hidden):
    assert take_hidden(post) == (shown, hidden)
    assert [to for to in WRITERS if "SECRET" in convert(post, to)] == []


PIECES = (
    "[hide] [/hide] [hide=1] [hi [/hi de] [co [/co [code] [/code] [noparse] [/noparse] [ ] \0 a"
    " [note] [/note] [private= [/private] [no te]"
)


@seeded
@given(st.lists(st.sampled_from(PIECES.split()), min_size=6, max_size=25).map("".join))
def test_the_remainder_hides_nothing_and_shows_the_same(post):
    shown, _hidden = take_hidden(post)
    assert take_hidden(shown) == (shown, "")
    assert convert(shown) == convert(post)
    assert take_hidden(convert(post, "bbcode"))[1] == ""
