from apps.campaigns.models import Member
from apps.common.prepared import Parameter, PreparedQuery
from tests.factories import MemberFactory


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
