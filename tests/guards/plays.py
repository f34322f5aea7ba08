"""The three fights of the guards' world, with the markers planted as they are played."""

from apps.common.keys import new_key
from apps.posts.dice.ahead import roll_ahead
from apps.posts.services.actions import set_standing_default
from apps.posts.services.drafts import Hold, save_draft
from apps.resolution.composing import computed_account
from apps.resolution.decisions import Decision
from apps.resolution.models import Scope
from apps.resolution.playing import play_round
from apps.resolution.services import writing
from apps.resolution.services.closing import send_back
from apps.resolution.services.publishing import correct, manuscript_of
from apps.resolution.services.ruling import decide
from apps.rolls.throwing import Wish
from apps.scenes.services import roster
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, start_fight
from tests.factories import SceneFactory
from tests.fights import Duel
from tests.guards import markers

HIDING = {"shows_stats": False, "shows_health": False, "shows_numbers": False}
POOL, ITEM = "mana", "dart"


def other(text):
    """An action that is nothing but words."""
    return {"id": new_key(), "use": "other", "text": text}


def dice(label, formula="1d20", tag="dice"):
    return f"[{tag}={label}]{formula}[/{tag}]"


def rule(duel, scope, subject, reason="", **values):
    decide(duel.round, duel.master, Decision(scope, subject, values, reason=reason))


def play_fight(duel, lurker):
    roster.pull_edits(duel.scene, duel.master, round_number=1)
    _play_first_round(duel, _lurk(duel, lurker))
    duel.post(duel.ada, prose="Ada waits.")
    duel.publish()
    played = duel.scene.rounds.get(number=2)
    versions = {"version": played.version, "manuscript_version": manuscript_of(played).version}
    correct(played, duel.master, "A slip.", **versions)

    guard = {"id": "guard", "when": {"event": "attack", "by": duel.bo.key}}
    guard["steps"] = [{"id": "guard-step", "use": duel.shield.key}]
    duel.post(duel.ada, prose=markers.REVISION)
    step = duel.bolt_at(duel.bo) | {"id": "bolt"}
    rest = {"responses": [guard], "movement": {"to": [1, 1]}, "invest": {"accuracy": 1}}
    duel.post(duel.ada, step, private_note=markers.PRIVATE_NOTE, **rest)
    _skulk(duel)
    set_standing_default(_fresh(duel, duel.ada), {"steps": [other(markers.STANDING_DEFAULT)]})
    save_draft(Hold(duel.scene, duel.ada.controller, "chat"), {"prose": [markers.DRAFT]})
    duel.scene.rounds.filter(number=3).update(seed=markers.SEED)


def play_sealed(first, lurker):
    duel = _begin(first, title="The ford", is_sealed=True)
    sealed = f"{markers.SEALED_PROSE} {dice(markers.SEALED_ROLL)}"
    _play_first_round(duel, _lurk(duel, lurker))
    duel.post(duel.ada, other(markers.SEALED_ACTION), prose=sealed)
    duel.post(duel.bo, duel.bolt_at(duel.ada) | {"id": "bolt"})
    _skulk(duel)
    duel.close()
    send_back(_fresh(duel, duel.ada), duel.master, markers.SENT_BACK_NOTE, round_number=2)
    damage = float(markers.UNPUBLISHED_RULING)
    rule(duel, Scope.STEPS, "bolt", markers.UNPUBLISHED_REASON, outcome="hit", damage=damage)
    writing.save_narration(duel.round, markers.UNPUBLISHED_NARRATION, known=[])
    wish = Wish("1d20", markers.UNPUBLISHED_ROLL)
    roll_ahead(duel.scene, duel.master, wish, slot="narration", speaker="", key=new_key())
    _whisper(duel, markers.UNPUBLISHED_WHISPER)
    return duel


def play_to_the_end(first, lurker):
    duel = _begin(first, title="The tower", is_sealed=True)
    _play_first_round(duel, _lurk(duel, lurker))
    duel.post(duel.ada, other(markers.SEALED_ACTION), prose=markers.SEALED_PROSE)
    writing.save_narration(duel.round, markers.UNPUBLISHED_NARRATION, known=[])
    end_fight(duel.scene, duel.master, summary="Ada held the tower.", winner="Ada")
    return duel


