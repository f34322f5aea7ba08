import pytest
from django.utils import translation

from apps.campaigns.descriptions import describe_ability, describe_condition
from apps.campaigns.rulebook import copy_rulebook
from apps.campaigns.starter import install_starter_library
from tests.factories import CampaignFactory
from tests.frozen.files import moved


@pytest.mark.parametrize("language", ["en", "it", "ru"])
def test_the_starter_library_is_described_as_it_was(db, language):
    words = {}
    for system in ("timeline", "turns"):
        campaign = CampaignFactory(system=system, language=language)
        install_starter_library(campaign)
        book = copy_rulebook(campaign)
        kinds = [
            ("ability", campaign.abilities, describe_ability),
            ("condition", campaign.conditions, describe_condition),
        ]
        with translation.override(language):
            for kind, entries, describe in kinds:
                for entry in entries.all():
                    facts = "; ".join(describe(entry.spec, book))
                    words[f"{system} {kind} {entry.key}"] = f"{entry.name}: {facts}"

    assert moved(f"descriptions-{language}", words) == {}
