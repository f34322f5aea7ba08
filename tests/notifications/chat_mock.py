"""Discord and Telegram, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import factory

from apps.notifications.models import Channel
from tests.factories import CampaignFactory

TOKEN = "Not-a-real-token_0123456789abcdefghij"


class ChannelFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Channel

    campaign = factory.SubFactory(CampaignFactory)
    service = "discord"
    target = "123456"
    token = TOKEN


class ChatMock(HTTPServer):
    """It gives each (status, body) or (status, body, headers) in `answers`, and then a 200."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.paths, self.payloads, self.agents = [], [], [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def texts(self):
        return [payload.get("content") or payload["text"] for payload in self.payloads]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        self.server.agents.append(self.headers["User-Agent"])
        length = int(self.headers["Content-Length"])
        self.server.payloads.append(json.loads(self.rfile.read(length)))
        status, body, *headers = self.server.answers.pop(0) if self.server.answers else (200, {})
        if status:
            self.send_response(status)
            self.send_header("Location", f"{self.server.url}/elsewhere")
            for name, value in dict(*headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *details):
        pass
