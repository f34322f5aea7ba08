"""The lists in a declaration form, and the buttons that change them.

A list is one repeated field of tokens, and each row's fields are named after its token. So a row
keeps its values, and its id in the round document, wherever it is moved.
"""

from django.http import QueryDict

from apps.posts.step_ids import TOKEN, new_token

PLAN = "steps"
RESPONSES = "responses"
# The sections that are unfolded, by their prefix.
SECTIONS = "sections"
# The one field that stands for them all where there are no actions.
INTENT = "intent"


def steps_of(response: str) -> str:
    return f"{response}-{PLAN}"


def tokens_in(data: QueryDict, name: str) -> list[str]:
    return list(dict.fromkeys(filter(TOKEN.fullmatch, data.getlist(name))))


def add_row(data: QueryDict, name: str) -> str:
    token = new_token()
    data.appendlist(name, token)
    return token


def trim_responses(data: QueryDict, responses: list[str], room: int) -> bool:
    """Leave the responses so many steps between them. Gives whether any had to go."""
    was_too_long = False
    for response in responses:
        tokens = tokens_in(data, steps_of(response))
        if len(tokens) > room:
            data.setlist(steps_of(response), tokens[:room])
            was_too_long = True
        room = max(0, room - len(tokens))
    return was_too_long


def rearrange(data: QueryDict, command: str) -> str:
    """Obey a button, such as `up:steps:<token>`. Returns the id of what should get the focus."""
    match command.split(":"):
        case ["add", name] if name == RESPONSES:
            response = add_row(data, name)
            add_row(data, steps_of(response))
            return f"id_{response}"
        case ["add", name] if name.endswith(PLAN):
            return f"id_{add_row(data, name)}"
        case ["add", name, use] if name == PLAN:
            empty = (token for token in tokens_in(data, name) if not data.get(f"{token}-use"))
            token = next(empty, "") or add_row(data, name)
            data[f"{token}-use"] = use
            return f"id_{token}"
        case ["unfold", section]:
            data.appendlist(SECTIONS, section)
            return f"id_{section}"
        case ["remove", name, token]:
            data.setlist(name, [each for each in data.getlist(name) if each != token])
            return f"unfold_{token}" if name == SECTIONS else f"add_{name}"
        case [("up" | "down") as way, name, token]:
            _shift(data, name, token, -1 if way == "up" else 1)
            return f"id_{token}"
    return ""


def _shift(data: QueryDict, name: str, token: str, places: int) -> None:
    tokens = tokens_in(data, name)
    if token in tokens:
        place = tokens.index(token)
        tokens.insert(max(place + places, 0), tokens.pop(place))
        data.setlist(name, tokens)
