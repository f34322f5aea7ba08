"""Who fights in each sample, and what has been written when the new master walks in."""

from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import System
from apps.campaigns.starter import EMPTY_BOOK
from apps.home.samples import grounds
from apps.home.samples.parts import Role, Script, ScriptedStep
from apps.scenes.models import Mode, Side


def _stats(health: int, accuracy: int, evasion: int, **others: float) -> dict[str, float]:
    return {"max_health": health, "accuracy": accuracy, "evasion": evasion, **others}


DUEL = Script(
    title=_("Duel on the bridge"),
    blurb=_("Timeline rules: two mages act at once, against the clock."),
    starting_point=System.TIMELINE,
    picture="bridge",
    ground=grounds.BRIDGE,
    prologue=_(
        "Mist lies on the river, and the bridge is too narrow for two. "
        "Neither of them came this far to turn back."
    ),
    roles=[
        Role(
            _("Ada"),
            Side.RED,
            (0, 0),
            _stats(10, 4, 3, reaction=0.4),
            ("bolt", "fireball", "stun", "shield", "heal", "teleport"),
            portrait="ada",
        ),
        Role(
            _("Bo"),
            Side.BLUE,
            (10, 0),
            _stats(10, 3, 4, reaction=0.5),
            ("bolt", "frost", "disarm", "shield", "sword"),
            portrait="bo",
            prose=_("“Last chance,” Bo calls, and doesn’t wait for the answer. Two sparks leap."),
            opens_with=(ScriptedStep("bolt"), ScriptedStep("bolt")),
        ),
    ],
)

ARENA = Script(
    title=_("Trial in the arena"),
    blurb=_("Turns rules, player against player: attack, defend, or prepare something bigger."),
    starting_point=System.TURNS,
    picture="arena",
    ground=grounds.ARENA,
    prologue=_("The gates close and the crowd falls quiet. The judge lets the white cloth drop."),
    roles=[
        Role(
            _("Ada"),
            Side.RED,
            (0, 0),
            _stats(12, 3, 4),
            ("flame", "meteor", "lightning", "take_preparation"),
            portrait="ada",
        ),
        Role(
            _("Bo"),
            Side.BLUE,
            (12, 0),
            _stats(12, 3, 4, armour=1),
            ("bow", "sword", "throw_preparation"),
            portrait="bo",
            prose=_("Bo has an arrow on the string before the cloth has touched the sand."),
            opens_with=(ScriptedStep("bow"),),
        ),
    ],
)

CRYPT = Script(
    title=_("The crypt wakes"),
    blurb=_("Turns rules, against the master’s monsters: one hero, three skeletons."),
    starting_point=System.TURNS,
    mode=Mode.PVE,
    picture="crypt",
    ground=grounds.CRYPT,
    prologue=_("The torch gutters. Somewhere ahead, stone grinds on stone, and three lids slide."),
    roles=[
        Role(
            _("Ada"),
            Side.RED,
            (0, 0),
            _stats(16, 4, 3, armour=1),
            ("sword", "flame", "lightning", "take_preparation"),
            portrait="ada",
        ),
        Role(
            _("Skeleton"),
            Side.BLUE,
            (8, -1.5),
            _stats(3, 3, 2),
            ("sword",),
            portrait="skeleton",
            is_npc=True,
            copies=3,
            prose=_("A dry hand closes on a piece of rubble, and throws."),
            opens_with=(ScriptedStep("throw"),),
        ),
    ],
)

TAVERN = Script(
    title=_("Last orders"),
    blurb=_("In words alone: write what you do, then judge it as the master."),
    starting_point=System.WORDS,
    picture="tavern",
    prologue=_(
        "The fifth king of the evening lands on the table. The fiddler stops, "
        "and the landlord begins to take down the good glasses."
    ),
    roles=[
        Role(_("Ada"), Side.RED, (0, 0), {}, (), portrait="ada"),
        Role(
            _("Bo"),
            Side.BLUE,
            (0, 0),
            {},
            (),
            portrait="bo",
            prose=_("Bo smiles, sweeps the coins into his hat, and kicks the table over."),
            intent=_("reach the door with the winnings"),
        ),
    ],
)

