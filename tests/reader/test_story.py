"""Posts with no summary. The sentences are model-written and model-labelled."""

import pytest

from tests.reader.casts import read

DEEDS = [
    ("en", "Ada ducks behind the bar and hurls a Fire Bolt at Crane.", "fire foe"),
    ("en", "Without a word I cast Stupefy on the second rat.", "stun rat2"),
    ("en", '"Stupefy!" She levels her wand at Victor.', "stun foe"),
    ("en", "Ada kneels beside Bram and heals him.", "heal ally"),
    ("en", "While Crane raises his Shield, Ada casts Stupefy at him.", "stun foe"),
    ("en", "I throw two Fire Bolts at Crane.", "fire foe; fire foe"),
    ("en", "I send a Fire Bolt at Crane. The Fire Bolt roars. What a Fire Bolt!", "fire foe"),
    ("en", "She doesn't wait for an answer, casting Stupefy at Crane.", "stun foe"),
    ("en", "Dodging Victor's Stupefy, she answers with a Fire Bolt.", "fire foe"),
    ("en", "Ada backs five metres away from Crane, staying on her guard.", "away foe 5; alert"),
    ("en", "Ada sprints toward Bram and throws up a Shield.", "toward ally; shield"),
    ("en", "Crane is wide open. Ada's Fire Bolt streaks toward his chest.", "fire foe"),
    ("it", "Ada alza la bacchetta e scaglia una Palla di Fuoco contro Niccolò.", "fire foe"),
    ("it", "Senza esitare lancio uno Stupeficium sul primo ratto.", "stun rat1"),
    ("it", "Mi avvicino a Bruno e uso Guarigione su di lui.", "toward ally; heal ally"),
    ("it", "Punta la bacchetta verso D'Arco. <Stupeficium!>", "stun foe"),
    ("it", "Mentre Bruno evoca lo Scudo, Ada lancia Stupeficium a Niccolò.", "stun foe"),
    ("it", "Non ci pensa due volte e lancia Stupeficium su Niccolò.", "stun foe"),
    ("ru", "Вера, не раздумывая, бьёт Долохова Экспеллиармусом.", "stun foe"),
    ("ru", "Навожу палочку на Антонина.\n— Экспеллиармус! — кричу я.", "stun foe"),
    ("ru", "Во второго скелета летит огненный шар.", "fire rat2"),
    ("ru", "Уклонившись от Экспеллиармуса, Вера выставила Протего.", "shield"),
    ("ru", "Долохов усмехнулся, и она швырнула в него огненный шар.", "fire foe"),
    ("ru", "Подбегаю к Фёдору и накладываю на него Исцеление.", "toward ally; heal ally"),
    ("ru", "Вера отступила от Долохова на три метра.", "away foe 3"),
    ("ru", "Огненный шар в Долохова, затем Экспеллиармус в скелета 1.", "fire foe; stun rat1"),
    ("ru", "Не успел Долохов моргнуть, как Вера послала в него Экспеллиармус.", "stun foe"),
    ("ru", "Вера швырнула туда, где только что стоял Долохов, Экспеллиармус.", "stun foe"),
    ("ru", "Вера могла убежать, но осталась и выставила Протего.", "shield"),
    ("en", "I don't flinch and cast Stupefy at Crane.", "stun foe"),
    ("it", "Per una volta tace e usa lo Scudo.", "shield"),
    ("ru", "Мои пальцы сплетают Протего.", "shield"),
    ("en", "Ada scrambles back from Crane.", "away foe"),
    ("it", "Arretro da Niccolò e da quella sua dannata Palla di Fuoco.", "away foe"),
]

NOT_DEEDS = [
    ("en", "Ada does not cast Stupefy at Crane."),
    ("en", "She remembered the night she threw a Fire Bolt at Victor."),
    ("en", "[i]I should cast Stupefy at Crane.[/i] She waits."),
    ("en", '"One more step and I throw a Fire Bolt at you, Crane!"'),
    ("en", "[quote=Bram]I cast Stupefy at Crane[/quote]\n> I cast Shield\nAda waits."),
    ("en", "Bram steps up and casts Stupefy at Crane."),
    ("en", "I wait. The old wizard casts Stupefy at Crane."),
    ("en", "Crane's Fire Bolt slams into the wall."),
    ("en", "Ada could cast Stupefy at Crane, but she only smiles."),
    ("en", "Ada waits. [s]She casts Stupefy at Crane.[/s]"),
    ("en", "Ada casts a Fire Bolt at Bram."),
    ("en", "Ada runs to the door."),
    ("en", "[spoiler=Abilities]Stupefy\nShield[/spoiler]"),
    ("en", "[spoiler]HP 10\nKnown spells: Stupefy, Shield[/spoiler]"),
    ("en", '"Shield!" Crane shouts.'),
    ("it", "Avrei potuto lanciare una Palla di Fuoco su Niccolò."),
    ("it", "Ricorda quando lanciò Stupeficium contro Niccolò."),
    ("it", "Niccolò ride e scaglia una Palla di Fuoco."),
    ("it", "«Ti lancio una Palla di Fuoco, Niccolò!»"),
    ("it", "Lo Stupeficium di Niccolò la colpisce al petto."),
    ("ru", "Протего я не ставлю."),
    ("ru", "Вера вспомнила, как бросила огненный шар в Долохова."),
    ("ru", "— Ещё шаг, и получишь Экспеллиармус, Долохов!"),
    ("ru", "Фёдор поднял палочку и послал Экспеллиармус в Долохова."),
    ("ru", "Он выставил Протего."),
    ("ru", "Старый маг выставил Протего."),
    ("ru", "Огненный шар Долохова летит прямо в меня."),
    ("ru", "— Протего! — крикнул Долохов."),
    ("ru", "Вера решила не тратить силы на то, чтобы ставить Протего."),
    ("ru", "[nick]Протего[/nick][status]бью Экспеллиармусом Долохова[/status]"),
    ("ru", "Можно было встать и ударить Долохова Экспеллиармусом."),
    ("ru", "Вера не стала вставать и бить Долохова Экспеллиармусом."),
    ("ru", "Оба готовят огненный шар для Долохова и ставят Протего."),
    ("en", "Ada could turn and cast Stupefy at Crane."),
    ("en", "Crane hits hard. Ada staggers back."),
    ("it", "Potrei voltarmi e lanciare una Palla di Fuoco su Niccolò."),
    ("it", "Ada avrebbe lanciato una Palla di Fuoco su Niccolò, ma tace."),
    ("it", "Se avesse avuto tempo, avrebbe usato lo Scudo."),
    ("it", "Se Niccolò l'avesse attaccata, avrebbe potuto usare lo Scudo."),
]

