import pytest
from django.http import QueryDict
from django.urls import reverse

from apps.common.errors import RefusedError
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.steps import StepForm
from apps.posts.models import Post
from apps.resolution.services.closing import send_back
from tests.factories import AbilityFactory, CampaignFactory
from tests.fights import make_duel
from tests.posts.composer.forms import OTHER_ROW, ROW, action_url, one_action, values_in


def test_a_forgotten_action_is_not_a_pass(duel, ada):
    response = ada.post(action_url(duel, duel.ada), one_action(duel, "", prose="Keep me."))
    assert "Choose an action, or" in response.text
    assert values_in(response)["prose"] == ["Keep me."]
    assert not Post.objects.exists()

    ada.post(action_url(duel, duel.ada), one_action(duel, "pass", prose="A [hide]secret[/hide]"))
    post = Post.objects.get()
    assert (post.declaration, post.prose, post.private_note) == ({}, "A", "secret")


def test_sending_twice_posts_once(duel, ada):
    form = one_action(duel, duel.bolt.key)
    assert [ada.post(action_url(duel, duel.ada), form).status_code for _ in "ab"] == [302, 302]
    assert Post.objects.get().version == 1


def test_foreign_hidden_and_unknown_keys_are_refused_alike(duel, ada):
    spy, foreign = duel.add_npc("Spy", is_covert=True), make_duel()
    forms = [one_action(duel, duel.bolt.key, target=key) for key in (spy.key, foreign.bo.key, "x")]
    for form in forms:
        text = ada.post(action_url(duel, duel.ada), form).text
        assert "That fighter is not in the fight" in text
        assert "Spy" not in text
    response = ada.post(action_url(duel, duel.ada), one_action(duel, foreign.bolt.key))
    assert "can’t be used here" in response.text
    assert ada.post(action_url(duel, duel.bo), one_action(duel, "pass")).status_code == 404
    assert not Post.objects.exists()


@pytest.mark.parametrize("seconds", ["NaN", "1e999", "9" * 40, "\0", ""])
def test_a_bad_number_comes_back_with_the_text(duel, ada, seconds):
    response = ada.post(action_url(duel, duel.ada), one_action(duel, "wait", seconds=seconds))
    assert f'id="id_{ROW}-seconds_error"' in response.text
    assert values_in(response)["prose"] == ["Words."]


def test_an_edit_keeps_every_part_and_id(duel, ada):
    answer = {"id": "r-a", "when": {"event": "within", "metres": 2.5}, "priority": 0}
    answer |= {"steps": [{"id": "r1", "use": duel.bolt.key, "target": "trigger"}]}
    answer |= {"movement": {"away": "trigger"}, "instead": True}
    circumstance = {"id": "c", "when": {"event": "other", "text": "Rain"}, "instead": True}
    post = duel.post(
        duel.ada,
        duel.bolt_at(duel.bo) | {"claims_unnoticed": True},
        {"id": "w", "use": "wait", "seconds": 0.5},
        responses=[answer, circumstance],
        movement={"direction": [2, -1], "pace": "careful"},
        invest={"stealth": 1},
        conceal="both",
    )
    form = values_in(ada.get(action_url(duel, duel.ada)))
    form = values_in(
        ada.post(action_url(duel, duel.ada), form | {"do": f"up:steps:{form['steps'][1]}"})
    )
    assert ada.post(action_url(duel, duel.ada), form).status_code == 302
    swapped = post.declaration | {"steps": post.declaration["steps"][::-1]}
    assert Post.objects.get().declaration == swapped


def test_house_rules_offer_their_fields(db, client_of):
    campaign = CampaignFactory(options={"fallback_targets": True})
    volley, blast = (
        AbilityFactory(campaign=campaign, is_common=True, spec={"kind": "attack", **rule})
        for rule in ({"max_targets": 2}, {"radius": 3})
    )
    duel = make_duel(campaign=campaign)
    rat, client = duel.add_npc("Rat"), client_of(duel.master)
    spare = {"target": duel.bo.key, "also": [rat.key], "fallback": rat.key}
    client.post(action_url(duel, duel.ada), one_action(duel, volley.key, **spare))
    client.post(action_url(duel, duel.bo), one_action(duel, blast.key, target="point", x=1, y=0))
    first, second = (post.declaration["steps"][0] for post in Post.objects.all())
    assert first.pop("id").startswith(f"{duel.ada.key}-{ROW}")
    assert first == {"use": volley.key, **spare}
    assert second.pop("id").startswith(f"{duel.bo.key}-{ROW}")
    assert second == {"use": blast.key, "to": [1, 0]}


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_fallback_target_is_offered_only_as_a_house_rule(duel, is_allowed):
    rat, round_ = duel.add_npc("Rat"), duel.round
    round_.rulebook["rules"]["fallback_targets"] = is_allowed
    data = QueryDict(f"a-use={duel.bolt.key}&a-target={duel.bo.key}&a-fallback={rat.key}").copy()
    step = StepForm(data, "a", Menu(duel.viewer(duel.master), round_, [duel.ada]))
    assert step.is_valid()
    assert step.step_of(duel.ada).fallback == (rat.key if is_allowed else None)


@pytest.mark.clause("C3")
@pytest.mark.parametrize("lock", ["close", "publish"])
def test_a_locked_post_cannot_be_changed_by_any_route(duel, ada, master, lock):
    post = duel.post(duel.ada, duel.bolt_at(duel.bo))
    story = Post.objects.create(
        scene=duel.scene, kind="story", prose="Old.", author=post.author, entered_by=post.author
    )
    before = list(Post.objects.values())
    form = one_action(duel, "pass", prose="New.") | {"version": 1, "do": "send_anyway"}
    form |= {"fighters": [duel.ada.key], "versions": f"{duel.ada.key}:1"}
    getattr(duel, lock)()
    urls = [reverse("post_edit", args=[duel.scene_key, each.key]) for each in (post, story)]
    urls += [action_url(duel, duel.ada), reverse("group_orders", args=[duel.scene_key])]
    for url in urls:
        for client in (ada, master):
            client.post(url, form)
    assert list(Post.objects.values()) == before


