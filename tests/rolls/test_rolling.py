import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps import markup
from apps.common.errors import RefusedError
from apps.posts.models import Post
from apps.posts.services.actions import Posting, post_action
from apps.posts.services.content import Content
from apps.posts.services.declaring import accept
from apps.posts.services.pasting import Pasted, post_pasted
from apps.posts.services.stories import bring_back_story, delete_story
from apps.resolution.services.publishing import correct, manuscript_of
from apps.resolution.services.writing import save_narration
from apps.rolls.references import reference_to
from tests.rolls.table import Table

TAG = "[dice=Perception]1d20+5[/dice]"


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('[DICE="Ear"] 1d20 + 5 [/Dice]', [("1d20 + 5", "Ear", False)]),
        ("[roll]2к6[/roll][gmroll=Lie]d%[/gmroll]", [("2к6", "", False), ("d%", "Lie", True)]),
        ("[hide][dice]d6[/dice][/hide][dice]d8[/dice]", [("d6", "", True), ("d8", "", False)]),
        (f"[quote=Bo][quote]a[/quote]{TAG}[/quote][dice]d4[/dice]", [("d4", "", False)]),
        (f"[code]{TAG}[/code][noparse]{TAG}[/noparse][code]{TAG}", []),
        ("[dice]1d20 and [roll] on", []),
    ],
)
def test_which_tags_are_rolled(source, found):
    assert [tag[2:] for tag in markup.dice_tags(source)] == found


def test_a_tag_becomes_a_roll_that_reads_the_speakers_stats(table):
    post = table.duel.post(table.duel.ada, prose="I look. [dice=Eye]2d20kh1 + accuracy[/dice]")

    [roll] = table.rolls
    [seen] = table.seen(post, table.bo).rolls
    assert post.prose == f"I look. {reference_to(roll.number)}"
    assert seen.total == max(face.value for face in seen.throws[0].faces) + 3
    assert seen.readings == (("accuracy", 3),)
    assert f'<span class="roll">Eye: {roll.total}</span>' in table.page(table.bo, "scene")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[dice]1d20 + charm[/dice]", "charm"),
        ("[dice]7[/dice]", "no dice"),
        ("[dice]101d6[/dice]", "100"),
        ("[dice]d6 + target.evasion[/dice]", "speaker’s own"),
        ("[dice]d6 + accuracy[/dice]", "can’t read stats"),
        (f"[dice={'x' * 81}]d6[/dice]", "at most 80"),
        (TAG * 30, "at most 30"),
    ],
    ids=range(7),
)
def test_a_bad_tag_refuses_the_post_and_rolls_nothing(table, text, reason):
    with pytest.raises(RefusedError, match=reason):
        table.say(TAG + text, by=table.master)

    assert table.rolls == []
    assert not Post.objects.exists()


def test_sending_twice_rolls_once(table):
    duel = table.duel
    for _ in range(2):
        said = table.say(TAG, key="a" * 12)
        post_action(duel.ada, table.ada, Content(TAG, declaration={}), round_number=1)
        table.roll_now(key="b" * 12, slot="chat")
    for _ in range(2):
        table.edit(said, f"{said.prose} [dice]d6[/dice]")

    assert [roll.formula for roll in table.rolls] == ["1d20+5", "1d20+5", "1d20", "d6"]


def test_a_roll_outlives_edits_and_deletion(table):
    post = table.say(TAG)
    [roll] = table.rolls

    post = table.edit(post, f"Never mind. [hide]{post.prose}[/hide]")
    assert "taken out of the text" in table.page(table.bo, "chat")
    post = table.edit(post, f"Again! {TAG}")
    assert post.prose == f"Again! {reference_to(roll.number)}"

    delete_story(post, table.ada, version=post.version)
    [left] = table.seen(post, table.bo).rolls
    assert (left.total, left.label) == (roll.total, "")
    assert "its post was deleted" in table.page(table.bo, "rolls")
    bring_back_story(post, table.ada, version=post.version)
    assert table.rolls == [roll]


def test_a_post_takes_in_every_roll_made_for_it(table):
    first, best, in_talk = table.roll_now(), table.roll_now(), table.roll_now(slot="chat")
    assert table.page(table.bo, "rolls").count("not posted") == 3

    with pytest.raises(RefusedError, match="another kind of post"):
        table.duel.post(table.duel.ada, prose=reference_to(in_talk.number))
    post = table.duel.post(table.duel.ada, prose=reference_to(best.number))

    shown = [(roll.number, roll.is_in_text) for roll in table.seen(post, table.bo).rolls]
    assert shown == [(first.number, False), (best.number, True)]


def test_nobody_rolls_for_another(table):
    for slot in (table.duel.bo.key, "narration", "story", "edit:nothing"):
        with pytest.raises(RefusedError):
            table.roll_now(slot=slot)

    assert table.rolls == []


