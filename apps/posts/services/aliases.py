"""Other names that a master teaches the reader while correcting it."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign
from apps.campaigns.services import lock_campaign
from apps.characters.services import lock_character, save_new_version
from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.engine import limits
from apps.scenes.models import Fighter
from apps.scenes.services.locking import changing


def add_fighter_alias(fighter: Fighter, alias: str) -> None:
    """On its sheet too, for later fights."""
    with changing(fighter.scene, privately=True):
        fighter.refresh_from_db(fields=["aliases"])
        fighter.aliases = _with(fighter.aliases, alias)
        fighter.save(update_fields=["aliases"])
        if fighter.character:
            character = lock_character(fighter.character)
            character.aliases = _with(character.aliases, alias)
            save_new_version(character)


@transaction.atomic
def add_ability_alias(campaign: Campaign, key: str, alias: str) -> None:
    """In the rule book, which each round copies as it opens."""
    for ability in lock_campaign(campaign.pk).abilities.filter(key=key):
        ability.aliases = _with(ability.aliases, alias)
        ability.save(update_fields=["aliases"])


def _with(aliases: Sequence[str], alias: str) -> list[str]:
    if fold(alias) in map(fold, aliases):
        return list(aliases)
    if len(aliases) >= limits.MAX_LIST:
        raise RefusedError(_("The list can hold at most %(most)d.") % {"most": limits.MAX_LIST})
    if len(alias) > limits.MAX_ID_LENGTH or not alias.isprintable():
        raise RefusedError(_("These words can’t be a name."))
    return [*aliases, alias]
