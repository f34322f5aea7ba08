import pytest
from django.urls import reverse

from apps.common.background import Lane, run_sweeps
from apps.notifications.models import Channel
from tests.factories import MasterFactory, MemberFactory
from tests.notifications.chat_mock import TOKEN, ChannelFactory

WEBHOOK = f"https://discord.com/api/webhooks/123456/{TOKEN}"


@pytest.fixture
def master(db):
    return MasterFactory()


@pytest.fixture
def add(master, client_of):
    def add(service, **fields):
        data = {f"{service}-{name}": value for name, value in fields.items()}
        url = reverse("channel_add", args=[master.campaign.key])
        return client_of(master).post(url, {"service": service, **data}, follow=True).text

    return add


def test_only_the_id_and_token_are_kept_and_never_shown(add):
    pages = [
        add("discord", webhook=f" {WEBHOOK} "),
        add("discord", webhook=WEBHOOK),
        add("telegram", token=f"654321:{TOKEN}", target="@our_game"),
    ]
    assert list(Channel.objects.values_list("service", "target", "token")) == [
        ("discord", "123456", TOKEN),
        ("telegram", "@our_game", f"654321:{TOKEN}"),
    ]
    assert TOKEN not in "".join(pages)


@pytest.mark.parametrize(
    ("service", "fields", "reason"),
    [
        ("discord", {}, "required"),
        ("discord", {"webhook": WEBHOOK.replace("discord.com", "chat.invalid")}, "whole address"),
        ("discord", {"webhook": WEBHOOK + "/github"}, "whole address"),
        ("discord", {"webhook": WEBHOOK, "thread": "general"}, "digits only"),
        ("discord", {"webhook": WEBHOOK + "?thread_id=7", "thread": "8"}, "another thread"),
        ("discord", {"webhook": WEBHOOK + "?thread_id=general"}, "whole address"),
        ("telegram", {"token": TOKEN, "target": "-1"}, "whole token"),
        ("telegram", {"token": f"654321:{TOKEN}", "target": "our\0game"}, "starts with @"),
    ],
)
def test_a_mistake_is_explained(add, service, fields, reason):
    page = add(service, name="Our chat", **fields)
    assert reason in page
    assert "Our chat" in page
    assert TOKEN not in page
    assert not Channel.objects.exists()


@pytest.mark.parametrize("query", ["?thread_id=77", "/?wait=true&thread_id=77"])
def test_the_address_may_name_the_thread(add, query):
    add("discord", webhook=WEBHOOK + query)
    assert Channel.objects.values_list("target", "token", "thread").get() == ("123456", TOKEN, "77")


def test_the_number_of_channels_is_limited(master, add):
    for number in range(5):
        ChannelFactory(campaign=master.campaign, target=str(number))
    assert "more channels than 5" in add("discord", webhook=WEBHOOK)


def test_the_test_button_shows_the_error_and_restarts_a_stopped_channel(master, client_of, chat):
    channel = ChannelFactory(campaign=master.campaign)
    client = client_of(master)

    def press_twice():
        for _ in range(2):
            client.post(reverse("channel_test", args=[master.campaign.key, channel.key]))
        run_sweeps(Lane.CHATS)
        return client.get(reverse("channels", args=[master.campaign.key])).text

    chat.answers = [(401, {"message": "Invalid <Webhook> Token"})]
    assert "401 Invalid &lt;Webhook&gt; Token" in press_twice()
    page = press_twice()
    assert "Last delivered" in page
    assert "Invalid" not in page
    assert len(chat.texts) == 2


def test_only_its_own_masters_reach_a_channel(master, client_of):
    channel, key = ChannelFactory(campaign=master.campaign), master.campaign.key
    player, stranger = client_of(MemberFactory(campaign=master.campaign)), MasterFactory()
    assert player.get(reverse("channels", args=[key])).status_code == 404
    assert player.post(reverse("channel_add", args=[key])).status_code == 404
    for name in ("channel_test", "channel_remove"):
        assert player.post(reverse(name, args=[key, channel.key])).status_code == 404
        client_of(stranger).post(reverse(name, args=[stranger.campaign.key, channel.key]))
    assert not Channel.objects.get().messages.exists()

    client_of(master).post(reverse("channel_remove", args=[key, channel.key]))
    assert not Channel.objects.exists()
