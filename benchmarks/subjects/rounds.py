"""What the fighters declare: each moves, attacks the one opposite, and shields itself."""

from collections.abc import Sequence

from apps.common.types import Json
from apps.engine.document.round import FORMAT
from apps.posts.composer.declaration.menu import SELF

CONDITIONS: dict[str, Json] = {"shielded": {"blocks": True}}
ABILITIES: dict[str, Json] = {
    "bolt": {"kind": "attack", "cost": 1, "time": 0.5, "flight_speed": 20, "damage": 4},
    "shield": {"cost": 1, "time": 0.25, "applies": [{"condition": "shielded", "rounds": 1}]},
}
# Health enough for any number of rounds.
STATS = {"max_health": 1000, "accuracy": 3, "evasion": 3}


def side(seat: int) -> str:
    return ("red", "blue")[seat % 2]


def place(seat: int, round_number: int = 0) -> tuple[int, int]:
    """Two ranks face each other, and step to and fro."""
    return 10 * (seat % 2), 3 * (seat // 2) + 4 * (round_number % 2)


def declaration(keys: Sequence[str], seat: int, attacks: int, round_number: int) -> Json:
    own, opposite = keys[seat], keys[seat ^ 1]
    response = {
        "id": f"{own}-response",
        "when": {"event": "attack", "target": own},
        "steps": [{"id": f"{own}-shield", "use": "shield"}],
    }
    return {
        "steps": [{"id": f"{own}-{n}", "use": "bolt", "target": opposite} for n in range(attacks)],
        "movement": {"to": list(place(seat, round_number))},
        "responses": [response],
    }


def composer_form(keys: Sequence[str], seat: int, round_number: int) -> dict[str, str]:
    """The declaration with one attack, as the composer sends it."""
    x, y = place(seat, round_number)
    return {
        "do": "send",
        "round": str(round_number),
        "version": "0",
        "tab": "tab",
        "steps": "onattack",
        "onattack-use": "bolt",
        "onattack-target": keys[seat ^ 1],
        "sections": "move",
        "move-way": "to",
        "move-pace": "normal",
        "move-x": str(x),
        "move-y": str(y),
        "responses": "response",
        "response-event": "attack",
        "response-target": SELF,
        "response-steps": "onshield",
        "onshield-use": "shield",
    }


def busy_round(fighters: int) -> Json:
    keys = [f"fighter{seat}" for seat in range(fighters)]
    return {
        "format": FORMAT,
        "rules": {"system": "timeline"},
        "abilities": ABILITIES,
        "conditions": CONDITIONS,
        "fighters": {
            key: {
                "side": side(seat),
                "at": list(place(seat)),
                "stats": STATS | {"accuracy": 2 + seat % 3},
            }
            for seat, key in enumerate(keys)
        },
        "declarations": {key: declaration(keys, seat, 3, 1) for seat, key in enumerate(keys)},
    }