def play_an_exchange(first):
    duel = _begin(first, title="The yard", posts_in_turn=True)
    duel.post(duel.ada, {"id": "step", "use": "step", "toward": duel.bo.key})
    duel.post(duel.bo, duel.bolt_at(duel.ada))
    return duel


def _begin(first, **settings):
    scene = SceneFactory(campaign=first.campaign, **HIDING, **settings)
    duel = Duel(first.campaign, first.master, first.bolt, first.shield, scene.key)
    ada, bo = (_fresh(first, each).character for each in (first.ada, first.bo))
    start_fight(scene, duel.master, [Entrant(ada, "red", (0, 0)), Entrant(bo, "blue", (4, 0))])
    duel.ada, duel.bo = duel.scene.fighters.all()
    return duel


def _lurk(duel, sheet):
    entrant = Entrant(sheet, "green", (0, 5), is_covert=True)
    roster.add_fighters(duel.scene, duel.master, entrant, key=markers.COVERT_KEY)
    lurker = duel.scene.fighters.get(key=markers.COVERT_KEY)
    place = {"at": [float(markers.COVERT_PLACE), 5]}
    roster.adjust_fighter(
        lurker, duel.master, place, round_number=1, reason=markers.COVERT_ADJUSTMENT
    )
    return lurker


def _skulk(duel):
    lurker = duel.scene.fighters.get(key=markers.COVERT_KEY)
    prose = f"{markers.COVERT_PROSE} {dice(markers.COVERT_ROLL)}"
    duel.post(lurker, other(markers.COVERT_ACTION), prose=prose)


def _play_first_round(duel, lurker):
    _supply(duel)
    shot, answer = duel.bolt_at(duel.bo), duel.bolt_at(duel.ada)
    # The first reads the two numbers that the scene hides.
    rolls = dice("Luck", "1d6 + evasion + health") + dice(markers.ROLL_FOR_MASTERS, tag="gmdice")
    duel.post(duel.ada, shot, prose=f"Words. {rolls}", private_note=markers.PRIVATE_NOTE)
    duel.post(duel.bo, answer)
    _skulk(duel)
    rule(duel, Scope.STEPS, answer["id"], accuracy=float(markers.COMPARED_NUMBER))
    rule(duel, Scope.FIGHTERS, lurker.key, markers.COVERT_RULING, modifiers={"evasion": 1})
    if not duel.scene.is_sealed:
        _rule_and_unsay(duel, duel.ada, markers.HIDDEN_LINE, wording="", is_hidden=True)
        _rule_and_unsay(duel, duel.bo, markers.REWORDED_LINE, wording="Bo flinches.")
    narration = f"Sparks fly. [hide]{markers.HIDDEN_IN_NARRATION} {dice(markers.HIDDEN_ROLL)}"
    writing.save_narration(duel.round, narration, known=[])
    _whisper(duel, markers.WHISPER)
    duel.publish()


def _supply(duel):
    """An adjustment takes Ada's pool and items, another gives them back, and a ruling sets them."""
    full = {"pools": {POOL: float(markers.POOL)}, "items": {ITEM: int(markers.ITEM_COUNT)}}
    for change in ({"pools": {POOL: 0}, "items": {ITEM: 0}}, full):
        roster.adjust_fighter(_fresh(duel, duel.ada), duel.master, change, round_number=1)
    rule(duel, Scope.FIGHTERS, duel.ada.key, **{f"after.{key}": full[key] for key in full})


def _rule_and_unsay(duel, fighter, reason, *, wording, is_hidden=False):
    """A ruling puts its reason into a line of the account, which the master then covers."""
    rule(duel, Scope.FIGHTERS, fighter.key, reason, modifiers={"vigilance": 1})
    [line] = [each for each in computed_account(play_round(duel.round)) if reason in each.text]
    edit = {"wording": wording, "is_hidden": is_hidden, "facts": line.text, "replaces": ""}
    writing.edit_line(duel.round, line.key, **edit)


def _whisper(duel, text):
    writing.save_whisper(
        duel.round, new_key(), to=[duel.ada.controller.key], text=text, replaces=""
    )


def _fresh(duel, fighter):
    return duel.scene.fighters.get(pk=fighter.pk)
