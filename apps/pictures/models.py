from django.db import models
from django.utils import timezone

from apps.common.keys import KEY_LENGTH, new_key
from apps.pictures.kinds import SHAPES, Crop, Kind, Shape

# Stands for the uncropped source, where a width is asked for.
SOURCE = 0


class PictureQuerySet(models.QuerySet["Picture"]):
    def unused(self) -> "PictureQuerySet":
        owners = self.model._meta.related_objects
        return self.filter(**{f"{owner.name}__isnull": True for owner in owners})


class Picture(models.Model):
    """It never changes, so browsers may keep it: another crop is another picture."""

    # Being the primary key, it gives an owner its picture's address without a query.
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, primary_key=True)
    # The row outlives a deleted campaign, until a sweep has removed its files.
    campaign = models.ForeignKey(
        "campaigns.Campaign", models.SET_NULL, null=True, related_name="pictures"
    )
    kind = models.CharField(max_length=16, choices=Kind)
    across = models.PositiveSmallIntegerField()
    down = models.PositiveSmallIntegerField()
    zoom = models.PositiveSmallIntegerField()
    # Of the source, in pixels.
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    stored_bytes = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    unused_since = models.DateTimeField(null=True, blank=True)

    objects = PictureQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    @property
    def shape(self) -> Shape:
        return SHAPES[self.kind]

    @property
    def crop(self) -> Crop:
        return Crop(self.across, self.down, self.zoom)
