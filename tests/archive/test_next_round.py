"""The example that ends a copied result."""

from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from apps import reader
from apps.archive.next_round import example_bbcode
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.reading import cast_of
from apps.scenes.viewer import Viewer
from tests.fights import make_duel

pytestmark = pytest.mark.django_db


def test_only_the_latest_result_ends_with_an_example_and_it_names_no_covert_fighter(client_of):
    duel = make_duel()
    duel.add_npc("Spy", is_covert=True)
    duel.publish()
    duel.publish()

    def copied(number):
        page = client_of(duel.master).get(reverse("copy_result", args=[duel.scene_key, number]))
        return "".join(map(str, page.context["parts"]))

    assert "Example of actions: 1) Bolt → Bo; if attacked → Shield; back 3" in copied(2)
    assert "Example" not in copied(1)


@pytest.mark.parametrize("system", ["timeline", "turns"])
@pytest.mark.parametrize("language", ["en", "ru", "it"])
def test_the_example_is_read_exactly_but_declares_nothing_where_it_is_quoted(language, system):
    duel = make_duel(system)
    with translation.override(language):
        line = example_bbcode(duel.scene)
        cast = cast_of(Menu(Viewer(duel.master, duel.scene), duel.round, [duel.ada]), duel.ada)
    form = reader.read_short_form(line.partition(": ")[2].removesuffix("[/i]"), cast)
    assert (form.unread, len(form.entries)) == ([], 4 if system == "timeline" else 2)

    quoted = reader.read_post(line, replace(cast, language=language))
    assert quoted == reader.Reading((), ())
