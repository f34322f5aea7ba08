"""The directory that holds one install's database and secret key."""

import os
import secrets
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def prepare_data_directory(chosen: str) -> Path:
    path = Path(chosen).expanduser() if chosen else user_data_path("roundkeeper", appauthor=False)
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    # One that was there already may be open to all, and may serve others. So it is left as it is,
    # and what holds secrets is closed.
    for folder in (path / "files", path / "cache"):
        folder.mkdir(mode=0o700, exist_ok=True)
        _close_to_others(folder)
    _close_to_others(path / "secret_key")
    return path.resolve()


def prepare_database_file(path: Path) -> None:
    """SQLite would make it readable by all. It gives the files beside it the database's mode."""
    # One that can't be made is reported when the database is opened.
    with suppress(OSError):
        path.touch(mode=0o600, exist_ok=False)
    for suffix in ("", "-wal", "-shm", "-journal"):
        _close_to_others(Path(f"{path}{suffix}"))


def _close_to_others(path: Path) -> None:
    try:
        mode = path.stat().st_mode
        if os.name == "posix" and mode & 0o077:
            path.chmod(mode & 0o700)
    except FileNotFoundError:
        pass
    except OSError as error:
        warnings.warn(f"Other users may be able to read {path}: {error.strerror}", stacklevel=1)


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
