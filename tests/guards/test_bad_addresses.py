"""Huge numbers and NULs in addresses and their queries."""

import pytest

HUGE = "9" * 30
QUERY = ["page", "as", "stamp", "phase", "fighter", "format", "forum", "limit", "q", "line", "key"]
QUERY += ["version", "manuscript_version", "system", "distance", "seed", "next"]


def sender(address):
    return "master" if address.admits("master") else "player"


def test_a_huge_number_in_an_address_names_nothing(visitors, addresses):
    statuses = {
        (address.name, name): visitors.try_out(
            sender(address), address.methods[-1], address.url(**{name: HUGE})
        ).status
        for address in addresses.values()
        for name, value in address.arguments.items()
        if isinstance(value, int) or name == "subject"
    }

    # A desk's form is told that its round has moved on.
    assert {place: each for place, each in statuses.items() if each not in {200, 404, 409}} == {}


@pytest.mark.parametrize("value", [HUGE, "-1e999"])
def test_a_bad_number_in_a_query_breaks_no_page(visitors, addresses, value):
    query = dict.fromkeys(set(QUERY) - {"as"}, value)
    pages = [address for address in addresses.values() if "get" in address.methods]
    if value != HUGE:
        pages = [address for address in pages if address.admits("reader")]

    answers = [visitors.try_out(sender(each), "get", each.url(), query) for each in pages]

    assert [f"{answer.url}: {answer}" for answer in answers if answer.status >= 500] == []


def test_a_nul_in_an_address_or_a_query_is_a_bad_request(visitors, addresses):
    urls = [f"{addresses[name].url()}?{key}=%00" for name in ("scene", "archive") for key in QUERY]
    urls += [addresses["desk_ruling"].url(subject="\0"), addresses["unsubscribe"].url(token="\0")]

    assert {visitors.get("master", url).status for url in urls} == {400}
