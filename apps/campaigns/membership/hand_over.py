"""Handing a name without an account to a member, with everything that it wrote and owns."""

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError


@transaction.atomic
def hand_over(name: Member, heir: Member) -> None:
    campaign = lock_campaign(name.campaign_id)
    name.refresh_from_db()
    if name.handed_to_id == heir.pk:
        return
    if name.user_id or name.handed_to_id:
        raise RefusedError(_("That name already belongs to someone."))
    if not campaign.members.writers().exclude(user=None).contains(heir):
        raise RefusedError(_("Choose a player or a master who has an account."))
    # A writer locks the scene and then its rows, and the same order here avoids a deadlock.
    list(campaign.scenes.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    # Posts, fighters and the rest live in the apps above, so they are found, not listed.
    # Hidden relations include the tables behind many-to-many fields.
    for relation in Member._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            _move_rows(relation, name, heir)
    name.is_active, name.handed_to = False, heir
    name.save(update_fields=["is_active", "handed_to"])


def _move_rows(relation: ManyToOneRel, name: Member, heir: Member) -> None:
    """A row that would clash with one of the heir's stays with the name: nothing is deleted."""
    column = relation.field.name
    rows = relation.field.model._base_manager.filter(**{column: name})

    def move(**which: object) -> bool:
        try:
            with transaction.atomic():
                rows.filter(**which).update(**{column: heir})
        except IntegrityError:
            return False
        return True

    if not move():
        for pk in rows.values_list("pk", flat=True):
            move(pk=pk)
