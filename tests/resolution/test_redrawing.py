"""A redraw sends only what the page lacks."""

import re

from tests.resolution.desks import words


def digests(response):
    return " ".join(re.findall(r'data-digest="(\w+)"', response.content.decode()))


def test_a_ruling_sends_no_post_picture_line_or_state_that_the_page_has(duel, open_desk):
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step, prose="Ada aims.")
    duel.post(duel.bo, duel.bolt_at(duel.ada))
    desk = open_desk(duel)

    decision = f"steps/{step['id']} factor=0.5"
    answer = desk.post("decide/", decision=decision, drawn=digests(desk.page))

    assert "Ada → Bo · Bolt: hit" in words(answer)
    for kept in ("Ada aims.", "Bo → Ada", "The chart as text"):
        assert kept in words(desk.page)
        assert kept not in words(answer)
    assert "10/10 → 8/10" in words(answer)
    assert f'<li id="state-{duel.ada.key}" hx-preserve></li>' in answer.text
    assert "The chart as text" in words(desk.post("decide/", decision=decision, pictures="yes"))
    assert "health −2" in words(desk.get("pictures/"))


def test_a_look_for_news_brings_nothing_until_there_is_some(duel, open_desk):
    desk = open_desk(duel)
    asked = vars(desk.board.seen) | {"shown": str(desk.board.shown)}
    assert desk.get("", **asked).status_code == 204

    duel.post(duel.ada, prose="Ada waits.")
    answer = desk.get("", **asked)
    assert "Ada waits." in words(answer)
    assert answer.context["board"].has_news
    assert desk.get("", **asked | {"shown": str(answer.context["board"].shown)}).status_code == 204