def test_typed_text_never_passes_for_a_roll(table):
    real = table.say(TAG)
    waiting = table.roll_now(slot="chat")
    forged = f'{real.prose} {reference_to(waiting.number)} <span class="roll">20</span> ⟦🎲 20⟧'

    seen = table.seen(table.say(forged, by=table.bo), table.ada)
    doubled = table.seen(table.edit(real, real.prose * 2), table.bo)

    assert seen.rolls == []
    assert "<span" not in seen.prose_html
    assert "⟦" not in seen.prose_with_rolls
    assert doubled.prose_html.count('class="roll"') == 1


def test_a_label_stays_text(table):
    post = table.say('[dice=<img src="x">]d6[/dice]')

    assert "<img" not in table.seen(post, table.bo).prose_html
    assert '<img src="x"' not in table.page(table.bo, "rolls")


def test_tags_stored_earlier_stay_text(table):
    post = table.say("Old.")
    Post.objects.update(prose=TAG)

    post = table.edit(post, f"{TAG} Mended. [dice]d6[/dice]")

    assert post.prose.startswith(TAG)
    assert [roll.formula for roll in table.rolls] == ["d6"]


def test_tags_from_the_forum_are_never_rolled(table):
    duel, master = table.duel, table.master
    verdict = accept(duel.viewer(master), duel.round, duel.ada, {})
    pasted = [Pasted("ada87", Posting(verdict, Content(TAG)))]
    post_pasted(duel.scene, master, pasted, round_number=1, draft=None)
    linked = Content(TAG, declaration={}, source_url="https://example.org/1")
    post_action(duel.bo, master, linked, round_number=1)
    duel.post(duel.ada, prose=f"{TAG} Mended.")

    passage = table.client(table.ada).post(table.url("paste_passage"), {"pasted": TAG}).json()
    said = table.say(passage["text"])

    assert table.rolls == []
    assert TAG in said.prose_html
    assert "not rolled" in passage["notices"][-1]


def test_a_narration_rolls_as_it_is_published_and_a_correction_keeps_the_roll(table):
    duel = table.duel
    save_narration(duel.round, f"The roof groans. {TAG}", known=[])
    assert table.rolls == []

    played = duel.publish().round
    stamp = manuscript_of(played).narration_stamp
    save_narration(played, f"The roof falls. {TAG}", known=[stamp])
    played = duel.scene.rounds.get(number=1)
    result = correct(played, table.master, "A slip.", version=played.version, manuscript_version=0)

    [roll] = table.rolls
    assert result.narration == f"The roof falls. {reference_to(roll.number)}"
    assert f"Perception: {roll.total}</span>" in table.page(table.bo, "scene")
    assert f"⟦🎲 Perception: {roll.total}⟧" in table.page(table.bo, "copy_result", 1, forum="text")


@pytest.mark.parametrize("kind", ["bbcode", "markdown", "html", "json"])
def test_downloads_have_each_die(table, kind):
    table.duel.post(table.duel.ada, prose=f"[spoiler]{TAG}")
    table.roll_now(label="Unposted")
    table.duel.publish()

    roll, _unposted = table.rolls
    download = table.page(table.bo, "fight_download", format=kind).replace("\\", "")
    assert f"Perception: 1d20+5 → ({roll.total - 5}) = {roll.total}" in download
    assert "not posted: ⟦🎲 Unposted" in download


def test_only_a_scene_with_rolls_asks_for_them(table):
    def queries_for_rolls():
        with CaptureQueriesContext(connection) as queries:
            table.page(table.bo, "scene")
        return sum('FROM "rolls_roll"' in query["sql"] for query in queries)

    table.duel.post(table.duel.ada)
    assert queries_for_rolls() == 0

    table.duel.post(table.duel.bo, prose=TAG * 3)
    table.duel.publish()
    table.duel.post(table.duel.bo, prose=TAG)
    # For each of the two rounds, and for the tab that leads to the record.
    assert queries_for_rolls() == 3


@pytest.mark.django_db
def test_a_fight_in_words_rolls_too():
    table = Table("words")

    table.duel.post(table.duel.ada, prose=TAG)

    assert f"Perception: {table.rolls[0].total}" in table.page(table.master, "desk")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"formula": ""}, "Type the dice first"),
        ({"formula": "1d20 +"}, "can’t be rolled"),
        ({"formula": "1d20" + " + 1" * 300}, "can’t be rolled"),
        ({"label": "x" * 81}, "at most 80"),
        ({"slot": "edit:a:b"}, "nothing was rolled"),
    ],
    ids=range(5),
)
def test_rolling_now_names_what_is_wrong_and_rolls_nothing(table, fields, cause):
    form = {"formula": "1d20", "slot": "chat"} | fields

    answer = table.client(table.ada).post(table.url("roll_now"), form)

    assert (answer.status_code, table.rolls) == (400, [])
    assert cause in answer.text
