"""Random declarations of all that a composer can say, in a fight with plain or awkward names."""

from random import Random

from apps import reader
from apps.engine.document import Declaration, Step
from apps.posts.composer.reading import reader_ability
from apps.reports.names import DeclaredAttack, Names
from apps.reports.terrain import Landmark, Terrain
from apps.ruleset.book import Book

SPECS = {
    "bolt": {"kind": "attack"},
    "volley": {"kind": "attack", "max_targets": 3},
    "bomb": {"kind": "attack", "radius": 3},
    "surge": {"kind": "attack", "spend": {"pool": "mana"}},
    "heal": {"heal": 2},
    "blink": {"teleports": True},
    "give": {"hands_over": True},
    "parry": {"kind": "defence"},
    "guard": {"kind": "defence", "defence": {"covers": True}},
}
SIDES = {"me": "a", "ally": "a", "foe": "b", "rat1": "b", "rat2": "b"}
OTHERS = list(SIDES)[1:]
ITEMS = ("sword", "potion")
SKILLS = ("accuracy", "evasion", "vigilance", "stealth", "sneaking", "riding", "strength")
ATTACKS = {
    "foe-a": DeclaredAttack("foe", Step(id="foe-a", use="bolt"), 1),
    "foe-b": DeclaredAttack("foe", Step(id="foe-b", use="bolt"), 2),
    "rat1-a": DeclaredAttack("rat1", Step(id="rat1-a", use="bomb")),
}
PLAIN = {
    "en": "Ada Finch|Bram Holt|Victor Crane|Rat 1|Rat 2|Fire Bolt|Volley|Bomb|Surge|Heal|Blink|Give"
    "|Parry|Guard|Sword|Potion of Life|mana|Old gate",
    "it": "Ada Neri|Bruno Galli|Niccolò D'Arco|Ratto 1|Ratto 2|Palla di Fuoco|Raffica|Bomba|Ondata"
    "|Cura|Balzo|Dare|Parata|Copertura|Spada|Pozione di vita|mana|Cancello",
    "ru": "Вера Лунь|Фёдор Ёлкин|Антонин Долохов|Скелет 1|Скелет 2|Огненный шар|Залп|Бомба|Разряд"
    "|Исцеление|Скачок|Передать|Парирование|Прикрыть|Меч|Зелье жизни|мана|Старые ворота",
}
_AWKWARD = (
    'Bo, the Bold|Rat (big)|Rat (small)|Fire; Ice|A → B|«Гром»|Иван "Шрам" Петров|1) First|🔥|007'
    "|Shield|Shield+|Shield of Faith|If Only|Back to Back|Run and Hit|Если бы|К бою|Se e Ma|X-23"
    "|Dr. No|Mk #2|50% off|О’Нил|5 m|Then|North Wind|Удар в спину|Удар|Hit on the Head|李"
)
AWKWARD = _AWKWARD.split("|")
TEXTS = (
    "kick the door",
    "если погаснет свет; 1) беги",
    "say “hi” (twice), then → go",
    "«да» и нет",
)


def fight(random: Random, language: str, system: str, *, awkward: bool):
    """The names that the thread writes with, and the cast that reads them."""
    keys = [*SIDES, *SPECS, *ITEMS, "mana", "gate"]
    written = random.sample(AWKWARD, len(keys)) if awkward else PLAIN[language].split("|")
    name = dict(zip(keys, written, strict=True))
    book = Book.model_validate(
        {
            "rules": {"system": system, "pools": {"mana": {}}},
            "abilities": {key: {"name": name[key], "spec": spec} for key, spec in SPECS.items()},
            "items": {key: {"name": name[key], "spec": {}} for key in ITEMS},
            "conditions": {},
            "stats": {"mana": name["mana"]},
        }
    )
    gate = Landmark(name=name["gate"], at=(3, 7))
    terrain = Terrain(landmarks=(gate,), cell=random.choice([None, 2]))
    names = Names({key: name[key] for key in SIDES}, book, terrain=terrain, attacks=lambda: ATTACKS)
    return names, reader.Cast(
        language=language,
        system=system,
        actor="me",
        fighters={key: reader.Fighter(name[key], side) for key, side in SIDES.items()},
        abilities={key: reader_ability(entry) for key, entry in book.abilities.items()},
        items={key: (name[key],) for key in ITEMS},
        skills={key: (names.stat(key),) for key in SKILLS},
        pools={"mana": (name["mana"],)},
        landmarks={each.name: each.at for each in terrain.landmarks},
        centre_of_cell=terrain.point_named,
        attacks={
            key: reader.Attack(each.attacker, each.step.use, each.number)
            for key, each in ATTACKS.items()
        },
    )


