from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

import pytest

from apps import threads
from apps.threads import Notice, Problem, UnreadableError, read_copied, read_passage, read_saved
from tests.threads import boards

POSTS = [("Ада", "<p>Она <b>бьёт</b> первой.</p>"), ("Бо", "<p>Он ставит щит.</p>")]
READ = [("Ада", "Она [b]бьёт[/b] первой."), ("Бо", "Он ставит щит.")]
SIGNED = [boards.mybb, boards.punbb, boards.phpbb, boards.xenforo]


def told(posts):
    return [(post.speaker, post.text) for post in posts]


@pytest.mark.parametrize("board", [*SIGNED, boards.discourse, boards.discourse_without_scripts])
def test_each_board_is_split_by_author(board):
    posts = read_copied("", boards.thread(board, POSTS))
    assert told(posts) == READ
    assert [post.number for post in posts] == ["101", "102"]
    assert posts[0].notices == ({Notice.SIGNATURE} if board in SIGNED else set())


def test_a_post_keeps_its_link():
    [post, _] = read_copied("", boards.thread(boards.mybb, POSTS))
    assert post.url == "https://most.example/viewtopic.php?id=7#p101"


def test_a_selection_may_start_and_end_inside_posts():
    html = (
        '<div id="p1" class="post"><div class="post-content">half</div></div>'
        + boards.mybb(2, "Бо", "whole")
        + '<div id="p3" class="post"><h3>Сегодня</h3></div>'
    )
    assert told(read_copied("", html)) == [("", "half"), ("Бо", "whole")]


def test_a_mask_is_left_out_and_names_the_speaker():
    body = "<p>Удар.[nick]Долохов[/nick][status]в розыске[/status][icon]a.png[/icon]</p>"
    [post] = read_copied("", boards.thread(boards.mybb, [("Бо", body)]))
    assert (post.author, post.speaker, post.text) == ("Бо", "Долохов", "Удар.")
    assert Notice.MASK in post.notices


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1251", "koi8-r", "utf-16"])
def test_a_saved_page_is_read_in_its_encoding(encoding):
    page = boards.thread(boards.mybb, POSTS).replace("utf-8", encoding)
    assert told(read_saved(page.encode(encoding))) == READ


def test_a_page_saved_as_one_file():
    archive = MIMEMultipart("related")
    archive.attach(MIMEText(boards.thread(boards.phpbb, POSTS), "html", "utf-8"))
    assert told(read_saved(archive.as_bytes())) == READ


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), Problem.NOT_A_PAGE),
        (b"<div>" * 500, Problem.TOO_COMPLEX),
        (b"<div>" + b"a" * threads.MAX_HTML, Problem.TOO_BIG),
    ],
    ids=["picture", "deep", "big"],
)
def test_what_cannot_be_read_says_why(content, problem):
    with pytest.raises(UnreadableError) as raised:
        read_saved(content)
    assert raised.value.problem == problem


@pytest.mark.parametrize(
    "text",
    [
        "Сегодня 12:41:00101\nАвтор:\xa0Ада\nУчастник\nСообщений: 41\nРаз.\n\n"
        "Подпись автора\nЛихо\n"
        "Цитировать\nСегодня 12:42:00102\nАвтор: Бо\nУчастник\nСообщений: 4\nДва.\n\nЦитировать",
        "by Ада » Mon May 04, 2026 1:00 pm\n\nРаз.\nTop\nБо\nPosts: 4\nRe: Мост\n"
        "Post by Бо » Mon May 04, 2026 2:00 pm\nДва.\nTop",
        "1 Reply by Ада Today 12:00\nРаз.\n2 Reply by Бо 2026-05-04 12:00\nДва.",
        "Ада:\r\nРаз.\r\n\r\nБо\r\nДва.",
        "=== Ада\nРаз.\n=== Бо\nДва.",
    ],
    ids=["mybb", "phpbb", "punbb", "names", "by hand"],
)
def test_plain_text_is_split(text):
    assert told(read_copied(text, names=["ада", "Бо"])) == [("Ада", "Раз."), ("Бо", "Два.")]


def test_an_unknown_board_is_split_at_known_names():
    html = "<div><b>Ада</b></div><p><i>Раз.</i></p><div><b>Бо</b></div><p>Два.</p>"
    posts = read_copied("plain", html, ["Ада", "Бо"])
    assert told(posts) == [("Ада", "[i]Раз.[/i]"), ("Бо", "Два.")]


def test_a_name_inside_hidden_text_starts_no_post():
    text = "Ада\nРаз.\n[hide]\nБо\nтайна[/hide]"
    assert told(read_copied(text, names=["Ада", "Бо"])) == [("Ада", text.removeprefix("Ада\n"))]


def test_in_plain_text_all_after_the_caption_of_hidden_text_is_hidden():
    post = read_passage("Раз.\nСкрытый текст:\nтайна\n\nДва.")
    assert post.text == "Раз.\n[hide]тайна\n\nДва.[/hide]"
    assert post.notices == {Notice.HIDDEN_TO_THE_END}


def test_a_passage_with_no_formatting_stays_as_it_was_copied():
    assert read_passage("  a\n\n\nb ", "<p>a</p><p>b</p>").text == "  a\n\n\nb "


def test_the_digest_ignores_formatting_but_not_words():
    assert threads.digest_of("Она [b]бьёт[/b]!") == threads.digest_of("она  бьёт")
    assert threads.digest_of("назад 5 м") != threads.digest_of("назад 6 м")
