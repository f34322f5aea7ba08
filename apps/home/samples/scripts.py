"""Who fights in each sample, and what has been written when the new master walks in."""

from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import System
from apps.home.samples import grounds
from apps.scenes.models import Mode, Side


@dataclass(frozen=True)
class Role:
    """Abilities go by their handles in the starter library."""

    name: StrOrPromise
    side: Side
    at: tuple[float, float]
    stats: dict[str, float]
    abilities: tuple[str, ...]
    # A file in `pictures`, as a script's picture is.
    portrait: str
    is_npc: bool = False
    copies: int = 1
    # A first post that is already sent: its prose, and the abilities used on the first role.
    prose: StrOrPromise = ""
    opens_with: tuple[str, ...] = ()
    intent: StrOrPromise = ""


@dataclass(frozen=True)
class Script:
    title: StrOrPromise
    blurb: StrOrPromise
    system: System
    picture: str
    prologue: StrOrPromise
    # The first is the one that the new master writes for.
    roles: list[Role] = field(default_factory=list)
    mode: Mode = Mode.PVP
    ground: grounds.SampleGround | None = None


def _stats(health: int, accuracy: int, evasion: int, **others: float) -> dict[str, float]:
    return {"max_health": health, "accuracy": accuracy, "evasion": evasion, **others}


DUEL = Script(
    title=_("Duel on the bridge"),
    blurb=_("Timeline rules: two mages act at once, against the clock."),
    system=System.TIMELINE,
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
            opens_with=("bolt", "bolt"),
        ),
    ],
)

ARENA = Script(
    title=_("Trial in the arena"),
    blurb=_("Turns rules, player against player: attack, defend, or prepare something bigger."),
    system=System.TURNS,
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
            opens_with=("bow",),
        ),
    ],
)

CRYPT = Script(
    title=_("The crypt wakes"),
    blurb=_("Turns rules, against the master’s monsters: one hero, three skeletons."),
    system=System.TURNS,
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
            opens_with=("throw",),
        ),
    ],
)

TAVERN = Script(
    title=_("Last orders"),
    blurb=_("In words alone: write what you do, then judge it as the master."),
    system=System.WORDS,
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

SCRIPTS = {"duel": DUEL, "tavern": TAVERN, "arena": ARENA, "crypt": CRYPT}
