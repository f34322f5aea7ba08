"""The people with whom every campaign and character view is tried."""

from dataclasses import dataclass

from django.test import Client

from apps.campaigns.models import Campaign, Member, Role
from tests.factories import CampaignFactory, MasterFactory, MemberFactory

MASTERS = {"master"}
WRITERS = MASTERS | {"player", "other_player"}
MEMBERS = WRITERS | {"reader"}
STRANGERS = {"removed", "outsider", "anonymous"}
EVERYONE = MEMBERS | STRANGERS


@dataclass
class Cast:
    campaign: Campaign
    master: Member
    player: Member
    other_player: Member
    reader: Member
    removed: Member
    outsider: Member

    def client(self, role):
        client = Client()
        if role != "anonymous":
            client.force_login(getattr(self, role).user)
        return client

    def assert_turned_away(self, roles, method, url, data=None):
        """They get what they would for a page that doesn't exist."""
        for role in sorted(roles):
            response = getattr(self.client(role), method)(url, data)
            if role == "anonymous":
                assert response["Location"].startswith("/accounts/login/"), url
            else:
                assert response.status_code == 404, (role, url)

    def assert_readable_only_by(self, roles, url, text):
        for role in sorted(roles):
            assert text in self.client(role).get(url).text, (role, url)
        self.assert_turned_away(EVERYONE - roles, "get", url)


def make_cast(**campaign_fields):
    campaign = CampaignFactory(**campaign_fields)
    return Cast(
        campaign,
        master=MasterFactory(campaign=campaign),
        player=MemberFactory(campaign=campaign),
        other_player=MemberFactory(campaign=campaign),
        reader=MemberFactory(campaign=campaign, role=Role.READER),
        removed=MasterFactory(campaign=campaign, is_active=False),
        outsider=MasterFactory(),
    )


def fresh(row):
    return type(row).objects.get(pk=row.pk)
