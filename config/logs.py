import logging
import re

# The secrets in links are all 32 characters or longer. A word in lower case alone is a
# function's name in a traceback.
_LONG_WORD = re.compile(r"[\w:%-]{30,}", re.ASCII)
_PLAIN_NAME = re.compile(r"[a-z_:]+")
_PASSWORD_IN_ADDRESS = re.compile(r"(?<=://)[^/\s@]+(?=@)")


class DiscreetFormatter(logging.Formatter):
    """Leaves out whatever looks like a token, wherever in a message or traceback it stands."""

    def format(self, record: logging.LogRecord) -> str:
        text = _PASSWORD_IN_ADDRESS.sub("[hidden]", super().format(record))
        return _LONG_WORD.sub(_unless_secret, text)


def _unless_secret(word: re.Match[str]) -> str:
    return word[0] if _PLAIN_NAME.fullmatch(word[0]) else "[hidden]"
