"""The post that turns a story into a fight (C2)."""

from dataclasses import dataclass, replace

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.types import Json
from apps.posts.models import Post
from apps.posts.services.actions import Posting
from apps.posts.services.content import Content, prepare
from apps.posts.services.declaring import accept
from apps.posts.services.round_posts import RoundPosts
from apps.scenes.models import Scene, Side
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from apps.scenes.services.locking import changing
from apps.scenes.viewer import Viewer

OPENING_METRES = 10


@dataclass(frozen=True)
class Attack:
    attacker: Character
    target: Character
    # The step, but for its id and target: fighters have no keys until the fight starts.
    step: Json


def open_with_attack(
    scene: Scene, by: Member, content: Content, attack: Attack, *, key: str
) -> Post:
    """Start the fight, with this post as the attacker's first. Refused if it has started."""
    prepared = prepare(content, scene)
    with changing(scene, by=by) as scene:
        if post := scene.posts.filter(key=key).first():
            return post
        entrants = [
            Entrant(attack.attacker, Side.RED, (0, 0)),
            Entrant(attack.target, Side.BLUE, (OPENING_METRES, 0)),
        ]
        round_ = start_fight(scene, by, entrants)
        round_posts = RoundPosts(round_, by)
        # Their creatures have joined too.
        fighters = {each.character_id: each for each in round_posts.fighters.values()}
        attacker, target = fighters[attack.attacker.pk], fighters[attack.target.pk]
        step = {"id": f"{attacker.key}-opening", **attack.step, "target": target.key}
        declared = {"steps": [step]} if round_.book.system.has("actions") else {}
        verdict = accept(Viewer(by, round_.scene), round_, attacker, declared)
        verdict.enforce()
        opening = replace(prepared, content=Posting(verdict, prepared.content).content)
        return round_posts.create(attacker, opening, key=key, attacks=target.name)
