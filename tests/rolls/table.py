"""A duel in which people write, roll and read through the real services and pages."""

from django.test import Client
from django.urls import reverse

from apps.common.keys import new_key
from apps.posts.dice.ahead import roll_ahead
from apps.posts.services.content import Content
from apps.posts.services.stories import edit_story, post_chat
from apps.posts.sight import see_post
from apps.rolls.throwing import Wish
from tests.fights import make_duel


class Table:
    def __init__(self, system="timeline", **scene_settings):
        self.duel = duel = make_duel(system, **scene_settings)
        self.ada, self.bo, self.master = duel.ada.controller, duel.bo.controller, duel.master

    @property
    def rolls(self):
        return list(self.duel.scene.rolls.all())

    def say(self, prose, by=None, key=None):
        return post_chat(self.duel.scene, by or self.ada, Content(prose), key=key or new_key())

    def edit(self, post, prose):
        return edit_story(post, post.author, Content(prose), version=post.version)

    def roll_now(self, formula="1d20", label="", *, slot=None, by=None, key=None, is_secret=False):
        wish = Wish(formula, label, is_secret)
        place = {"slot": slot or self.duel.ada.key, "speaker": "", "key": key or new_key()}
        return roll_ahead(self.duel.scene, by or self.ada, wish, **place)

    def seen(self, post, member):
        post.refresh_from_db()
        return see_post(self.duel.viewer(member), post, post.round)

    def client(self, member):
        client = Client()
        client.force_login(member.user)
        return client

    def url(self, name, *arguments):
        return reverse(name, args=[self.duel.scene_key, *arguments])

    def page(self, member, name, *arguments, **query):
        response = self.client(member).get(self.url(name, *arguments), query)
        assert response.status_code == 200
        return response.text
