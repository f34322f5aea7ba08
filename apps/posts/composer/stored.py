"""A form's data as a draft stores it, and back."""

from django.http import QueryDict

from apps.posts.services.drafts import Fields


def as_fields(data: QueryDict) -> Fields:
    """PostgreSQL can't store a NUL, and one must not cost the writer the draft."""
    return {
        name.replace("\0", ""): [value.replace("\0", "") for value in values]
        for name, values in data.lists()
    }


def as_data(fields: Fields) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, values in fields.items():
        data.setlist(name, list(values))
    return data
