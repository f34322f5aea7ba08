"""From a forum's page to the result on the clipboard, through the real clipboard."""

from playwright.sync_api import expect

from apps.campaigns.starter import install_starter_library
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import start_fight
from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.composing import plan_rows, settle
from tests.factories import CampaignFactory, CharacterFactory, MasterFactory, SceneFactory
from tests.fights import make_duel
from tests.threads import boards

MOST_OPERATIONS = 15
SPELLS = {"disarm": "Экспеллиармус", "shield": "Протего", "stun": "Ступефай"}
SIDES = {
    "red": ["Гермиона Грейнджер", "Невилл Лонгботтом", "Полумна Лавгуд"],
    "blue": ["Антонин Долохов", "Корбан Яксли", "Алекто Кэрроу"],
}
POSTS = [
    (
        "Гермиона Грейнджер",
        "<p>Пыль ещё не осела. <i>Только бы успеть.</i> Она вскинула палочку.</p>"
        + boards.spoiler(
            "Действия", "1) Экспеллиармус → Долохов; если атакуют → Протего; назад 5 м"
        ),
    ),
    (
        "старый_ворон",
        "<p><strong>— Ступефай тебе не поможет, девочка.</strong></p>"
        "<p>Долохов усмехнулся и послал Ступефай в Гермиону.</p>",
    ),
    (
        "Невилл",
        "<p>Руки дрожали, но отступать было некуда.</p>"
        + boards.spoiler("Итог", "1. ступефаем по Яксли<br>2. +1 к точности"),
    ),
    (
        "Пожиратель",
        "<p>Яксли вспомнил, как вчера его достал Ступефай, и поморщился. Он поднял Протего."
        "[nick]Корбан Яксли[/nick][status]при исполнении[/status]</p>",
    ),
    ("Полумна Лавгуд", "<p>Полумна склонила голову и направила Экспеллиармус на Кэрроу.</p>"),
    (
        "Алекто Кэрроу",
        "<p>Она расхохоталась так, что зазвенели стёкла.</p>"
        "<p>1) Ступефай → Лавгуд; если атакуют → Протего (вместо плана)</p>",
    ),
]


def start_the_battle():
    campaign = CampaignFactory(system="timeline", language="ru")
    master, scene = MasterFactory(campaign=campaign), SceneFactory(campaign=campaign)
    library = install_starter_library(campaign)
    for key, name in SPELLS.items():
        campaign.abilities.filter(pk=library[key].pk).update(name=name, is_common=True)
    entrants = [
        Entrant(CharacterFactory(campaign=campaign, name=name), side, (x, 2 * place))
        for x, (side, names) in zip((0, 10), SIDES.items(), strict=True)
        for place, name in enumerate(names)
    ]
    start_fight(scene, master, entrants)
    return master, scene


def open_forum(page, posts):
    forum = page.context.new_page()
    forum.set_content(boards.thread(boards.mybb, posts))
    return forum


def test_six_posts_become_a_copied_result_in_few_operations(open_page):
    master, scene = start_the_battle()
    page = open_page(master, permissions=["clipboard-read", "clipboard-write"])
    page.goto(scene.get_absolute_url())
    forum = open_forum(page, POSTS)
    operations = []

    def do(operation, *arguments, **options):
        operations.append(operation)
        operation(*arguments, **options)

    for title in forum.locator(".spoiler-box > div").all():
        do(title.click)
    do(forum.keyboard.press, "Control+a")
    do(forum.keyboard.press, "Control+c")
    do(page.get_by_role("link", name="Paste the round").click)
    do(page.get_by_label("Paste the round’s posts here").press, "Control+v")
    do(page.get_by_label("старый_ворон").select_option, label="Антонин Долохов")
    expect(page.locator("#cards .read-back")).to_have_count(6)
    assert_usable(page)
    do(page.get_by_role("button", name="Enter 6 posts").click)
    do(mastering.close, page)
    do(mastering.publish, page)
    do(page.locator("a[href*='/copy/results/1/']").click)
    do(page.get_by_role("button", name="Copy", exact=True).first.click)

    copied = page.evaluate("navigator.clipboard.readText()")
    assert all(name in copied for names in SIDES.values() for name in names)
    assert "Образец заявки: 1) " in copied.splitlines()[-1]
    assert len(operations) <= MOST_OPERATIONS
    names = dict(scene.campaign.abilities.values_list("key", "name"))
    names |= {fighter.key: fighter.name.split()[1] for fighter in scene.fighters.all()}
    declared = [post.declared for post in scene.posts.all()]
    assert [
        [(names[s.use], names.get(s.target)) for s in each.all_steps()] for each in declared
    ] == [
        [("Экспеллиармус", "Долохов"), ("Протего", None)],
        [("Ступефай", "Грейнджер")],
        [("Ступефай", "Яксли")],
        [("Протего", None)],
        [("Экспеллиармус", "Кэрроу")],
        [("Ступефай", "Лавгуд"), ("Протего", None)],
    ]
    assert [len(each.responses) for each in declared] == [1, 0, 0, 0, 0, 1]
    assert names[declared[0].responses[0].when.target] == "Грейнджер"
    assert (names[declared[0].movement.away], declared[0].movement.metres) == ("Долохов", 5)
    assert declared[2].invest == {"accuracy": 1}
    # Only the short form can say this.
    assert declared[5].responses[0].instead


def test_on_a_phone_a_paste_keeps_its_markup_and_is_corrected_in_place(open_page):
    duel = make_duel()
    page = open_page(duel.master, phone=True)
    hidden = '<div class="quote-box hide-box"><blockquote>A secret</blockquote></div>'
    body = f"<p>Ada <del>flees</del> casts Bolt at Bo.</p>{hidden}{boards.spoiler('Dice', '4')}"
    forum = open_forum(page, [("Ada", body)])
    forum.keyboard.press("Control+a")
    forum.keyboard.press("Control+c")

    page.goto(f"{duel.scene.get_absolute_url()}?fighter={duel.ada.key}")
    page.locator("#id_prose").press("Control+v")
    expect(page.locator("#id_prose")).to_have_value(
        'Ada [s]flees[/s] casts Bolt at Bo.\n\n[hide]A secret[/hide]\n[spoiler="Dice"][/spoiler]'
    )
    expect(page.locator(".paste-note")).to_contain_text("A spoiler was closed")
    expect(plan_rows(page).locator(".source")).to_contain_text("Bolt at Bo")

    page.get_by_role("link", name="Paste the round").click()
    page.locator("#id_pasted").press("Control+v")
    page.get_by_role("button", name="Correct").click()
    text = page.get_by_label("The post’s text")
    text.press("Control+End")
    text.press_sequentially(" Up")
    settle(page)
    page.get_by_role("button", name="Make it a response").click()
    expect(page.locator(".response")).to_be_visible()
    assert_usable(page)
    page.reload()
    page.get_by_role("button", name="Enter 1 post").click()
    expect(page.locator("#desk")).to_be_visible()
    post = duel.round.posts.get()
    assert (post.private_note, len(post.declared.responses)) == ("A secret", 1)
    assert post.prose.endswith(" Up")
