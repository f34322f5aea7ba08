"""Quick autosaves, and the bounds on drafts and declarations."""

import pytest
from django.urls import reverse

from apps.common.errors import RefusedError
from apps.posts.composer.declaration.form import MOST_ROWS
from apps.posts.composer.kinds.base import typing_url
from apps.posts.models import Draft
from apps.posts.services import declaring
from apps.posts.services.drafts import MOST_CHARACTERS
from apps.posts.step_ids import new_token


@pytest.fixture
def writer(duel, client_of):
    return client_of(duel.ada.controller)


@pytest.fixture
def write_url(duel):
    return reverse("action_write", args=[duel.scene.key, duel.ada.key])


@pytest.fixture
def type_(duel, writer, write_url):
    writer.post(write_url, {"do": "save", "prose": "One."})
    url = typing_url(duel.scene, duel.ada.key)

    def send(prose, version, client=writer):
        return client.post(url, {"prose": prose, "draft_version": version}).text

    return send


def kept():
    return Draft.objects.get().fields["prose"]


def test_typing_goes_on_from_the_version_that_the_form_has_seen(type_):
    assert [type_("Two.", 1), type_("Three.", 2), type_("Stale.", 2)] == ["2", "3", ""]
    assert kept() == ["Three."]


@pytest.mark.parametrize("prose", ["[hide]A secret.[/hide]", "x" * 100_001], ids=len)
def test_prose_that_the_form_must_remark_on_takes_the_long_way(type_, prose):
    assert (type_(prose, 1), kept()) == ("", ["One."])


def test_typing_goes_on_through_others_posts_but_not_past_a_closing(duel, type_):
    duel.post(duel.bo)
    assert type_("Two.", 1) == "2"
    duel.close()
    assert type_("Three.", 2) == ""


def test_typing_reaches_nobody_elses_draft(duel, client_of, type_):
    assert (type_("Mine.", 1, client_of(duel.master)), kept()) == ("", ["One."])


@pytest.mark.parametrize("command", ["save", "send"])
def test_an_outsized_draft_is_given_back_and_not_stored(writer, write_url, command):
    prose = "x" * (MOST_CHARACTERS + 1)
    page = writer.post(write_url, {"do": command, "prose": prose}).text
    assert prose in page
    assert "too long to keep as a draft" in page
    assert not Draft.objects.exists()


def test_each_fighter_has_an_even_share_of_a_rounds_steps(duel, monkeypatch):
    monkeypatch.setattr(declaring, "MOST_STEPS_IN_A_ROUND", 6)
    duel.add_npc("Lurker", is_covert=True)
    steps = [duel.bolt_at(duel.bo) for _step in range(4)]
    with pytest.raises(RefusedError, match="at most 3 actions"):
        duel.post(duel.ada, *steps)
    assert len(duel.post(duel.ada, *steps[:3]).declared.steps) == 3


@pytest.mark.parametrize(("in_a_round", "drawn"), [(2000, MOST_ROWS), (20, 11)])
def test_the_form_draws_a_bounded_number_of_rows(writer, write_url, monkeypatch, in_a_round, drawn):
    monkeypatch.setattr(declaring, "MOST_STEPS_IN_A_ROUND", in_a_round)
    responses = [new_token() for _response in range(3)]
    lists = ["steps", *(f"{each}-steps" for each in responses)]
    form = {name: [new_token() for _step in range(40)] for name in lists}
    page = writer.post(write_url, {"do": "send", "responses": responses, **form}).text
    assert sum(token in page for name in lists for token in form[name]) == drawn
    assert "The list of actions was too long" in page
