"""Just enough of a mail server, on loopback."""

import email
import email.policy
import threading
from socketserver import StreamRequestHandler, ThreadingTCPServer

USUAL_ANSWERS = {
    "EHLO": "250-hello\r\n250 AUTH PLAIN",
    "AUTH": "235 welcome",
    "DATA": "354 go on",
    "QUIT": "221 bye",
}


class MailMock(ThreadingTCPServer):
    """`answers` replaces its answer to a command, or under "." to a letter's content."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.port = self.server_address[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.letters, self.answers = [], {}
        # While it hangs, it falls silent in the middle of each letter.
        self.hangs, self.was_called = False, False
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class Handler(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            command = line[:4].decode().upper()
            if command == "RCPT" and self.server.hangs:
                self.server.was_called = True
                continue
            self.answer(command)
            if command == "DATA":
                self.take_letter()

    def take_letter(self):
        content = b"".join(iter(self.rfile.readline, b".\r\n"))
        if "." not in self.server.answers:
            letter = email.message_from_bytes(content, policy=email.policy.default)
            self.server.letters.append(letter)
        self.answer(".")

    def answer(self, command):
        words = (USUAL_ANSWERS | self.server.answers).get(command, "250 ok")
        self.wfile.write(f"{words}\r\n".encode())
