import pytest
from django.urls import reverse

from apps.scenes.services.roster import pull_edits
from tests.fights import make_duel
from tests.resolution.desks import words
from tests.rulebook.forms import as_shown


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_a_push_goes_from_the_rule_books_form_to_the_published_result(db, client_of, system):
    duel = make_duel(system)
    master = client_of(duel.master)
    url = reverse("ability_edit", args=[duel.campaign.key, duel.bolt.key])

    shown = master.get(url).context
    typed = as_shown(shown["form"], shown["numbers"], pushes="2,5")
    listing = master.post(url, typed, follow=True)
    pull_edits(duel.scene, duel.master, round_number=1)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()

    assert "push 2.5 m" in words(listing)
    assert duel.round.states[duel.bo.key].at == (12.5, 0)
    thread = words(master.get(duel.scene.get_absolute_url()))
    assert "push: 2.5 m, (10, 0) → (12.5, 0)" in thread
