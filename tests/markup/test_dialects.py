import pytest

from apps.markup import DIALECTS, convert, split

RESULT = (
    "[center][size=150][s]Ход[/s][/size][/center]"
    "[spoiler=Счёт][table][tr][th]PF[td][color=#f00]9[/table][/spoiler]"
)


@pytest.mark.parametrize(
    ("to", "expected"),
    [
        ("phpbb", '[size=150]Ход[/size]\n[quote="Счёт"]PF | [color=#f00]9[/color][/quote]'),
        (
            "punbb",
            '[align=center][size=20][s]Ход[/s][/size][/align]\n[spoiler="Счёт"][table]\n'
            "[tr][td]PF[/td][td][color=#f00]9[/color][/td][/tr]\n[/table][/spoiler]",
        ),
        (
            "forumattivo",
            '[center][size=20][s]Ход[/s][/size][/center]\n[spoiler="Счёт"][table]\n'
            "[tr][td]PF[/td][td][color=#f00]9[/color][/td][/tr]\n[/table][/spoiler]",
        ),
        (
            "forumfree",
            "[SIZE=5][S]Ход[/S][/SIZE]\n[B]Счёт[/B]\n[SPOILER]PF | [COLOR=#f00]9[/COLOR][/SPOILER]",
        ),
        (
            "xenforo",
            "[CENTER][SIZE=5][S]Ход[/S][/SIZE][/CENTER]\n[SPOILER=Счёт][TABLE]\n"
            "[TR][TH]PF[/TH][TD][COLOR=#f00]9[/COLOR][/TD][/TR]\n[/TABLE][/SPOILER]",
        ),
        ("discourse", '~~Ход~~\n\n[details="Счёт"]\n| PF | 9 |\n| --- | --- |\n[/details]'),
        ("discord", "~~Ход~~\n\n**Счёт**\n||PF | 9||"),
        ("text", "Ход\n\nСчёт:\nPF | 9"),
    ],
)
def test_each_target_gets_only_what_it_has(to, expected):
    assert convert(RESULT, to) == expected


@pytest.mark.parametrize(
    ("post", "to", "expected"),
    [
        ("- Sì\n1. *a* <b>", "markdown", "\\- Sì  \n1\\. \\*a\\* \\<b\\>"),
        ("[b]a [/b]b[i]«c»[/i]d", "markdown", "**a** b<em>«c»</em>d"),
        ("[code]```[/code]", "markdown", "````\n```\n````"),
        ("@everyone <@1> ||a||", "discord", "@\u2060everyone \\<@\u20601\\> \\|\\|a\\|\\|"),
        ("[spoiler]a[spoiler]b", "discord", "||a\n\nb||"),
        ("[quote]a[quote]b", "discord", "> a\n> \n> b"),
        ("[url=a.it/x_y]map[/url]", "discord", "map (<https://a.it/x_y>)"),
        ("[url=a.it]map[/url]", "text", "map (https://a.it)"),
        ("[noparse][b][/noparse] [END] [you]", "punbb", "[\u2060b] [END] [\u2060you]"),
        ("[[s]b][/s]", "phpbb", "[\u2060b]"),
        ("[i miei dadi] [B:1] [il dado]", "phpbb", "[\u2060i miei dadi] [\u2060B:1] [il dado]"),
        ("[noparse][note][/noparse]", "xenforo", "[\u2060note]"),
        ("[url=mailto:a@a.it?subject=x]Ada[/url]", "phpbb", "[email=a@a.it]Ada[/email]"),
        ("[url=mailto:a@a.it]Ada[/url]", "punbb", "[email=a@a.it]Ada[/email]"),
        ("[list=1 start=3][*]a[*]b", "phpbb", "3. a\n4. b"),
        ("10[sup]2[/sup]", "discourse", "10<sup>2</sup>"),
    ],
)
def test_text_stays_text_in_the_target(post, to, expected):
    assert convert(post, to) == expected


def test_phpbb_gets_no_fourth_quote_to_delete():
    post = "[quote][spoiler=S][quote][quote=Bo]a[quote]b[/quote][/quote]c[/quote][quote]d"
    assert convert(post, "phpbb") == (
        '[quote][quote="S"][quote]> [b]Bo:[/b]\n> a\n> > b\nc[/quote]\n'
        "[quote]d[/quote][/quote][/quote]"
    )


def test_parts_end_with_paragraphs_and_reopen_their_tags():
    post = "[spoiler=T]one two three\n\n[b]four five six seven eight nine[/b][/spoiler]"
    assert split(post, "xenforo", limit=48) == [
        "[SPOILER=T]one two three[/SPOILER]",
        "[SPOILER=T][B]four five six seven[/B][/SPOILER]",
        "[SPOILER=T][B]eight nine[/B][/SPOILER]",
    ]


def test_a_table_is_cut_between_rows():
    parts = split("[table]" + "[tr][td]Ada[td]7" * 20, "punbb", limit=200)
    assert len(parts) > 1
    assert sum(part.count("[tr][td]Ada[/td][td]7[/td][/tr]") for part in parts) == 20


def test_punbb_counts_bytes_and_forumattivo_characters():
    post = "слово " * 10_000
    assert len(split(post, "forumattivo")) == 1
    parts = split(post, "punbb")
    assert [len(part.encode()) <= DIALECTS["punbb"].limit for part in parts] == [True, True]
    assert " ".join(parts) == post.strip()


def test_tags_too_long_to_reopen_give_way_to_the_text():
    parts = split(f"[spoiler={'T' * 90}]word", "xenforo", limit=50)
    assert max(map(len, parts)) <= 50
    assert "".join(parts) == "T" * 90 + ":\nword"


def test_an_empty_post_has_no_parts():
    assert split(" [hide]a[/hide]", "discord") == split("", "text") == []
