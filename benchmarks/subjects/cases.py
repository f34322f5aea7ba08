"""Our side of each comparison."""

import re
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import Any
from urllib.parse import urlencode

from django.test import Client
from django.urls import reverse

from apps import engine
from apps.campaigns.models import Member
from apps.common.templatetags.remembering import drawn
from apps.common.types import Json
from apps.posts.composer.kinds.base import typing_url
from apps.posts.models import Draft
from apps.scenes.models import Scene
from benchmarks.players import FORM_TYPE
from benchmarks.prose import POSTS, prose
from benchmarks.subjects.fights import Fight, found_campaign
from benchmarks.subjects.rounds import busy_round, composer_form
from benchmarks.subjects.saga import FINISHED_FIGHTS, OPEN_POSTS, write_saga
from benchmarks.subjects.timing import CASES, Case, showing

HTMX = {"HX-Request": "true"}


def prepare(scale: int) -> None:
    fight = write_saga(scale)
    scene = fight.scene
    client = client_of(fight.fighters[-1].controller)
    pages = {
        "scene": (scene.get_absolute_url(), _check_scene),
        "home": (reverse("home"), showing(scene.title)),
        "archive": (
            reverse("archive", args=[scene.campaign.key]),
            showing(scene.title, FINISHED_FIGHTS),
        ),
    }
    for name, (url, check) in pages.items():
        CASES[name] = Case(partial(client.get, url), check)
    CASES["scene_unseen"] = replace(CASES["scene"], before=drawn.clear)
    CASES["poll"] = _poll(fight, client)
    CASES["post"] = _post(fight, client)
    CASES["autosave"] = _autosave(fight, client)
    CASES["ruling"] = _ruling()
    for fighters in (12, 120):
        CASES[f"engine_{fighters}"] = Case(partial(engine.resolve, busy_round(fighters)), _check)


def client_of(member: Member | None) -> Client:
    assert member
    assert member.user
    client = Client()
    client.force_login(member.user)
    return client


def _check_scene(response: Any) -> None:
    showing('class="declaration"', 15)(response)
    showing('id="result-', 2)(response)
    showing('id="declaration"')(response)


def _check(outcome: Json) -> None:
    assert not outcome["problems"]
    assert len(outcome["steps"]) == 4 * len(outcome["fighters"])


def _poll(fight: Fight, client: Client) -> Case:
    url, query = reverse("scene_poll", args=[fight.scene.key]), {"stamp": ""}

    def catch_up() -> None:
        fight.scene.refresh_from_db(fields=["stamp"])
        query["stamp"] = fight.scene.stamp

    poll = partial(client.get, url, query, headers=HTMX)
    return Case(poll, showing("<", 0, status=204), before=catch_up)


def _post(fight: Fight, client: Client) -> Case:
    """As in real use, a draft has been saved, which the sending has to clear."""
    fighters, round_ = fight.fighters, fight.round
    url = reverse("action_write", args=[fight.scene.key, fighters[-1].key])
    form = composer_form([each.key for each in fighters], len(fighters) - 1, round_.number)
    form["prose"] = prose(POSTS)

    def send(button: str) -> Any:
        return client.post(url, urlencode(form | {"do": button}), FORM_TYPE, headers=HTMX)

    def save_draft() -> None:
        Draft.objects.all().delete()
        send("save")
        form["draft_version"] = "1"

    def undo(response: Any) -> None:
        post = round_.posts.get(fighter=fighters[-1])
        assert set(post.declaration or {}) == {"steps", "movement", "responses"}
        assert response["HX-Redirect"] == post.get_absolute_url()
        post.delete()
        assert round_.posts.count() == OPEN_POSTS

    return Case(partial(send, "send"), undo, before=save_draft)


def _autosave(fight: Fight, client: Client) -> Case:
    """Of the same form as the post's. Its draft goes again, so that the page has none to resume."""
    fighters = fight.fighters
    own = {"scene": fight.scene, "member": fighters[-1].controller, "slot": fighters[-1].key}
    url = typing_url(Scene.objects.get(pk=fight.scene.pk), fighters[-1].key)
    form = composer_form([each.key for each in fighters], len(fighters) - 1, fight.round.number)
    body = urlencode(form | {"prose": prose(POSTS), "draft_version": "1"})

    def begin() -> None:
        Draft.objects.all().delete()
        Draft.objects.create(fields={"prose": [""]}, **own)

    def check(response: Any) -> None:
        assert Draft.objects.get().fields["prose"] == [prose(POSTS)]
        Draft.objects.all().delete()

    return Case(partial(client.post, url, body, FORM_TYPE), check, before=begin)


def _ruling() -> Case:
    """On the engine's busy round. Each ruling reverses the last, so each is stored."""
    master, characters = found_campaign(12)
    fight = Fight.set_by(master, attacks=3).start(characters)
    fight.post()
    fight.close()
    client, url = client_of(master), reverse("desk_decide", args=[fight.scene.key, 1, 1])
    step = f"{fight.fighters[0].key}-0"
    decisions = cycle(f"steps/{step} outcome={outcome}" for outcome in ("hit", "miss"))
    seen = {"version": fight.round.version, "manuscript_version": 0}
    # As a browser does, it says which lines and states it has.
    drawn: dict[str, str] = {}

    def rule() -> Any:
        form = {**seen, "decision": next(decisions), "drawn": " ".join(drawn.values())}
        return client.post(url, form, headers=HTMX)

    def check(response: Any) -> None:
        showing('id="board"')(response)
        drawn.update(re.findall(r'id="([^"]+)" data-digest="(\w+)"', response.text))
        seen["version"] += 1
        assert fight.round.version == seen["version"]

    return Case(rule, check)
