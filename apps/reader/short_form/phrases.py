"""The short form's own words, in English, Russian and Italian. Any of them may be mixed.

They are written as a `Vocabulary`'s cues are. Each includes the thread's wording, and
tests/reader/test_short_form.py fails if a translation is changed to words that aren't here.
"""

from enum import Enum

_A = "a, ad, al, allo, alla, all, ai"
_SU = "su, sul, sullo, sulla, sull, su di"
_DA = "da, dal, dallo, dalla, dall"


class Phrase(Enum):
    HEADING = (
        "action, actions, my actions, declaration, summary, ooc",
        "заявка, действия, действие, итог, итого, офф, оффтоп",
        "azione, azioni, dichiarazione, riassunto, riepilogo, off",
    )
    PASS = (
        "does nothing this round, do nothing, nothing, pass",
        "в этом ходу ничего не делает, ничего не дела*, ничего, пас, пропуск*, пропуск* ход*",
        "in questo round non fa nulla, non fa nulla, nulla, niente, passo il turno",
    )
    AND = "and, then, and then", "и, затем, потом", "e, ed, poi, e poi"
    ARTICLE = "the, a, an", "бойц(а|у)", "il, lo, la, l, un, una"

    # Who.
    I = "i", "я", "io"  # noqa: E741
    ME = "me, myself, self", "меня, мне, себ(я|е)", "me, mi, me stess(o|a), se stess(o|a)"
    FOE = (
        "opponent, enemy, foe, anyone, someone",
        "противник*, враг*, кто то, кто нибудь",
        "avversario, nemico, qualcuno",
    )
    ANYONE = "anyone, anybody", "кто угодно, кого угодно, любого", "chiunque"
    TRIGGER = (
        "whoever set it off, attacker, them",
        "тот кто вызвал ответ, атакующ*, атаковавш*, нападающ*",
        "chi l ha innescata, attaccante, aggressore",
    )

    # Actions.
    AT = "at, on, to, vs, against, target", "в, во, на, по, против, цель", f"contro, {_SU}, {_A}"
    CASTS = (
        "cast, casts, use, uses",
        "каст(ую|ует)?, примен(яю|яет), использ(ую|ует), колду(ю|ет)",
        "lanci(o|a), us(o|a)",
    )
    POINT = "point, the point", "точк(а|у|е)", "punto, il punto"
    NEAR = "near", "около, возле, возле ориентира", "vicino a, nei pressi di"
    OTHER = "free form action, other", "произвольное действие, другое", "azione descritta, altro"
    WAIT = "wait*", "ожидание, жд(у|ет|ать), пауза", "attesa, attesa di, aspett*, attend*"
    DEFEND = "defend*, defen(c|s)e", "защита, защища*", "difesa, difend*, mi difendo"
    CHARGE = (
        "preparation turn, arcane focus, charg(e|es|ing), prepar*, focus*",
        "ход подготовки, магическая фокусировка, накопление заряда, (под)?готов*, фокус*, заря*",
        "turno di preparazione, focus arcano, caric(a|o), prepar*",
    )
    ABANDON = "abandon, abandon the charge", "сброс, сброс заряда", "rinuncia, rinuncia alla carica"
    FALLBACK = (
        "if the target is down, if down, else, otherwise",
        "если цель без сознания, иначе",
        "se il bersaglio e ko, altrimenti",
    )
    UNNOTICED = (
        "claimed to be unnoticeable, unnotice*",
        "заявлено как незаметное, незаметно",
        "si dichiara impercettibile, impercettibile",
    )
    SPEND = "spend*, for", "трачу, трата, потратить, за, на", "spend(o|e|endo), spesa, per"
    ONLY_AGAINST = "only against, against, vs", "только против, против, от", "solo contro, contro"

    # Moving.
    GO = (
        "mov(e|es|ing|ement), go, goes",
        "движение, двига*, ид(у|ет), перемещение",
        "movimento, mi muovo, vado, va",
    )
    STEP = "step, steps", "короткое перемещение, шаг, шага(ю|ет)", "spostamento breve, passo"
    WALK = "walk, walks", "ходьба, пешком", "spostamento, cammin*"
    RUN = "run, runs", "бег, бег(у|ом), бежит", "corsa, corr(o|e)"
    TOWARD = "toward, towards, to", "к, ко, в, на, навстречу", f"verso, {_A}"
    AWAY = "away from, from", "прочь от, от", f"lontano ({_DA.replace(', ', '|')}), {_DA}"
    BACK = (
        "back, backs, away, retreat*",
        "назад, прочь, отступ*, отхо(жу|д|дит)",
        "indietro, arretr*, indietreggi*, (mi|si) allontan(o|a)",
    )
    FORWARD = (
        "forward, closer, approach*, advanc*",
        "вперед, сближ*, подхожу",
        "avanti, avanz*, (mi|si) avvicin(o|a)",
    )
    KEEP = (
        "keep*, distance, keep* distance",
        "дистанция, держ*, держ* дистанцию",
        "rest(a|o) a, distanza, mantengo",
    )
    DIRECTION = "in the direction, direction", "в направлении, направление", "in direzione"
    EAST = "east", "восток", "est"
    NORTH_EAST = "north east, northeast", "северо восток", "nord est"
    NORTH = "north", "север", "nord"
    NORTH_WEST = "north west, northwest", "северо запад", "nord ovest"
    WEST = "west", "запад", "ovest"
    SOUTH_WEST = "south west, southwest", "юго запад", "sud ovest"
    SOUTH = "south", "юг", "sud"
    SOUTH_EAST = "south east, southeast", "юго восток", "sud est"
    FAST = "fast, fast pace, quickly", "быстрый темп, быстро", "andatura veloce, veloce*"
    CAREFUL = "careful*, careful pace", "осторожный темп, осторожно", "andatura cauta, caut*"
    FLYING = "flying", "по воздуху, летя", "in volo, volando"
    SWIMMING = "swimming", "вплавь", "a nuoto, nuotando"

    # Amounts.
    UP_TO = "up to, at most, by", "до, на, не больше", "fino a, di, per, al massimo"
    METRES = "m, metre*, meter*", "м, метр*", "mt, metr(o|i)"
    FEET = "ft, feet, foot", "фт, фут*", "pied(e|i)"
    SECONDS = "s, sec*", "с, сек*", "second(o|i)"
    TIMES = "time, times", "раз, раза", "volt(a|e)"
    X = "x", "х", "per"

    # Responses.
    IF = "if, when", "если, когда", "se, quando"
    THEN = "then", "то, тогда", "allora"
    ATTACKS = (
        "attack, attacks, attacked, am attacked, i m attacked",
        "атак*, напад*",
        "attacc*, (vengo|sono) attaccat(o|a)",
    )
    HITS = "hit, hits", "попад*", "colpisc*, colpit(o|a)"
    MISSES = "miss, misses, missed", "промах*, промаж*", "manc*"
    PASSIVE = "i am, i m", "по мне, в меня", "vengo, sono"
    USES = (
        "use, uses, cast, casts",
        "примен*, примен* способность, использ*",
        "us(a|o|ano), lanci(a|o|ano)",
    )
    WITHIN = (
        "within, (is|am|comes|gets) within, closer than",
        "не дальше, ближе, подойд* (ближе|на)",
        "entro, (e|arriva) entro, si avvicina a",
    )
    INSTEAD = (
        "instead, instead of the plan",
        "вместо плана",
        "al posto del piano, invece del piano",
    )
    PRIORITY = "priority", "приоритет", "priorita"

    # Points and stances.
    INVESTED = "points invested, invest*, points", "вложены очки, очки, вклад*", "punti investiti"
    INTO = (
        "in, into, to, (point|points) (in|into)",
        "в, к, очк* (в|на|к)",
        f"punt(o|i) (in|a), {_A}",
    )
    ON_GUARD = "on guard, alert", "настороже, начеку", "in guardia, allerta"
    CONCEALS = (
        "conceal*, conceal* intent",
        "скрыва*, скрыва* намерение",
        "dissimul*, dissimul* le intenzioni",
    )

    @property
    def spellings(self) -> str:
        return ", ".join(self.value)
