from apps.campaigns.models import Campaign, Member
from apps.common.prepared import Parameter, PreparedQuery, PreparedUpdate
from tests.factories import CampaignFactory, MemberFactory


def stored(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_it_gives_what_the_queryset_would_for_each_value(db, django_assert_num_queries):
    members = Member.objects.select_related("campaign", "user").defer("role").order_by("-pk")
    query = PreparedQuery(members.filter(is_active=True, name=Parameter("name")))
    for name in ("O'Hara 100%s", "Ада"):
        MemberFactory(name=name, campaign__options={"guide": 1.5})
        MemberFactory(name=name, user=None)
        MemberFactory(name=name, is_active=False)
        expected = list(members.filter(is_active=True, name=name))

        with django_assert_num_queries(1):
            guest, player = query.fetch(name=name)
            assert [stored(guest), stored(player)] == [*map(stored, expected)]
            assert stored(player.campaign) == stored(expected[1].campaign)
            assert guest.user is None
        assert query.count(name=name) == 2
    assert query.fetch(name=None) == []


def test_an_update_changes_only_the_rows_that_match_each_time(db):
    first, second, third = CampaignFactory.create_batch(3, name="Old")
    one = Campaign.objects.filter(pk=Parameter("pk"))
    rename = PreparedUpdate(one, name=Parameter("name"), options={"min_length": 2})

    assert rename.run(pk=first.pk, name="O'Hara 100%s") == 1
    assert rename.run(pk=second.pk, name="Ада") == 1
    assert rename.run(pk=third.pk + 1, name="Nobody") == 0

    assert list(Campaign.objects.order_by("pk").values_list("name", "options")) == [
        ("O'Hara 100%s", {"min_length": 2}),
        ("Ада", {"min_length": 2}),
        ("Old", {}),
    ]
