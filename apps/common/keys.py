"""The ids that stand in addresses and round documents, in place of database keys."""

import base64
import secrets

KEY_LENGTH = 12


def new_key() -> str:
    return key_from(secrets.token_bytes(16))


def key_from(digest: bytes) -> str:
    return base64.b32encode(digest).decode("ascii").lower()[:KEY_LENGTH]


def new_token() -> str:
    """A secret that is enough, by itself, to be let in."""
    return secrets.token_urlsafe(24)
