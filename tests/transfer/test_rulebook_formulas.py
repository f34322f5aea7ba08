from django.urls import reverse

from apps.engine import limits
from tests.factories import AbilityFactory, MasterFactory
from tests.transfer.sending import as_upload


def test_an_imported_ability_brings_its_damage_type_and_reads_this_campaigns_stats(db, client_of):
    giver, taker = MasterFactory(), MasterFactory()
    theirs, ours = (each.campaign.stats.create(name="Luck").key for each in (giver, taker))
    giver.campaign.options = {"damage_types": {"fate": {"resistance": theirs}}, "min_length": 4}
    giver.campaign.save()
    spec = {"kind": "attack", "damage": f"1d4 + @{theirs}", "damage_type": "fate"}
    AbilityFactory(campaign=giver.campaign, spec=spec)
    shared = client_of(giver).get(reverse("rulebook_export", args=[giver.campaign.key])).json()
    client, url = client_of(taker), reverse("rulebook_import", args=[taker.campaign.key])

    preview = client.post(url, {"file": as_upload(shared)})
    client.post(url, {"previewed": preview.context["previewed"]})

    assert "Options that these entries need" in preview.text
    assert "fate (resistance: Luck)" in preview.text
    taker.campaign.refresh_from_db()
    assert taker.campaign.options == {"damage_types": {"fate": {"resistance": ours}}}
    assert taker.campaign.abilities.get().spec == spec | {"damage": f"1d4 + @{ours}"}


def test_a_book_whose_damage_types_dont_fit_beside_the_campaigns_is_refused(db, client_of):
    giver, taker = MasterFactory(), MasterFactory()
    for master in (giver, taker):
        types = {f"{master.pk} {number}": {} for number in range(limits.MAX_STATS)}
        master.campaign.options = {"damage_types": types}
        master.campaign.save()
    shared = client_of(giver).get(reverse("rulebook_export", args=[giver.campaign.key])).json()
    url = reverse("rulebook_import", args=[taker.campaign.key])

    answer = client_of(taker).post(url, {"file": as_upload(shared)})

    assert "would have more than 100 types of damage" in answer.text
