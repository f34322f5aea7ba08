"""Drafts. They belong to one writer, so saving one changes nothing in the scene."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.prepared import Parameter, PreparedQuery
from apps.posts.models import Draft
from apps.scenes.models import Scene
from apps.scenes.services.locking import holding

Fields = dict[str, list[str]]

# Room for a post and its note, both too long, so that their writer can cut them down in peace.
MOST_CHARACTERS = 3 * markup.MAX_LENGTH
# One user's, in all the campaigns that they write in.
MOST_DRAFTS = 500

_ALL = Draft.objects.all()
_WRITTEN = Draft.objects.exclude(fields={})
_DRAFTS = PreparedQuery(Draft.objects.filter(scene=Parameter("scene"), member=Parameter("member")))


@dataclass(frozen=True)
class Hold:
    """A form's hold on its draft: the version that it last saw, and the tab that it is in."""

    scene: Scene
    member: Member
    slot: str
    version: int = 0
    tab: str = ""


class DraftConflictError(Exception):
    def __init__(self, rival: Draft) -> None:
        super().__init__()
        self.rival = rival


class DraftRefusedError(RefusedError):
    """It isn't stored, though the form may still be sent."""


class DraftTooLongError(DraftRefusedError):
    def __init__(self) -> None:
        super().__init__(_("This is too long to keep as a draft. Shorten it before you leave."))


class TooManyDraftsError(DraftRefusedError):
    def __init__(self) -> None:
        message = _(
            "You have as many drafts as the server keeps: %(most)d. "
            "Send this before you leave, or discard another draft."
        )
        super().__init__(message % {"most": MOST_DRAFTS})


def drafts_of(scene: Scene, member: Member) -> dict[str, Draft]:
    return {draft.slot: draft for draft in _DRAFTS.fetch(scene=scene.pk, member=member.pk)}


def save_draft(hold: Hold, fields: Fields) -> Draft:
    """Never replaces a text that the form hasn't seen."""
    if _is_too_long(fields):
        raise DraftTooLongError
    if fields and not _has_room(hold):
        raise TooManyDraftsError
    with holding(hold.scene):
        draft, is_new = Draft.objects.select_for_update().get_or_create(
            scene=hold.scene,
            member=hold.member,
            slot=hold.slot,
            defaults={"fields": fields, "tab": hold.tab},
        )
        if is_new or (fields and fields == draft.fields):
            return draft
        if not _may_replace(draft, hold):
            raise DraftConflictError(draft)
        draft.fields, draft.tab = fields, hold.tab
        draft.version += 1
        draft.saved_at = timezone.now()
        draft.save(update_fields=["fields", "tab", "version", "saved_at"])
        return draft


def continue_draft(hold: Hold, fields: Fields) -> bool:
    """The usual case of `save_draft`, in one statement: the form has seen the last version."""
    if _is_too_long(fields):
        return False
    # Only a draft's first words make one more.
    return _replace_seen(hold, fields, _WRITTEN) or (
        _has_room(hold) and _replace_seen(hold, fields)
    )


def clear_draft(hold: Hold) -> Draft:
    """Returns what is left, which may be a text that another tab has written meanwhile."""
    try:
        return save_draft(hold, {})
    except DraftConflictError as conflict:
        return conflict.rival


def clear_sent_draft(hold: Hold) -> None:
    """As `clear_draft`, in one statement where the form has seen the draft's last version."""
    if not _replace_seen(hold, {}):
        clear_draft(hold)


def _replace_seen(hold: Hold, fields: Fields, among: QuerySet[Draft] = _ALL) -> bool:
    seen = among.filter(scene=hold.scene, member=hold.member, slot=hold.slot, version=hold.version)
    changes = {"tab": hold.tab, "version": hold.version + 1, "saved_at": timezone.now()}
    return bool(seen.update(fields=fields, **changes))


def _has_room(hold: Hold) -> bool:
    """A draft that is stored already can always be written on."""
    if _WRITTEN.filter(scene=hold.scene, member=hold.member, slot=hold.slot).exists():
        return True
    # Where the user can no longer write, they can't discard a draft either.
    writing_as = Member.objects.writers().filter(user=hold.member.user_id)
    return _WRITTEN.filter(member__in=writing_as).count() < MOST_DRAFTS


def _is_too_long(fields: Fields) -> bool:
    lengths = (len(name) + len(value) for name, values in fields.items() for value in values)
    return sum(lengths) > MOST_CHARACTERS


def _may_replace(draft: Draft, hold: Hold) -> bool:
    if draft.version == hold.version:
        return True
    if draft.fields:
        # The tab is only catching up with a save whose reply it never got.
        return bool(hold.tab) and hold.tab == draft.tab
    # From the tab that emptied it, this is an autosave that the sending overtook.
    return hold.tab != draft.tab
