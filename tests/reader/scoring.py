"""How well posts with known declarations are read. Run it as a module to see every miss."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from apps.reader.cli import answer

FITTED = Path(__file__).parent / "posts"
# These measure the reader only for as long as no rule is fitted to them.
UNSEEN = FITTED / "unseen"


@dataclass
class Score:
    wanted: int = 0
    filled: int = 0
    right: int = 0

    @property
    def found(self):
        return self.right / self.wanted

    @property
    def wrong(self):
        return 1 - self.right / self.filled


def marked_posts(folder):
    """Each post's name, the items that it declares, and those that were read."""
    for file in sorted(folder.glob("*.yaml")):
        fight = yaml.safe_load(file.read_text(encoding="utf-8"))
        for post in fight.pop("posts"):
            read = answer(json.dumps(fight | {"actor": post["actor"], "text": post["text"]}))
            side = fight["fighters"][post["actor"]]["side"]
            foes = [key for key, each in fight["fighters"].items() if each["side"] != side]
            only_foe = foes[0] if len(foes) == 1 else None
            both = (Counter(items(each, only_foe)) for each in (post["right"], read["declaration"]))
            yield f"{file.stem} {post['id']}", *both


def score(folder):
    total = Score()
    for _name, wanted, filled in marked_posts(folder):
        total.wanted += wanted.total()
        total.filled += filled.total()
        total.right += (wanted & filled).total()
    return total


def items(declaration, only_foe):
    yield from map(_step, declaration.get("steps", []))
    for response in declaration.get("responses", []):
        when = response["when"]
        # With one foe, "anyone" and "whoever set it off" can only be that foe.
        by = when.get("by", only_foe)
        steps = [_step(step, by) for step in response["steps"]]
        yield when["event"], by, when.get("ability"), when.get("metres"), *steps
    if "movement" in declaration:
        # The posts' labels give no pace.
        yield tuple(sorted(pair for pair in declaration["movement"].items() if pair[0] != "pace"))
    yield from declaration.get("invest", {}).items()
    if declaration.get("alert"):
        yield "alert"


def _step(step, provoker=None):
    fields = {key: value for key, value in step.items() if key != "metres"}
    if provoker and fields.get("target") == "trigger":
        fields["target"] = provoker
    return tuple(sorted(fields.items()))


if __name__ == "__main__":
    for title, folder in {"Fitted": FITTED, "Unseen": UNSEEN}.items():
        print(f"{title}: {score(folder)}")
        for name, wanted, filled in marked_posts(folder):
            if wanted != filled:
                print(f"  {name}: missing {list(wanted - filled)}, wrong {list(filled - wanted)}")