RESPONSES = [
    ("en", "If Crane attacks, I raise a Shield.", "if foe attack then shield"),
    ("en", "She will cast Shield if Victor uses Stupefy.", "if foe use stun then shield"),
    (
        "en",
        "If anyone comes within 3 metres, Ada will hit them with Stupefy.",
        "if within 3 then stun trigger",
    ),
    ("ru", "Долохов рядом. Если старик атакует, ставлю Протего.", "if foe attack then shield"),
    ("en", "If Crane fired, she would raise a Shield.", "if foe attack then shield"),
    ("en", "Ada casts Shield as if nothing had happened.", "shield"),
    ("it", "Se Niccolò dovesse attaccarla, Ada userebbe lo Scudo.", "if foe attack then shield"),
    ("it", "Se Niccolò l'avesse attaccata, avrebbe usato lo Scudo.", "if foe attack then shield"),
    ("ru", "Если Долохов промахнётся, брошу огненный шар.", "if foe miss then fire foe"),
    (
        "ru",
        "Бью Долохова Экспеллиармусом, а если он атакует, ставлю Протего.",
        "stun foe; if foe attack then shield",
    ),
    ("ru", "Если бы Долохов атаковал, Вера поставила бы Протего.", ""),
]


@pytest.mark.parametrize(("language", "text", "declared"), DEEDS + RESPONSES)
def test_what_the_actor_does_is_read(language, text, declared):
    assert read(text, language) == declared


@pytest.mark.parametrize(("language", "text"), NOT_DEEDS)
def test_the_rest_is_left_out(language, text):
    assert read(text, language) == ""


@pytest.mark.parametrize(
    ("language", "name", "text", "declared"),
    [
        ("ru", "Выстрел из лука", "Поднимаю лук, щурюсь и стреляю в Долохова.", "fire foe"),
        ("ru", "Выстрел из лука", "Стреляю в Долохова глазами.", ""),
        (
            "ru",
            "Выстрел из лука",
            "[Экспеллиармус в Долохова. Выстрел туда же]",
            "stun foe; fire foe",
        ),
        ("ru", "Бросок ножа", "Сжимаю нож и бросаю взгляд на Долохова.", ""),
        ("ru", "Бросок ножа", "Сжимаю нож и бросаюсь на Долохова.", "toward foe"),
        ("ru", "Удар кинжалом", "Вера полоснула Долохова кинжалом.", "fire foe"),
        ("ru", "Удар кинжалом", "Вера бьёт Долохова с кинжалом в зубах.", ""),
        ("ru", "Удар щитом", "Вера закрылась от Долохова щитом.", ""),
        ("en", "Spear Thrust", "Ada grins and thrusts the spear at Crane.", "fire foe"),
        ("it", "Saetta", "Niccolò ride. La sua Saetta brilla.", ""),
        ("it", "Parata", "Se Niccolò attacca, paro.", "if foe attack then fire foe"),
    ],
)
def test_a_common_word_may_stand_for_the_ability_that_it_names(language, name, text, declared):
    assert read(text, language, renamed={"fire": name}) == declared


def test_in_a_duel_the_target_is_the_opponent():
    text = "Ada nods to Bram and casts Stupefy."
    assert read(text, "en", without=["rat1", "rat2"]) == "stun foe"
    assert read(text, "en") == ""


@pytest.mark.parametrize(
    ("language", "text", "declared"),
    [
        ("en", "I take two steps toward Crane and cast Stupefy.", "step to foe; stun foe"),
        ("en", "Ada tries to dodge, then runs at Victor.", "defend; run to foe"),
        ("en", "Ada stepped toward Crane.", "step to foe"),
        ("ru", "Вера шагнула к Долохову и стала копить огненный шар.", "step to foe; charge fire"),
        ("en", "Ada tries to duck under the blow.", "defend"),
        ("it", "Arretro di cinque metri da Niccolò.", "walk from foe"),
        ("ru", "Вера начинает готовить огненный шар.", "charge fire"),
        ("ru", "Если Долохов атакует, ставлю Протего.", ""),
    ],
)
def test_in_turns_moving_and_defending_are_steps(language, text, declared):
    assert read(text, language, system="turns") == declared
