"""A response that the form offers is one that can fire."""

from apps.scenes.services.roster import pull_edits
from tests.posts.composer.forms import OTHER_ROW, action_url, one_action, values_in

THEN = "cccccccc"


def respond(duel, client, **trigger):
    """Draw the default response, change its trigger, and post. Gives the stored response."""
    url = action_url(duel, duel.ada)
    form = one_action(duel, duel.bolt.key) | {"responses": [OTHER_ROW], "do": "save"}
    form |= {f"{OTHER_ROW}-steps": [THEN], f"{THEN}-use": duel.bolt.key}
    form = values_in(client.post(url, form))
    assert (form[f"{OTHER_ROW}-target"], form[f"{THEN}-target"]) == (["self"], ["trigger"])
    form |= {f"{OTHER_ROW}-{name}": value for name, value in trigger.items()}
    form = values_in(client.post(url, form | {"do": "save"}))
    client.post(url, form | {"do": "send_anyway"})
    return duel.round.posts.get().declaration["responses"][0]


def test_if_i_miss_fires_and_aims_at_the_opponent(duel, ada):
    response = respond(duel, ada, by="self", event="miss")
    assert response["when"] == {"event": "miss", "by": duel.ada.key}
    assert response["steps"][0]["target"] == duel.bo.key

    opening = duel.round.opening
    opening[duel.bo.key]["stats"] = {"evasion": 99}
    duel.scene.rounds.update(opening=opening)

    assert "response_fired" in [event["code"] for event in duel.publish().outcome["events"]]


def test_an_ability_that_is_aimed_at_nobody_has_no_target(duel, ada):
    duel.shield.spec["range"] = 0
    duel.shield.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    response = respond(duel, ada, event="use", ability=duel.shield.key)
    assert response["when"] == {"event": "use", "ability": duel.shield.key}
