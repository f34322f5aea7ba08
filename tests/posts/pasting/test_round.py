from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps.posts.pasting.cards import LEFT_OUT
from apps.resolution.services.closing import reopen_round
from tests.posts.composer.forms import values_in
from tests.threads import boards

ADA = ("Ada", "<p>Ada casts <b>Bolt</b> at Bo.</p>")
BO = ("Bo", "<p>Bo raises a Shield.</p>")


def uses(duel):
    posts = duel.round.posts.all()
    return {post.speaker: [step.use for step in post.declared.steps] for post in posts}


def test_a_round_is_posted_on_one_confirmation_and_only_once(duel, form):
    form.paste(ADA, BO)
    assert "Signatures are left out." in form.text
    assert uses(duel) == {}

    fields = values_in(form.reply)
    replies = [form.client.post(f"{form.url}confirm/", fields) for _twice in range(2)]

    assert [reply.status_code for reply in replies] == [302, 302]
    assert uses(duel) == {"Ada": [duel.bolt.key], "Bo": [duel.shield.key]}
    post = duel.round.posts.get(fighter=duel.ada)
    assert (post.prose, post.version) == ("Ada casts [b]Bolt[/b] at Bo.", 1)
    assert post.source_url.endswith("#p101")
    assert form.load().cards == []


def test_a_saved_page_is_read(duel, form):
    saved = boards.thread(boards.phpbb, [ADA, BO]).encode()
    form.send(page=SimpleUploadedFile("thread.html", saved))
    assert form.choices == [duel.ada.key, duel.bo.key]


def test_a_refusal_gives_the_pasted_text_back(form):
    form.send(pasted="Kept words", page=SimpleUploadedFile("a.png", bytes(range(256))))
    assert "not a web page" in form.text
    assert "Kept words" in form.text


def test_authors_are_asked_for_once_and_remembered(duel, form):
    stranger, reader = ("raven87", BO[1]), ("a_reader", "<p>Bravo!</p>")
    assert "Choose a fighter for each post" in form.paste(ADA, stranger, reader).press("send").text
    form.choose(1, duel.bo.key).choose(2, LEFT_OUT).press("send")
    assert uses(duel)["Bo"] == [duel.shield.key]
    duel.publish()

    form.paste(ADA, stranger, reader, stranger, reader, ADA)

    assert "2 posts are here already" in form.text
    assert form.choices == [LEFT_OUT, duel.bo.key, LEFT_OUT, duel.ada.key]


def test_actions_that_the_master_has_not_seen_are_not_posted(duel, form):
    form.paste(("raven87", BO[1]))
    assert "Check them" in form.press("send", **{form.cards[0].choice_name: duel.bo.key}).text
    assert uses(duel) == {}


def test_one_post_without_actions_holds_them_all_back(duel, form):
    assert "the post for Bo needs mending" in form.paste(ADA, ("Bo", "Hm.")).press("send").text
    assert uses(duel) == {}
    form.press_on(1, "pass").press("send")
    assert uses(duel) == {"Ada": [duel.bolt.key], "Bo": []}


def test_corrections_outlive_another_card_a_reload_and_a_second_paste(duel, form):
    form.paste(ADA, BO).press_on(0, "open")
    [row] = values_in(form.reply)["steps"]
    form.press_on(1, "open", prose="Mended.", **{f"{row}-use": duel.shield.key})

    form.load().paste(ADA, BO).press("send")

    assert uses(duel) == {"Ada": [duel.shield.key], "Bo": [duel.shield.key]}
    assert duel.round.posts.get(fighter=duel.ada).prose == "Mended."


def test_a_round_that_closes_meanwhile_loses_nothing(duel, form):
    form.paste(ADA, BO)
    duel.close()
    assert "The round is closed" in form.press("send").text
    reopen_round(duel.scene, duel.master, round_number=1)
    form.load().press("send")
    assert len(uses(duel)) == 2


def test_posts_for_a_published_round_go_to_the_next_only_when_asked(duel, form):
    form.paste(ADA, BO)
    duel.publish()
    assert "Use it for round 2" in form.press("send").text
    assert uses(duel) == {}
    form.press("rebase").press("send")
    assert len(uses(duel)) == 2


