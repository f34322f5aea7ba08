"""What a user would type or press in each form, beyond what its page fills in."""

import json
import re
from datetime import timedelta

from django.urls import resolve
from django.utils import timezone

from apps.resolution.manuscripts import manuscript_of
from apps.scenes.models import Round
from tests.factories import PASSWORD
from tests.guards import markers

NEW_PASSWORD = "over the hills and far away"
# By the end of a field's name, wherever such a field is empty.
WORDS = dict.fromkeys(
    ["name", "title", "prose", "narration", "description", "summary", "wording", "text", "note"],
    "Words worth keeping",
) | {
    "reason": "A reason worth keeping",
    "email": "someone@example.org",
    "password": PASSWORD,
    "password1": NEW_PASSWORD,
    "password2": NEW_PASSWORD,
    "webhook": f"https://discord.com/api/webhooks/1234567/{'w' * 40}",
    "token": f"1234567:{'t' * 40}",
    "telegram-target": "@our_game",
}
# The rows of a list need different names, so only the first gets one.
LATER_ROW = re.compile(r"_[1-9]\d*_name$")


def fillings_for(world, sample):
    form = sample.form
    words = {
        name: text
        for name in form.typed
        for ending, text in WORDS.items()
        if name.endswith(ending) and not form.values[name] and not LATER_ROW.search(name)
    }
    if sample.name == "scene_map":
        # Its last row is empty, and a name there would need a point.
        words = {}
    return words | _versions(sample) | _choices(world, sample).get(sample.name, {})


def unseen_forms(world, addresses):
    """What htmx sends, or a button with an address of its own: name, sender, values, typed."""
    in_round = {"round_number": "3"}
    yield "prose_preview", "player", {"prose": ""}, ["prose"]
    yield "keep_typing", "player", {"prose": "Words"}, []
    roll = {"formula": "1d20", "label": "Luck", "slot": "chat", "speaker": "", "once": "1-2-3"}
    yield "roll_now", "player", roll, []
    yield "paste_passage", "player", {"pasted": "Words"}, []
    yield "paste_confirm", "master", _pasted_post(world.fight.ada), ["prose"]
    yield "story_carry_over", "player", {"prose": "", "private_note": ""}, ["prose"]
    yield "scene_read", "player", {"until": timezone.now().isoformat()}, []
    yield "desk_narration", "master", {"narration": "", "known": "", "stamp": ""}, ["narration"]
    yield "desk_preview", "master", {"reader": world.cast["rival"].key}, []
    yield "desk_wording", "master", {"line": "round", "facts": "", "keep": "yes"}, []
    yield "desk_drop_adjustment", "master", {"fighter": world.fight.ada.key}, []
    yield "maps_allow", "master", {"copied_round": "2"}, []
    yield "repeat_orders", "master", {"round": "3"}, []
    yield "fighter_bring_back", "master", in_round, []
    yield "account_reset_password_from_key", "anonymous", {"password1": ""}, []
    for name in addresses:
        if name.endswith(("_retire", "_restore", "character_bring_back", "channel_remove")):
            yield name, "master", {}, []


def _pasted_post(fighter):
    """One card, open, with a pass."""
    card, row = "aaaaaaaa", "bbbbbbbb"
    return {
        "round": "3",
        "paste-cards": card,
        "paste-open": card,
        f"paste-origin-{card}": json.dumps({"author": "ada87", "read_for": fighter.key}),
        f"paste-fighter-{card}": fighter.key,
        "prose": "",
        "steps": row,
        f"{row}-use": "pass",
    }


def _versions(sample):
    """The desk's page adds these to each of its requests."""
    if not sample.is_htmx or sample.name == "prose_preview":
        return {}
    place = resolve(sample.url).kwargs
    round_ = Round.objects.get(scene__key=place["scene_key"], number=place["number"])
    return {"version": round_.version, "manuscript_version": manuscript_of(round_).version}


def _choices(world, sample):
    fight, values = world.fight, sample.form.values
    ada, bo, rival = fight.ada.character.key, fight.bo.character.key, world.cast["rival"].key
    tomorrow = f"{timezone.now() + timedelta(days=1):%Y-%m-%dT%H:%M}"
    attack = {"attack-use": fight.bolt.key, "attack-target": bo} if "sections" in values else {}
    orders = {"fighters": markers.COVERT_KEY, f"{values.get('steps')}-use": fight.shield.key}
    return {
        "account_login": {"login": world.cast["reader"].user.username},
        "account_signup": {"username": "Newcomer"},
        "set_language": {"language": "it"},
        "sample_start": {"sample": "duel"},
        "archive": {"q": "sparks"},
        "campaign_delete": {"name": world.campaign.name},
        "member_hand_over": {"to": rival},
        "character_answer": {"answer": "decline"},
        "channel_add": {"service": next(iter(values), "").split("-")[0]},
        "sheet_import": {"pasted": "Name\tAccuracy\nCy\t4"},
        "paste_round": {"pasted": "=== Ada\nWords worth keeping"},
        "fight_start": {f"{ada}-takes_part": "on", f"{bo}-takes_part": "on", f"{bo}-side": "blue"},
        "deadline": {"action": "move", "when": tomorrow} if "when" in values else {"action": "day"},
        "roster_add": {"character": markers.COVERT_SHEET_KEY},
        "roster_place": {f"places-{fight.ada.key}_x": "2"},
        "roster_order": {"order": " ".join(reversed(world.sealed.round.order))},
        "fighter": {"health": "5"},
        "character_state": {"health": "7"},
        "fight_end": {"reward0-what": "stats:evasion", "reward0-amount": "2"},
        "story_write": attack,
        "action_write": {"do": "send_anyway"},
        "defence_write": {f"{values.get('steps')}-use": "defend"},
        "group_orders": orders,
        "desk_decide": {"decision": "steps/bolt outcome=miss"},
        "desk_length": {"length": "4"},
        "desk_hiding": {"hide": "action:bolt"},
        "desk_whisper": {"to": rival},
    }
