"""Just enough of a mail server, on loopback."""

import email
import email.policy
import threading
from socketserver import StreamRequestHandler, ThreadingTCPServer


class MailMock(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"smtp://127.0.0.1:{self.server_address[1]}"
        self.letters = []
        # While it hangs, it takes callers' calls and says nothing.
        self.hangs, self.was_called = False, False
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class Handler(StreamRequestHandler):
    def handle(self):
        is_silent, self.server.was_called = self.server.hangs, True
        if not is_silent:
            self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.strip().upper() == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                content = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.letters.append(
                    email.message_from_bytes(content, policy=email.policy.default)
                )
            self.wfile.write(b"250 ok\r\n")