def test_a_players_own_post_is_replaced_only_when_asked_and_keeps_its_note(duel, form):
    duel.post(duel.ada, private_note="Mine")
    hidden = '<div class="quote-box hide-box"><blockquote>Secret</blockquote></div>'
    form.paste(("Ada", ADA[1] + hidden), BO)
    assert form.choices == [LEFT_OUT, duel.bo.key]
    duel.post(duel.bo, prose="Meanwhile.")

    assert "Meanwhile." in form.choose(0, duel.ada.key).press("send").text
    assert uses(duel) == {"Ada": [], "Bo": []}

    form.press_on(1, "rebase").press("send")
    post = duel.round.posts.get(fighter=duel.ada)
    assert (post.private_note, "Secret" in post.prose) == ("Mine\n\nSecret", False)


def test_a_post_edited_on_the_forum_is_offered_again(form):
    form.paste(ADA).press("send")
    assert "changed on the forum" in form.paste(("Ada", "<p>Ada raises a Shield.</p>")).text


def test_a_post_that_was_typed_in_is_skipped(duel, form):
    duel.post(duel.bo, prose="Bo raises a Shield.")
    assert form.paste(ADA, BO).choices == [duel.ada.key]


def test_a_closed_spoiler_is_told_of_and_a_new_copy_takes_over(duel, form):
    closed = '<p>Hm.</p><div class="quote-box spoiler-box"><div>Actions</div></div>'
    assert "A spoiler was closed" in form.paste(("Ada", closed)).text
    form.paste(("Ada", "<p>Hm.</p>" + boards.spoiler("Actions", "Bolt → Bo"))).press("send")
    assert uses(duel) == {"Ada": [duel.bolt.key]}


def test_a_wrong_split_is_mended_by_hand(duel, form):
    form.send(pasted="Ada casts Bolt at Bo. Bo raises a Shield.").press_on(0, "open")
    form.press_on(
        0, "split", prose="=== Ada\nAda casts Bolt\n===\nat Bo.\n=== Bo\nBo raises a Shield."
    )
    assert form.choices == [duel.ada.key, "", duel.bo.key]
    form.press_on(1, "join").press("send")
    assert uses(duel) == {"Ada": [duel.bolt.key], "Bo": [duel.shield.key]}


def test_a_composers_paste_comes_back_as_bbcode(duel, client_of):
    html = SimpleUploadedFile("copied.html", b"<p><i>Hm.</i>[icon]a.png[/icon]</p>")
    url = reverse("paste_passage", args=[duel.scene_key])
    reply = client_of(duel.ada.controller).post(url, {"pasted": "Hm.", "copied": html}).json()
    assert reply["text"] == "[i]Hm.[/i]"
    assert "Mask tags" in reply["notices"][0]


def test_a_broken_rule_is_posted_only_if_the_master_insists(duel, form):
    form.paste(("Ada", "1) Bolt → Bo<br>2) Bolt → Bo<br>3) Bolt → Bo"), BO)
    assert "Send anyway" in form.press("send").text
    assert uses(duel) == {}
    form.press("send_anyway")
    assert [post.is_flagged for post in duel.round.posts.all()] == [True, False]


def test_two_posts_for_one_fighter_are_refused(duel, form):
    assert "Two posts are for Ada" in form.paste(ADA, BO).choose(1, duel.ada.key).press("send").text


def test_the_desk_tells_of_pasted_posts_until_they_are_entered_or_left_out(duel, form):
    def is_told():
        return "not entered yet" in form.client.get(reverse("desk", args=[duel.scene_key])).text

    assert not is_told()
    form.paste(ADA)
    assert is_told()
    form.choose(0, LEFT_OUT)
    assert not is_told()
    form.choose(0, duel.ada.key).press("send")
    assert list(uses(duel)) == ["Ada"]
    assert not is_told()


def test_a_fault_names_its_action(duel, form):
    form.paste(("Ada", "<p>1) Bolt → Bo x20</p>"))

    [candidate] = form.reply.context["composer"].candidates
    assert candidate.problems[0].startswith("Bolt at Bo · Not enough concentration")
