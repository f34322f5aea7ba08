"""Real processes on loopback: Roundkeeper's commands, and Redis."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

MANAGE = Path(__file__).parents[3] / "manage.py"
PATIENCE_SECONDS = 90


def wait_for(condition, what):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < give_up_at, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process(subprocess.Popen):
    def __init__(self, command, log_path, environment):
        self.log_path = log_path
        with log_path.open("w") as log:
            super().__init__(command, stdout=log, stderr=log, env=environment, cwd=log_path.parent)

    @property
    def log(self):
        return self.log_path.read_text()

    def says(self, pattern):
        def look():
            is_running = self.poll() is None
            found = re.search(pattern, self.log)
            assert found or is_running, self.log
            return found

        return wait_for(look, f"{pattern!r} in {self.log_path}")

    @property
    def port(self):
        return int(self.says(r"Roundkeeper is at http://127\.0\.0\.1:(\d+)")[1])

    def outcome(self):
        return self.wait(PATIENCE_SECONDS), self.log

    def stop(self):
        self.kill()
        self.wait()


class Install:
    """Starts processes with one set of settings, and kills them all at the end."""

    def __init__(self, directory, **variables):
        self.directory, self.variables, self.processes = directory, variables, []
        self.redis_port = free_port()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.stop()

    def start(self, *arguments, **variables):
        return self._spawn([sys.executable, MANAGE, *arguments], variables)

    def run(self, *arguments, **variables):
        status, log = self.start(*arguments, **variables).outcome()
        assert status == 0, log
        return log

    def serve(self, *options, **variables):
        return self.start("serve", "--port", "0", *options, **variables)

    def start_redis(self, *more_options):
        """Always on the same port, so that it can come back."""
        self.variables["REDIS_URL"] = f"redis://127.0.0.1:{self.redis_port}/0"
        options = ["--bind", "127.0.0.1", "--port", str(self.redis_port), "--save", ""]
        redis = self._spawn(["redis-server", *options, *more_options], {})
        redis.says("Ready to accept")
        return redis

    def _spawn(self, command, variables):
        log_path = self.directory / f"{len(self.processes)}.log"
        environment = os.environ | self.variables | variables
        # The browser tests set this for their own process, and a real server must not have it.
        environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        self.processes.append(Process(command, log_path, environment))
        return self.processes[-1]