def test_a_post_sent_back_shows_the_note_and_unlocks(duel, ada):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.close()
    send_back(duel.ada, duel.master, "Too quick.", round_number=1)
    page = ada.get(duel.scene.get_absolute_url())
    assert "Too quick." in page.text.partition('id="composer"')[2]
    ada.post(action_url(duel, duel.ada), values_in(page) | {"prose": "Slower."})
    assert Post.objects.values_list("prose", "is_sent_back").get() == ("Slower.", False)


def test_posting_in_turn(db, client_of):
    duel = make_duel("turns", posts_in_turn=True)
    assert "not your turn yet" in client_of(duel.bo.controller).get(action_url(duel, duel.bo)).text
    declared = duel.post(duel.ada, duel.bolt_at(duel.bo)).declaration
    duel.post(duel.bo)
    with pytest.raises(RefusedError, match="locked"):
        duel.post(duel.ada)
    client, url = client_of(duel.ada.controller), action_url(duel, duel.ada)
    client.post(url, values_in(client.get(url)) | {"prose": "Reworded."})
    assert Post.objects.values_list("prose", "declaration").first() == ("Reworded.", declared)


def test_a_pasted_post_is_only_proposed(duel, master):
    form = one_action(duel, "", prose="Ada sends a bolt at Bo.") | {"do": "propose"}
    form = values_in(master.post(action_url(duel, duel.ada), form))
    assert not Post.objects.exists()
    refused = master.post(action_url(duel, duel.ada), form | {"source_url": "javascript:x"})
    assert "starts with https://" in refused.text
    master.post(action_url(duel, duel.ada), form | {"source_url": "https://example.org/1"})
    post = Post.objects.get()
    assert post.declaration["steps"][0]["target"] == duel.bo.key
    assert (post.author, post.source_url) == (duel.ada.controller, "https://example.org/1")


def test_a_pasted_summary_fills_in_each_kind_of_item(duel, master):
    prose = "Ada throws a bolt.[spoiler]Bolt on Bo; if Bo misses, Bolt; back 5 m; accuracy +1"
    form = one_action(duel, "", prose=prose) | {"do": "propose"}
    master.post(
        action_url(duel, duel.ada), values_in(master.post(action_url(duel, duel.ada), form))
    )
    declared = Post.objects.get().declared
    assert [step.target for step in declared.all_steps()] == [duel.bo.key, "trigger"]
    when = declared.responses[0].when
    assert (when.by, when.event) == (duel.bo.key, "miss")
    assert (declared.movement.away, declared.invest) == (duel.bo.key, {"accuracy": 1})


def test_a_pasted_threat_fills_in_nothing(duel, master):
    form = one_action(duel, "", prose='"I will send a bolt at Bo!"') | {"do": "propose"}
    assert "No action of this fighter" in master.post(action_url(duel, duel.ada), form).text


def test_repeating_last_rounds_orders(duel, ada, master):
    rat = duel.add_npc("Rat", copies=2)
    orders = {
        each.pk: duel.post(each, duel.bolt_at(duel.bo)).declaration for each in (duel.ada, rat)
    }
    duel.publish()
    page = master.post(reverse("repeat_orders", args=[duel.scene_key]), {"round": 2}, follow=True)
    assert "don’t fit: Rat 2." in page.text
    form = values_in(ada.post(action_url(duel, duel.ada), {"do": "repeat"}))
    ada.post(action_url(duel, duel.ada), form)
    again = dict(duel.round.posts.values_list("fighter", "declaration"))
    assert again[rat.pk] == orders[rat.pk]
    assert again[duel.ada.pk]["steps"][0]["target"] == duel.bo.key


def test_group_orders_are_all_or_nothing(duel, master):
    rat = duel.add_npc("Rat")
    form = one_action(duel, "pass") | {"fighters": [duel.ada.key, rat.key], "versions": ""}
    duel.post(rat, duel.bolt_at(duel.bo))
    response = master.post(reverse("group_orders", args=[duel.scene_key]), form)
    assert "changed elsewhere" in response.text
    assert [post.fighter for post in Post.objects.all()] == [rat]


def test_a_standing_default(duel, ada):
    url = reverse("standing_default", args=[duel.scene_key, duel.ada.key])
    ada.post(url, one_action(duel, duel.shield.key))
    assert values_in(ada.get(url))[f"{ROW}-use"] == [duel.shield.key]
    duel.close()
    assert duel.round.defaults[duel.ada.key]["steps"][0]["use"] == duel.shield.key


def test_a_fault_stands_at_its_row_and_the_rest_is_still_read_back(db, client_of):
    campaign = CampaignFactory()
    spec = {"kind": "attack", "max_targets": 2}
    volley = AbilityFactory(campaign=campaign, is_common=True, spec=spec)
    duel = make_duel(campaign=campaign)
    rats = [duel.add_npc(name).key for name in ("Rat", "Vole")]
    form = one_action(duel, volley.key, target=duel.bo.key, also=rats)
    form |= {"steps": [ROW, OTHER_ROW], f"{OTHER_ROW}-use": duel.shield.key}

    page = client_of(duel.master).post(action_url(duel, duel.ada), form).text

    assert "at most 2 targets" in page.partition(f'id="id_{ROW}-also_error"')[2][:200]
    assert '<ul class="read-back"><li>Shield</li></ul>' in page
    assert not Post.objects.exists()
