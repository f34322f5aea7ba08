import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.fights import make_duel
from tests.posts.composer.forms import values_in
from tests.threads import boards


class PastePage:
    """The master's page, as a browser without JavaScript drives it."""

    def __init__(self, duel, client):
        self.client, self.url = client, reverse("paste_round", args=[duel.scene_key])

    def load(self):
        self.reply = self.client.get(self.url)
        return self

    def paste(self, *posts, first=101):
        html = boards.thread(boards.mybb, posts, first)
        return self.send(pasted="text", copied=SimpleUploadedFile("copied.html", html.encode()))

    def send(self, **fields):
        self.reply = self.client.post(self.url, fields, follow=True)
        return self

    def press(self, command, **changes):
        fields = values_in(self.reply) | changes | {"do": command}
        self.reply = self.client.post(f"{self.url}confirm/", fields)
        return self

    def choose(self, place, choice):
        return self.press("save", **{self.cards[place].choice_name: choice})

    def press_on(self, place, order, **changes):
        return self.press(f"card:{self.cards[place].token}:{order}", **changes)

    @property
    def cards(self):
        return self.reply.context["composer"].cards

    @property
    def choices(self):
        return [card.choice for card in self.cards]

    @property
    def text(self):
        return self.reply.text


@pytest.fixture
def duel(db):
    return make_duel()


@pytest.fixture
def form(duel, client_of):
    return PastePage(duel, client_of(duel.master))
