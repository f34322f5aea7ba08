"""The directory that holds one install's database and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def prepare_data_directory(chosen: str) -> Path:
    path = Path(chosen).expanduser() if chosen else user_data_path("roundkeeper", appauthor=False)
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path.resolve()


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        _create_secret_key(path)
    return path.read_text(encoding="ascii").strip()


def _create_secret_key(path: Path) -> None:
    # Written aside (with mode 0600) and then linked, so that of several processes
    # starting at once, none reads half a key and all end up with the same one.
    descriptor, aside = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "w", encoding="ascii") as file:
        file.write(secrets.token_urlsafe(50))
    with suppress(FileExistsError):
        os.link(aside, path)
    Path(aside).unlink()
