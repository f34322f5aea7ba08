"""Someone at a browser, over real HTTP."""

from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from tests.factories import PASSWORD

CSRF_TOKEN = "c" * 32
PASS = {"steps": "firstrow", "firstrow-use": "pass"}


class Visitor:
    def __init__(self, port):
        self.port, self.cookies = port, SimpleCookie({"csrftoken": CSRF_TOKEN})

    def request(self, path, form=None, headers=None):
        """A POST if there is a form. The response has its body in `text`."""
        headers = {
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"].value,
            **(headers or {}),
        }
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            body = urlencode(form) if isinstance(form, dict) else form
            connection.request("GET" if form is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        finally:
            connection.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def upload(self, path, content):
        form = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("upload", content)})
        return self.request(path, form, {"Content-Type": MULTIPART_CONTENT})

    def sign_in(self, member):
        form = {"login": member.user.username, "password": PASSWORD}
        response = self.request(reverse("account_login"), form)
        assert response.status == 302, response.text
        return self

    def post(self, duel, fighter, prose, *, round_number=1, version=0):
        form = {"prose": prose, "round": round_number, "version": version, "do": "send"}
        form |= PASS
        return self.request(reverse("action_write", args=[duel.scene_key, fighter.key]), form)

    def close(self, duel, round_number=1):
        return self.request(reverse("round_close", args=[duel.scene_key, round_number]), {})

    def publish(self, duel, round_number=1):
        """From a desk that was drawn just now."""
        version = duel.scene.rounds.get(number=round_number).version
        path = reverse("desk_publish", args=[duel.scene_key, round_number, 1])
        return self.request(path, {"version": version, "manuscript_version": 0})
