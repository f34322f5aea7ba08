"""The desk adds endings to `DeskBoard.url` by hand, so only this ties them to its URL patterns."""

import re
from urllib.parse import urljoin, urlsplit

from django.urls import resolve

from apps.resolution.urls import draft
from apps.scenes.services.roster import adjust_fighter


def test_the_desk_uses_each_of_its_addresses_and_no_other(duel, shot, desk, other_desk, open_desk):
    desk.reword(f"step:{shot}", wording="It stings.")
    other_desk.press(f"steps/{shot} outcome=miss")
    pages = [desk.page, desk.press(f"steps/{shot} damage=1"), desk.get(f"rule/steps/{shot}/")]
    desk.reword(f"step:{shot}", wording="")
    duel.publish()
    adjust_fighter(duel.bo, duel.master, {"health": 5}, round_number=2)
    correction = open_desk(duel, correcting=1)
    pages += [correction.page, correction.press(f"steps/{shot} outcome=hit")]

    html = "".join(page.content.decode() for page in pages)
    written = re.findall(r'(?:action|hx-get|hx-post|data-opens)="([^"]+)"', html)
    paths = {urlsplit(urljoin(desk.board.url, each)).path for each in written}
    used = {resolve(path).url_name for path in paths if "/draft/" in path}
    assert used == {pattern.name for pattern in draft}
