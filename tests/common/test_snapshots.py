import pytest
from django.db import transaction

from apps.campaigns.models import Campaign
from apps.common.snapshots import WriteInSnapshotError, outside_snapshot, snapshot
from tests.factories import CampaignFactory


def test_a_snapshot_refuses_writes_and_transactions(transactional_db):
    with snapshot():
        with pytest.raises(WriteInSnapshotError):
            Campaign.objects.update(name="Renamed")
        with pytest.raises(WriteInSnapshotError), transaction.atomic():
            CampaignFactory()


def test_a_write_made_outside_is_kept_and_then_seen(transactional_db):
    with snapshot():
        assert not Campaign.objects.exists()
        with outside_snapshot(), transaction.atomic():
            CampaignFactory()
        assert Campaign.objects.exists()
    assert Campaign.objects.exists()