class Declarer:
    def __init__(self, random: Random, system: str):
        self.random, self.has_turns = random, system == "turns"

    def declaration(self) -> Declaration:
        keys = {"steps": self.steps(OTHERS)}
        if not self.has_turns:
            skills = self.some(SKILLS)
            keys |= self.perhaps(
                movement=self.movement(OTHERS),
                invest={skill: self.random.randint(1, 4) for skill in skills},
                alert=True,
                conceal=self.pick("stealth", "sneaking", "both"),
                responses=[self.response(), *[self.response()] * self.pick(0, 1, 3)],
            )
        return Declaration.model_validate(keys)

    def steps(self, fighters):
        return [{"id": "s", **self.step(fighters)} for _ in range(self.pick(0, 1, 2, 3))]

    def step(self, fighters):
        built_in = (
            ["step", "walk", "run", "charge", "defend", "abandon"] if self.has_turns else ["wait"]
        )
        use = self.pick(*SPECS, "other", *built_in)
        target, *rest = self.random.sample(fighters, 3)
        rare = self.perhaps(fallback=rest[0], claims_unnoticed=not self.has_turns)
        answers = self.perhaps(answers=self.some([*ATTACKS, "rat2", "foe"]))
        way = self.pick({"to": self.point()}, {"toward": target}, {"away": target})
        move = way | self.perhaps(metres=self.number(), medium=self.pick("air", "water"))
        details = {
            "bolt": {"target": target, **rare},
            "volley": {"target": target, "also": rest},
            "bomb": self.pick({"target": target}, {"to": self.point()}),
            "surge": {"target": target, "spend": self.number(), **rare},
            "heal": self.perhaps(target=target),
            "blink": {"to": self.point()},
            "give": {"target": target, "items": self.some(ITEMS)},
            "parry": answers,
            "defend": answers,
            "guard": self.perhaps(target=target) | answers,
            "other": {"text": self.pick(*TEXTS), **self.perhaps(target=target)},
            "wait": {"seconds": self.number()},
            "charge": {"for": self.pick("bolt", "bomb")},
            "abandon": {},
        }
        return {"use": use, **details.get(use, move)}

    def movement(self, fighters):
        whom, limit = self.pick(*fighters), self.perhaps(metres=self.number())
        return self.perhaps(pace=self.pick("fast", "careful")) | self.pick(
            {"to": self.point()},
            {"direction": self.pick([1, 0], [-1, 1], [0, -1], [1, -1], [3, -1.5]), **limit},
            {"toward": whom, **limit},
            {"away": whom, **limit},
            {"keep": self.number(), "from": whom},
        )

    def response(self):
        by, target = self.random.sample(list(SIDES), 2)
        who = self.perhaps(by=by, target=target)
        when = self.pick(
            *({"event": event, **who} for event in ("attack", "hit", "miss")),
            {"event": "use", "ability": self.pick(*SPECS), **who},
            {"event": "within", "metres": self.number(), **self.perhaps(by=by)},
            {"event": "other", "text": self.pick(*TEXTS)},
        )
        has_trigger = when["event"] != "other" and when.get("by") != "me"
        fighters = OTHERS + ["trigger"] * has_trigger
        manner = self.perhaps(
            movement=self.movement(fighters), instead=True, priority=self.random.randint(-3, 3)
        )
        return {"id": "r", "when": when, "steps": self.steps(fighters), **manner}

    def pick(self, *choices):
        return self.random.choice(choices)

    def some(self, choices):
        return self.random.sample(choices, self.pick(1, 2))

    def perhaps(self, **keys):
        return {key: value for key, value in keys.items() if self.random.random() < 0.45}

    def number(self):
        return self.pick(1, 2, 12, 0.5, 2.25, 1500)

    def point(self):
        anywhere = [self.pick(0, 3, -4, 2.25, -0.5), self.pick(0, 7, -12, 1.5)]
        return self.pick(anywhere, anywhere, [3, 7], [4, 6.5])


def meaning(declaration: Declaration):
    """Without the ids, which the words don't carry."""
    steps = {"__all__": {"id"}}
    return declaration.model_dump(
        exclude={"steps": steps, "responses": {"__all__": {"id": True, "steps": steps}}},
        exclude_defaults=True,
    )
