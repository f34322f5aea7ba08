from apps.common.background import Lane, run_sweeps
from apps.resolution.models import Manuscript
from apps.resolution.services.publishing import correct, manuscript_of
from tests.fights import make_duel
from tests.notifications.chat_mock import ChannelFactory


def test_a_chat_gets_each_version_once_and_as_a_reader_sees_it(chat, settings):
    settings.BASE_URL, settings.BASE_URL_IS_SET = "https://fights.example.org", True
    duel = make_duel(title="The bridge", shows_health=False, shows_numbers=False)
    ChannelFactory(campaign=duel.campaign)
    lurker = duel.add_npc("SECRET lurker", is_covert=True)
    duel.post(lurker, {"id": "hide", "use": duel.shield.key})
    duel.post(duel.ada, duel.bolt_at(duel.bo), private_note="SECRET note")
    duel.add_npc("Ogre", stats={"max_health": 737})
    whisper = {"to": [duel.ada.controller.key], "text": "SECRET whisper"}
    Manuscript.objects.create(round=duel.round, narration="[i]Sparks[/i] fly.", whispers=[whisper])
    played = duel.publish().round
    assert chat.texts == []

    versions = {"version": played.version, "manuscript_version": manuscript_of(played).version}
    for _ in range(2):
        correct(duel.scene.rounds.get(number=1), duel.master, "A slip", **versions)
    run_sweeps(Lane.CHATS)

    result, correction = chat.texts
    for part in ("The bridge", "*Sparks* fly", "Bolt", f"example.org{played.get_absolute_url()}"):
        assert part in result
    assert "A slip" in correction
    assert "SECRET" not in result + correction
    assert "737" not in result + correction
