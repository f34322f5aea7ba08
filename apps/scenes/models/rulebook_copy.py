import json
from functools import lru_cache
from hashlib import sha256

from django.db import models
from pydantic_core import to_json

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import RuleBook
from apps.ruleset.book import Book

# A worker serves some seventy campaigns at once. With room for fewer, nearly every page reads one.
BOOKS_IN_MEMORY = 100


class RuleBookCopyManager(models.Manager["RuleBookCopy"]):
    def keep(self, campaign_id: int, book: RuleBook) -> str:
        """The id of the campaign's copy of this book, which is made if there is none yet."""
        digest = sha256(json.dumps(book, sort_keys=True).encode()).hexdigest()
        pk = f"{campaign_id}-{digest}"
        if not self.filter(pk=pk).exists():
            copy = self.model(pk=pk, campaign_id=campaign_id, digest=digest, content=book)
            # Two scenes of a campaign may open a round at once.
            self.bulk_create([copy], ignore_conflicts=True)
        return pk


class RuleBookCopy(models.Model):
    """A rule book as it stood, stored once for all the rounds that are played under it.

    Campaigns share no copies, so that deleting one takes all its words with it.
    """

    # Made of the campaign and the digest, so that an id always means the same content.
    id = models.CharField(primary_key=True, max_length=90)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rulebook_copies")
    digest = models.CharField(max_length=64)
    # An `apps.campaigns.rulebook.RuleBook`. It is never changed.
    content = models.JSONField()

    objects = RuleBookCopyManager()

    def __str__(self) -> str:
        return self.id


@lru_cache(maxsize=BOOKS_IN_MEMORY)
def stored_text(copy_id: str) -> bytes:
    """It is read once for the whole process, since it can't go stale."""
    return to_json(RuleBookCopy.objects.values_list("content", flat=True).get(pk=copy_id))


@lru_cache(maxsize=BOOKS_IN_MEMORY)
def parsed_book(text: bytes) -> Book:
    return Book.model_validate_json(text)
