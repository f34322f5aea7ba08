"""Sending a form back the way a browser would."""

from django import forms


def as_shown(*unbound_forms, **typed):
    """The data that the forms send when nothing is touched but what is `typed`."""
    data = {}
    for field in (field for form in unbound_forms for field in form):
        value = field.value()
        if isinstance(field.field, forms.MultipleChoiceField):
            value = value or []
        elif isinstance(field.field, forms.ChoiceField) and value is None:
            value = field.field.choices[0][0]
        data[field.html_name] = "" if value is None else value
    return {name: value for name, value in (data | typed).items() if value is not False}
