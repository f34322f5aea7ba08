"""From the posts of a pasted page to cards: whose each is, and which belong to this round."""

from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from apps.posts.composer.text import MAX_URL_LENGTH
from apps.posts.pasting.authors import Authors
from apps.posts.pasting.cards import LEFT_OUT, Card, Origin, Reason
from apps.posts.pasting.entered import Entered, Seen
from apps.posts.services.pasting import Original
from apps.threads import ForumPost, digest_of


def original_of(post: ForumPost) -> Original:
    return Original(author=post.speaker, number=post.number, digest=digest_of(post.text))


def card_of(post: ForumPost, authors: Authors) -> Card:
    origin = Origin(
        author=post.speaker, originals=[original_of(post)], notices=sorted(post.notices)
    )
    card = Card(origin, choice=authors.choice_for(post))
    if card.choice == LEFT_OUT:
        card.leave_out(Reason.NOBODY)
    card.data["prose"] = post.text
    if _is_a_link(post.url):
        card.data["source_url"] = post.url
    return card


def new_cards(
    posts: Sequence[ForumPost], authors: Authors, entered: Entered, posted: Collection[str]
) -> list[Card]:
    """For those that aren't in the scene yet. `posted` are the fighters with a post this round."""
    cards: list[Card] = []
    for post in posts:
        card = card_of(post, authors)
        seen = entered.seen(post, card.choice)
        if seen is Seen.EARLIER:
            # A thread is in the order of time.
            for above in cards:
                above.leave_out(Reason.OLD)
        if seen in (Seen.EARLIER, Seen.THIS_ROUND):
            continue
        if seen is Seen.PERHAPS_EARLIER:
            card.leave_out(Reason.OLD)
        elif card.choice in posted:
            card.leave_out(Reason.EDITED if seen is Seen.EDITED_SINCE else Reason.HAS_POSTED)
        cards.append(card)
    return cards


def merged(present: Sequence[Card], added: Sequence[Card]) -> list[Card]:
    """A post that is here already keeps its corrections. Of a fighter's posts, the last counts."""
    here = {original for card in present for original in card.origin.originals}
    cards = [*present, *(card for card in added if not here.issuperset(card.origin.originals))]
    taken: set[str] = set()
    for card in reversed(cards):
        if card.choice in taken:
            card.leave_out(Reason.SUPERSEDED)
        elif card.choice not in ("", LEFT_OUT):
            taken.add(card.choice)
    return cards


def _is_a_link(url: str) -> bool:
    try:
        URLValidator(["http", "https"])(url)
    except ValidationError:
        return False
    return len(url) <= MAX_URL_LENGTH
