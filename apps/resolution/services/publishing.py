"""Making a result official. Only a master's request ever gets here."""

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.resolution.announcements import announce_correction, announce_result
from apps.resolution.composing import compose_result
from apps.resolution.manuscripts import manuscript_of, outdated_wordings, settle_hidden_text
from apps.resolution.models import Manuscript
from apps.resolution.playing import play_round
from apps.resolution.services.dice import roll_narration
from apps.resolution.services.flagging import check_posts_again
from apps.resolution.services.locking import check_correctable
from apps.scenes.models import ChangeKind, Result, Round, RoundState, Whisper
from apps.scenes.openings import covert_in, latest_result, rebuild_opening
from apps.scenes.services.company import follow_result
from apps.scenes.services.fights import end_fight
from apps.scenes.services.keeping import keep_again
from apps.scenes.services.locking import changing, record_change, round_in_play
from apps.scenes.services.rounds import open_next_round
from apps.scenes.victory import likely_winner
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited


def publish(
    round_: Round,
    by: Member,
    *,
    version: int,
    manuscript_version: int,
    narration: str | None = None,
    ends_fight: bool = False,
) -> Result:
    """Store the result, lock the posts and open the next round, all or nothing.

    The versions are those that the master's page was drawn from, and `narration` is the saved
    text that it shows. Publishing a published round changes nothing and gives its result, so a
    double click applies damage once.
    """
    manuscript = manuscript_of(round_)
    result = compose_result(play_round(round_), manuscript)
    with changing(round_.scene, by=by) as scene:
        locked = scene.rounds.get(pk=round_.pk)
        if published := latest_result(locked):
            return published
        if round_in_play(scene).is_open:
            raise RefusedError(_("Close the round before publishing it."))
        _check_unchanged(locked, round_.version, version)
        _check_manuscript(manuscript, manuscript_version, narration)
        _check_wordings(manuscript, result)
        _store(result, locked, by, manuscript)
        locked.posts.filter(is_sent_back=True).update(is_sent_back=False)
        record_change(locked, ChangeKind.PUBLISHED, by)
        # Also at the end: its opening is the last word on the fighters, and a fight can resume.
        next_round = open_next_round(scene)
        follow_result(next_round, result)
        if ends_fight:
            end_fight(scene, by, winner=likely_winner(Viewer(by, scene)))
        else:
            _name_next_up(result, next_round)
        announce_result(result, by)
        return result


def correct(
    round_: Round,
    by: Member,
    reason: str,
    *,
    version: int,
    manuscript_version: int,
    narration: str | None = None,
) -> Result:
    """Publish the next version of the latest result, and start the open round from that."""
    manuscript = manuscript_of(round_)
    result = compose_result(play_round(round_), manuscript)
    result.correction_reason = reason
    with changing(round_.scene, by=by) as scene:
        locked = scene.rounds.get(pk=round_.pk)
        if was_published_from(locked, version) and (repeated := latest_result(locked)):
            return repeated
        open_round = check_correctable(scene, locked)
        _check_unchanged(locked, round_.version, version)
        _check_manuscript(manuscript, manuscript_version, narration)
        _check_wordings(manuscript, result)
        superseded = latest_result(locked)
        _store(result, locked, by, manuscript)
        record_change(locked, ChangeKind.PUBLISHED, by)
        rebuild_opening(open_round)
        follow_result(open_round, result, superseded)
        keep_again(scene, by)
        record_change(open_round, ChangeKind.CORRECTED, by)
        _name_next_up(result, open_round)
        announce_correction(result, by)
    check_posts_again(open_round)
    return result


def was_published_from(round_: Round, version: int) -> bool:
    """Whether publishing is the very next thing that happened to that version of the round."""
    return round_.changes.filter(version=version + 1, kind=ChangeKind.PUBLISHED).exists()


def _check_unchanged(locked: Round, played: int, seen: int) -> None:
    """The round was played outside the lock, so that version has to match too."""
    if not locked.version == played == seen:
        raise StaleError(_("The round has changed since this page was loaded."))


def _check_manuscript(composed: Manuscript, seen: int, narration: str | None) -> None:
    stored = manuscript_of(composed.round)
    has_same_lines = stored.version == composed.version == seen
    has_same_text = stored.narration == composed.narration and narration in (None, stored.narration)
    if not (has_same_lines and has_same_text):
        raise StaleError(_("The result post was edited elsewhere since this page was loaded."))


def _check_wordings(manuscript: Manuscript, result: Result) -> None:
    if outdated_wordings(manuscript, {line.key: line.text for line in result.lines}):
        raise RefusedError(
            _("The facts of a line that you reworded have changed. Keep or drop your wording.")
        )


def _store(result: Result, round_: Round, by: Member, manuscript: Manuscript) -> None:
    result.round, result.published_by = round_, by
    roll_narration(result, manuscript, by)
    result.save()
    settle_hidden_text(manuscript, by)
    # Not every column: an answer to a question may have been saved meanwhile.
    Manuscript.objects.update_or_create(
        round=round_, defaults={"narration": manuscript.narration, "whispers": manuscript.whispers}
    )
    # A name may have been handed to a member since the addition was written for it.
    members = {
        each.key: each.handed_to_id or each.pk for each in round_.scene.campaign.members.all()
    }
    Whisper.objects.bulk_create(
        Whisper(result=result, recipient_id=members[key], text=whisper.text)
        for whisper in manuscript.additions
        for key in whisper.to
        if key in members
    )
    round_.state = RoundState.PUBLISHED
    round_.covert = covert_after(round_, result)
    round_.save(update_fields=["state", "covert"])


def covert_after(round_: Round, result: Result) -> list[str]:
    """Who stays secret in a played round: those covert at both its ends, or gone unseen."""
    throughout = set(covert_in(round_.states)) & set(covert_in(result.states))
    return sorted(throughout | (set(round_.covert) - set(round_.opening)))


def _name_next_up(result: Result, next_round: Round) -> None:
    fighters = awaited(next_round, next_round.scene.fighters.all(), posted=())
    # Nothing else in the result would tell that these were covert when it was published.
    came_unseen = set(next_round.covert) - result.states.keys()
    result.next_up = [fighter.key for fighter in fighters if fighter.key not in came_unseen]
    result.save(update_fields=["next_up"])
