"""Ending a duel, and fighting it again."""

from django.urls import reverse

from apps.campaigns.rulebook import book_of
from apps.resolution.models import Ruling
from apps.resolution.services.publishing import correct, manuscript_of
from apps.scenes.ledger.differences import KEPT
from apps.scenes.ledger.present import present_state
from apps.scenes.services import roster
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, start_fight
from tests.factories import SceneFactory
from tests.fights import Duel
from tests.forms import forms_in


def rematch(duel, **entrance):
    scene = SceneFactory(campaign=duel.campaign)
    entrants = [
        Entrant(duel.ada.character, "red", (0, 0)),
        Entrant(duel.bo.character, "blue", (10, 0), **entrance),
    ]
    start_fight(scene, duel.master, entrants)
    fighters = scene.fighters.filter(character__keeper=None)
    return Duel(duel.campaign, duel.master, duel.bolt, duel.shield, scene.key, *fighters)


def hit_bo(duel):
    """For 4. Gives the step."""
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    duel.publish()
    return step


def adjust_bo(duel, **change):
    roster.adjust_fighter(duel.bo, duel.master, change, round_number=duel.round.number)


def end(duel, kept=KEPT, **more):
    end_fight(duel.scene, duel.master, kept=kept, **more)


def bo(duel):
    character = duel.campaign.characters.get(name="Bo")
    return present_state(character, book_of(duel.campaign))


def correct_damage(duel, step, damage):
    round_ = duel.scene.rounds.get(number=duel.round.number - 1)
    ruling = {"scope": "steps", "subject": step["id"], "key": "damage", "value": damage}
    Ruling.objects.create(round=round_, made_by=duel.master, **ruling)
    written = manuscript_of(round_).version
    correct(round_, duel.master, "Oops", version=round_.version, manuscript_version=written)


def ending_page(duel, client):
    """Opens it, and gives a function that sends it with these fields changed."""
    client.force_login(duel.master.user)
    url = reverse("fight_end", args=[duel.scene_key])
    [form] = [each for each in forms_in(client.get(url)) if "summary" in each.values]

    def save(changes):
        values = {name: each for name, each in (form.values | changes).items() if each is not None}
        assert client.post(url, values).status_code == 302

    return save
