"""Install Roundkeeper outside the checkout, from a wheel and from git, and see it serve."""

import json
import re
import socket
import stat
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

PROJECT = Path(__file__).resolve().parent.parent
SIGN_IN = {"en": "Sign in", "ru": "Войти", "it": "Accedi"}
SECONDS_TO_START = 90


def uv(*arguments: str | Path) -> None:
    subprocess.run([PROJECT / "scripts" / "uv", "--quiet", *arguments], check=True, cwd=PROJECT)


def install(source: str | Path, folder: Path) -> Path:
    uv("venv", folder / "venv")
    uv("pip", "install", "--python", folder / "venv", source)
    return folder / "venv" / "bin" / "roundkeeper"


def fetch(url: str, language: str = "en") -> bytes:
    request = Request(url, headers={"Accept-Language": language})
    with build_opener(ProxyHandler({})).open(request, timeout=10) as response:
        return response.read()


@contextmanager
def serving(command: Path, folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [command, "serve", "--port", str(port), "--data", folder / "data"]
    with subprocess.Popen(arguments, cwd=folder) as server:
        try:
            wait_until_healthy(f"http://127.0.0.1:{port}", server)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def wait_until_healthy(address: str, server: subprocess.Popen) -> None:
    give_up = time.monotonic() + SECONDS_TO_START
    while server.poll() is None and time.monotonic() < give_up:
        try:
            fetch(f"{address}/healthz")
        except OSError:
            time.sleep(0.2)
        else:
            return
    raise SystemExit("The installed server did not start.")


def served_assets(command: Path, folder: Path) -> list[str]:
    """Check the pages in each language, and give the names of their styles and scripts."""
    with serving(command, folder) as address:
        for language, words in SIGN_IN.items():
            assert words in fetch(f"{address}/accounts/login/", language).decode(), language
        assets = re.findall(r'"(/static/[^"]+)"', fetch(address).decode())
        assert assets
        assert all(fetch(address + asset) for asset in assets)
    assert stat.S_IMODE((folder / "data" / "secret_key").stat().st_mode) == 0o600
    return assets


def check_engine(command: Path, folder: Path) -> None:
    document = json.dumps({"format": 1, "rules": {"system": "timeline"}})
    output = subprocess.check_output([command, "resolve", "-"], input=document.encode(), cwd=folder)
    assert json.loads(output)["length"] == 3


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        uv("build", "--out-dir", scratch)
        [wheel] = Path(scratch).glob("*.whl")
        served = []
        for name, source in {"wheel": wheel, "git": f"git+{PROJECT.as_uri()}"}.items():
            folder = Path(scratch, name)
            command = install(source, folder)
            check_engine(command, folder)
            served.append(served_assets(command, folder))
        # The names carry a hash of the content.
        assert served[0] == served[1], "The wheel and the last commit serve different files."
    print("The wheel and the git install serve the same pages, styles and translations.")


if __name__ == "__main__":
    main()
