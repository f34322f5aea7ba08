"""One marker for each kind of secret, and who may read it."""

MASTER, PLAYER, RIVAL = "master", "player", "rival"


class Marker(str):
    """A text that stands nowhere but in one secret.

    Numbers are above 60, or now and then the seconds of a timestamp would match one.
    """

    def __new__(cls, text, *readers):
        marker = super().__new__(cls, text)
        marker.readers = frozenset(readers)
        return marker


COVERT_NAME = Marker("secret-covert-name", MASTER)
COVERT_KEY = Marker("secretcovert", MASTER)
COVERT_PROSE = Marker("secret-covert-prose", MASTER)
COVERT_ACTION = Marker("secret-covert-action", MASTER)
COVERT_PLACE = Marker("61.37", MASTER)
COVERT_ADJUSTMENT = Marker("secret-covert-adjustment", MASTER)
COVERT_RULING = Marker("secret-covert-ruling", MASTER)
COVERT_SHEET = Marker("secret-covert-sheet", MASTER)
COVERT_SHEET_KEY = Marker("secretsheet2", MASTER)
COVERT_FACE = Marker("covertface22", MASTER)

SEALED_PROSE = Marker("secret-sealed-prose", MASTER, PLAYER)
SEALED_ACTION = Marker("secret-sealed-action", MASTER, PLAYER)
PRIVATE_NOTE = Marker("secret-private-note", MASTER, PLAYER)
SENT_BACK_NOTE = Marker("secret-sent-back", MASTER, PLAYER)
STANDING_DEFAULT = Marker("secret-standing-default", MASTER, PLAYER)
WHISPER = Marker("secret-whisper", MASTER, PLAYER)
REVISION = Marker("secret-revision", MASTER)
DRAFT = Marker("secret-draft", PLAYER)

HIDDEN_IN_POST = Marker("secret-hide-post", MASTER, PLAYER)
HIDDEN_IN_CHAT = Marker("secret-hide-chat", MASTER, PLAYER)
HIDDEN_IN_SHEET = Marker("secret-hide-sheet", MASTER, PLAYER)
HIDDEN_IN_NARRATION = Marker("secret-hide-narration", MASTER)

COVERT_ROLL = Marker("secret-covert-roll", MASTER)
SEALED_ROLL = Marker("secret-sealed-roll", MASTER, PLAYER)
ROLL_FOR_MASTERS = Marker("secret-masters-roll", MASTER, PLAYER)
HIDDEN_ROLL = Marker("secret-hide-roll", MASTER)
UNPUBLISHED_ROLL = Marker("secret-unpublished-roll", MASTER)

HIDDEN_LINE = Marker("secret-hidden-line", MASTER)
REWORDED_LINE = Marker("secret-reworded-line", MASTER)
UNPUBLISHED_NARRATION = Marker("secret-narration", MASTER)
UNPUBLISHED_WHISPER = Marker("secret-unsent-whisper", MASTER)
UNPUBLISHED_RULING = Marker("67.83", MASTER)
UNPUBLISHED_REASON = Marker("secret-ruling-reason", MASTER)
SEED = Marker("secret-seed", MASTER)

STAT = Marker("73.19", MASTER, PLAYER)
HEALTH = Marker("86.41", MASTER, PLAYER)
POOL = Marker("64.29", MASTER, PLAYER)
ITEM_COUNT = Marker("641873", MASTER, PLAYER)
COMPARED_NUMBER = Marker("91.57", MASTER)

PENDING_CHARACTER = Marker("secret-pending-name", MASTER, PLAYER)
PENDING_STAT = Marker("78.23", MASTER, PLAYER)
DECLINED_REASON = Marker("secret-declined", MASTER, PLAYER)
LEDGER_REASON = Marker("secret-ledger", MASTER, PLAYER)

INVITATION_TOKEN = Marker("secret-invitation-token", MASTER)
SHARE_TOKEN = Marker("secret-share-token", MASTER)
CHANNEL_TOKEN = Marker("secret-channel-token-that-nobody-gets-back")
EMAIL = Marker("secret-address@example.org", PLAYER)

MARKERS = [each for each in list(globals().values()) if isinstance(each, Marker)]
