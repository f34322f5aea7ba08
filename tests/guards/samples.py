"""Every form of the product, read from its page and filled in so that it would be accepted."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from django.urls import resolve

from tests.forms import PageForm, forms_in
from tests.guards.fillings import fillings_for, unseen_forms
from tests.guards.reading import sample_urls, with_query

# Every page also has an empty, hidden alert, for requests that fail.
_MESSAGE = re.compile(r'class="errorlist|role="alert"(?! hidden)|note warning" role="status"')
# These answer with a page of their own, whether or not anything was amiss.
ANSWERED_IN_PLACE = {
    "prose_preview",
    "paste_passage",
    "roll_now",
    "desk_preview",
    "desk_narration",
    "unsubscribe",
    "account_reset_password_from_key",
}

BY_SYSTEM = ("ability_create", "options", "character_create", "sparring")


@dataclass(frozen=True)
class Sample:
    name: str
    part: str
    url: str
    form: PageForm

    @property
    def is_htmx(self):
        return "/draft/" in self.url or self.name in {"post_send_back", "prose_preview"}

    @property
    def hidden(self):
        """The fields that nobody types into. To a composer, an unknown button means Save."""
        return [name for name in self.form.values if name not in {*self.form.typed, "do"}]

    def send(self, visitors, changes=None, *, instead=None):
        data = self.form.values | (changes or {}) if instead is None else instead
        return visitors.ask(self.part, self.form.method, self.url, data, htmx=self.is_htmx)

    def is_taken(self, answer):
        if answer.destination or answer.status == 204:
            return True
        shows_outcome = self.form.method == "get" or self.name in ANSWERED_IN_PLACE
        shows_outcome |= "HX-Retarget" in answer.response
        return answer.status == 200 and shows_outcome and not has_message(answer)

    def __str__(self):
        return f"{self.name} at {self.url}"


def has_message(answer):
    if answer.status in {400, 409} and answer.text.strip():
        return True
    return answer.status == 200 and bool(_MESSAGE.search(answer.text))


def samples_in(world, visitors, addresses):
    found = {}
    for part, page in _pages(world, visitors, addresses):
        for form in forms_in(page.response):
            url = form.action or urlsplit(page.url).path
            sample = Sample(resolve(url).url_name, part, url, form)
            form.values.pop("csrfmiddlewaretoken", None)
            if sample.name not in {"desk", "correction"}:
                _keep(found, sample, addresses)
    crawled = list(found.values())
    unseen = [
        Sample(name, part, addresses[name].url(), PageForm("", "post", values, typed))
        for name, part, values, typed in unseen_forms(world, addresses)
        if name not in {each.name for each in crawled}
    ]
    return [_filled(each, world) for each in crawled + unseen]


def _keep(found, sample, addresses):
    """One sample for each set of fields: the one at the table's address, if there is one."""
    kind = sample.name, tuple(re.sub(r"[a-z2-7]{8,}-", "", each) for each in sample.form.typed)
    if not sample.form.values and any(name == sample.name for name, _fields in found):
        kind = next(each for each in found if each[0] == sample.name)
        if found[kind].form.values:
            return
    at_the_table = addresses[sample.name].url()
    if kind not in found or (sample.url == at_the_table != found[kind].url):
        found[kind] = sample


def _filled(sample, world):
    values = sample.form.values | fillings_for(world, sample)
    return replace(sample, form=replace(sample.form, values=values))


def _pages(world, visitors, addresses):
    sealed = {"scene_key": world.sealed.scene_key}
    ruling = addresses["desk_ruling"]
    line = world.fight.scene.rounds.get(number=2).results.last().account[0]["key"]
    urls = {
        "reader": [addresses["account_delete"].url()],
        "anonymous": [
            addresses[f"account_{name}"].url() for name in ("login", "signup", "reset_password")
        ],
        "master": [
            *sample_urls(addresses, "master"),
            addresses["desk"].url(**sealed),
            addresses["roster"].url(**sealed),
            addresses["action_write"].url(**sealed, fighter_key=world.sealed.ada.key),
            addresses["scene_settings"].url(scene_key=world.finished.scene_key),
            with_query(addresses["desk_line"].url(number=2, edition=3), line=line),
            ruling.url(kind="ability"),
            ruling.url(kind="responses", subject="guard"),
            ruling.url(kind="fighters", subject=world.fight.ada.key),
        ],
        "player": [addresses[name].url() for name in ("post_edit", "members")],
        # The outsider's campaign is in Timeline, whose forms have other fields.
        "outsider": [
            addresses["invitation"].url(),
            *(addresses[name].url(campaign_key=world.foreign.campaign.key) for name in BY_SYSTEM),
        ],
    }
    pages = [
        (part, visitors.first_look(part, "get", url)) for part, own in urls.items() for url in own
    ]
    attack = {"do": "check", "sections": "attack"}
    pages.append(("player", visitors.post("player", addresses["story_write"].url(), attack)))
    return [(part, page) for part, page in pages if page.status == 200 and _is_html(page)]


def _is_html(page):
    return page.response["Content-Type"].startswith("text/html")
