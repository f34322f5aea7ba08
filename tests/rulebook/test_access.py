import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.campaigns.rulebook import copy_rulebook
from tests.campaigns.cast import EVERYONE, MASTERS, MEMBERS, fresh
from tests.factories import AbilityFactory, ConditionFactory

READABLE = [("rulebook", "Magic bolt"), ("rules", "a tie is a hit"), ("stats", "Evasion")]
MASTERS_PAGES = [
    (["ability_create"], "A new ability"),
    (["ability_edit", "bolt"], "Magic bolt"),
    (["ability_copy", "bolt"], "Magic bolt (copy)"),
    (["condition_create"], "A new condition"),
    (["condition_edit", "held"], "Held"),
    (["condition_copy", "held"], "Held (copy)"),
    (["stat_create"], "A new stat"),
    (["stat_edit", "evasion"], "usual name"),
    (["options"], "Shortest round"),
    (["sheet_import", "abilities"], "Import abilities"),
    (["sheet_import", "characters"], "Import characters"),
]
SWITCHES = [
    [f"{kind}_{action}", key]
    for kind, key in [("ability", "bolt"), ("condition", "held"), ("stat", "luck")]
    for action in ("retire", "restore")
]


def test_whoever_reads_the_campaign_reads_its_rules_and_only_masters_get_tools(cast, url):
    for name, text in READABLE:
        cast.assert_readable_only_by(MEMBERS, url(name), text)
    cast.campaign.is_public = True
    cast.campaign.save()
    for name, text in READABLE:
        page = cast.client("anonymous").get(url(name)).text
        assert text in page
        assert "Edit" not in page
        assert url("options") not in page


def test_only_masters_open_or_send_the_forms(cast, url):
    cast.campaign.is_public = True
    cast.campaign.save()
    cast.campaign.stats.create(key="luck", name="luck")
    before = copy_rulebook(cast.campaign)

    for address, text in [*MASTERS_PAGES, (["sheet_export", "abilities"], "Magic bolt")]:
        cast.assert_readable_only_by(MASTERS, url(*address), text)
    for address in [*(address for address, _ in MASTERS_PAGES), *SWITCHES]:
        cast.assert_turned_away(EVERYONE - MASTERS, "post", url(*address), {"name": "Mine"})

    assert copy_rulebook(fresh(cast.campaign)) == before


@pytest.mark.parametrize("typed", ["", "\0", "NaN" * 2000])
def test_every_form_explains_nonsense_in_all_its_fields(cast, master, url, fill, typed):
    before = copy_rulebook(cast.campaign)
    for address, _ in MASTERS_PAGES:
        response = master.post(url(*address), dict.fromkeys(fill(url(*address)), typed))

        assert response.status_code == 200, address
        assert "errorlist" in response.text or "note error" in response.text, address
    assert copy_rulebook(fresh(cast.campaign)) == before


def test_what_belongs_to_another_campaign_or_to_nothing_is_not_found(master, url):
    for address in [
        ["ability_edit", AbilityFactory().key],
        ["condition_retire", ConditionFactory().key],
        ["stat_edit", "luck"],
        ["stat_retire", "evasion"],
        ["sheet_import", "members"],
    ]:
        assert master.post(url(*address)).status_code == 404, address


def test_the_list_takes_the_same_queries_at_any_length(
    cast, master, url, django_assert_num_queries
):
    with CaptureQueriesContext(connection) as few:
        master.get(url("rulebook"))
    AbilityFactory.create_batch(10, campaign=cast.campaign)
    ConditionFactory.create_batch(10, campaign=cast.campaign)

    with django_assert_num_queries(len(few)):
        master.get(url("rulebook"))
