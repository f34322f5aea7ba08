"""Looking for the markers in what the cast is given."""

from html import unescape

from tests.guards.markers import MARKERS


def found_in(answers):
    """Each marker that was found, with a place where. One that was in the address is no news."""
    found = {}
    for answer in answers:
        assert answer.status < 500, f"{answer.url}: {answer}"
        text = unescape(answer.whole)
        found |= {each: answer.url for each in MARKERS if each in text and each not in answer.url}
    return found


def leaks(found, part=None):
    return {marker: place for marker, place in found.items() if part not in marker.readers}


def read(visitors, part, urls):
    return [visitors.try_out(part, "get", url) for url in urls]


def read_untouched(visitors, part, urls):
    return [visitors.first_look(part, "get", url) for url in urls]
