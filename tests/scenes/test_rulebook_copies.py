from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.home.deleting import delete_campaign
from apps.scenes.models import Round, RuleBookCopy
from apps.scenes.services.roster import pull_edits
from tests.fights import make_duel


def patience_of(duel):
    return [each.book.rules.patience for each in duel.scene.rounds.order_by("number")]


def test_rounds_share_a_book_until_it_is_edited(duel):
    duel.publish()
    assert RuleBookCopy.objects.count() == 1

    duel.bolt.spec["damage"] = 7
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=2)
    duel.publish()

    books = [each.book for each in duel.scene.rounds.order_by("number")]
    assert [each.abilities[duel.bolt.key].spec.damage for each in books] == [4, 7, 7]
    assert books[1] is books[2]
    assert RuleBookCopy.objects.count() == 2


def test_a_change_to_one_rounds_rulebook_reaches_no_other(duel):
    duel.publish()
    round_ = duel.round
    round_.rulebook["rules"]["patience"] = 5
    assert round_.book.rules.patience == 5
    assert patience_of(duel) == [10, 10]

    round_.save(update_fields=["seed"])
    assert patience_of(duel) == [10, 10]
    round_.save(update_fields=["rulebook"])
    assert patience_of(duel) == [10, 5]


def test_the_rulebook_is_written_wherever_a_column_can_be(duel):
    def book(patience):
        stored = duel.round.rulebook
        return stored | {"rules": stored["rules"] | {"patience": patience}}

    first, scene = duel.round, duel.scene
    scene.rounds.create(number=2, rulebook=book(2))
    Round.objects.bulk_create([Round(scene=scene, number=3, rulebook=book(3))])
    Round(scene=scene, number=4, book=scene.rounds.get(number=3).book).save()
    assert first.rulebook["rules"].get("patience") is None
    assert scene.rounds.filter(number=1).update(rulebook=book(1)) == 1

    assert patience_of(duel) == [1, 2, 3, 3]
    first.refresh_from_db()
    assert first.rulebook == book(1)


def test_deleting_a_campaign_takes_its_books_and_no_others(duel):
    other = make_duel()
    other.scene.rounds.update(rulebook=duel.round.rulebook)

    delete_campaign(duel.campaign)

    assert set(RuleBookCopy.objects.values_list("campaign", flat=True)) == {other.campaign.pk}
    assert duel.bolt.key in other.round.rulebook_copy.content["abilities"]


def test_a_page_loads_no_book_that_has_been_read_before(duel, client_of):
    duel.publish()
    client, url = client_of(duel.master), duel.scene.get_absolute_url()
    client.get(url)

    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200

    assert not any("scenes_rulebookcopy" in each["sql"] for each in queries)