GLADE = Script(
    title=_("Toll in the forest"),
    blurb=_("Four stats: parry a quicker sword, spend mana, and command your wolf."),
    starting_point="four_stats",
    picture="glade",
    ground=grounds.GLADE,
    prologue=_(
        "A pine lies across the road, and it did not fall by itself. "
        "Ada’s wolf smells the toll-keeper before she sees him."
    ),
    roles=[
        Role(
            _("Ada"),
            Side.RED,
            (0, 0),
            {"max_health": 0, "strength": 7, "dexterity": 4, "stamina": 6, "mind": 5},
            ("flame", "surge", "heal"),
            portrait="ada",
            items={"sword": 1, "potion": 1},
            in_hand=("sword",),
        ),
        Role(
            _("Wolf"),
            Side.RED,
            (1, 1.5),
            {"max_health": 0, "strength": 4, "dexterity": 6, "stamina": 1},
            ("bite",),
            portrait="wolf",
            is_creature=True,
        ),
        Role(
            _("Cy"),
            Side.BLUE,
            (4, 0.5),
            {"max_health": 0, "strength": 4, "dexterity": 7, "stamina": 5, "mind": 2},
            (),
            portrait="cy",
            items={"sword": 1, "mail": 1, "flask": 1},
            prose=_("“The road is free. The pine is ten crowns.” Cy bows, draws, and cuts twice."),
            opens_with=(
                ScriptedStep("ready_weapon", aim=None, items=("sword",)),
                ScriptedStep("step", aim="toward"),
                ScriptedStep("double_strike"),
            ),
        ),
    ],
)

MINE = Script(
    title=_("The burning mine"),
    blurb=_(
        "d20: rolled initiative, saves against your fireball, and an imp that hardly feels it."
    ),
    starting_point="d20",
    mode=Mode.PVE,
    picture="mine",
    ground=grounds.MINE,
    prologue=_(
        "The miners left their lamps lit when they ran. "
        "At the end of the rails, something is warming its hands in the ore cart."
    ),
    roles=[
        Role(
            _("Ada"),
            Side.RED,
            (0, 0),
            {"max_health": 24, "might": 1, "agility": 2, "wits": 4},
            ("fireball", "ember", "heal"),
            portrait="ada",
            items={"sword": 1, "buckler": 1, "potion": 2},
            in_hand=("sword", "buckler"),
        ),
        Role(
            _("Goblin"),
            Side.BLUE,
            (7, -2),
            {"max_health": 9, "might": -1, "agility": 2},
            (),
            portrait="goblin",
            is_npc=True,
            copies=2,
            items={"bow": 1, "arrow": 3},
            in_hand=("bow",),
            prose=_("A bowstring creaks behind the pit props."),
            opens_with=(ScriptedStep("bow"),),
        ),
        Role(
            _("Cinder imp"),
            Side.BLUE,
            (8.5, 0.5),
            {"max_health": 12, "agility": 1, "wits": 1, "fire_resistance": 75},
            ("ember",),
            portrait="imp",
            is_npc=True,
            prose=_("The imp picks a coal from between its teeth, and flicks it at the visitor."),
            opens_with=(ScriptedStep("ember"),),
        ),
    ],
)

FERRY = Script(
    title=_("The last ferry"),
    blurb=_("An empty book: say what you try, then give each deed its effect as the master."),
    starting_point=EMPTY_BOOK,
    picture="ferry",
    prologue=_("The ferry has room for one more, and the ferryman has seen this sort of thing."),
    roles=[
        Role(_("Ada"), Side.RED, (0, 0), {}, (), portrait="ada"),
        Role(
            _("Cy"),
            Side.BLUE,
            (2, 0),
            {},
            (),
            portrait="cy",
            prose=_("Cy offers to settle it fairly, and picks up an oar while he says so."),
            opens_with=(ScriptedStep("other", text=_("sweep her off the jetty with an oar")),),
        ),
    ],
)

SCRIPTS = {
    "duel": DUEL,
    "tavern": TAVERN,
    "arena": ARENA,
    "crypt": CRYPT,
    "glade": GLADE,
    "mine": MINE,
    "ferry": FERRY,
}
