"""The markers, looked for in what leaves the campaign: copies, links, letters and chats."""

from apps.archive.services import share
from apps.common.background import Lane, run_sweeps
from apps.notifications.models import Message
from tests.guards import markers
from tests.guards.finding import found_in, read
from tests.guards.markers import MARKERS
from tests.guards.reading import (
    public_texts,
    shared_urls,
)


def test_what_a_master_copies_or_downloads_for_others_holds_none(world, visitors, addresses):
    scenes = world.campaign.scenes.all()
    urls = [url for scene in scenes for url in public_texts(addresses, scene)]
    urls += [addresses["rulebook_export"].url(), *shared_urls(addresses)]

    answers = read(visitors, "master", urls)

    assert {answer.status for answer in answers} == {200}
    assert set(found_in(answers)) <= {markers.SHARE_TOKEN}


def test_a_share_link_opens_only_what_its_master_chose_to(world, visitors, addresses):
    assert found_in(read(visitors, "anonymous", shared_urls(addresses))) == {}

    share(world.finished.scene, opens_secrets=True)

    found = set(found_in(read(visitors, "anonymous", shared_urls(addresses))))
    of_the_covert = {marker for marker in MARKERS if "covert" in marker} | {markers.COVERT_PLACE}
    sealed = {markers.SEALED_PROSE, markers.SEALED_ACTION}
    numbers = {markers.HEALTH, markers.STAT, markers.COMPARED_NUMBER}
    numbers |= {markers.POOL, markers.ITEM_COUNT}
    assert {markers.COVERT_PROSE, markers.COVERT_FACE, markers.HEALTH, *sealed} <= found
    assert found <= of_the_covert | sealed | numbers


def test_letters_and_chat_messages_hold_none(world, mailoutbox):
    world.sealed.publish()
    run_sweeps(Lane.MAIL)

    letters = [f"{letter.subject} {letter.body} {letter.extra_headers}" for letter in mailoutbox]
    chats = list(Message.objects.values_list("source", flat=True))

    assert [markers.EMAIL] in [letter.to for letter in mailoutbox]
    assert [marker for marker in MARKERS if marker in "".join(letters)] == []
    # The last is the result that has only now been published.
    assert markers.UNPUBLISHED_NARRATION in chats.pop()
    assert "Sparks fly." in chats[0]
    assert [marker for marker in MARKERS if marker in "".join(chats)] == []
