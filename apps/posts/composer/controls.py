"""Forms that are drawn on every pause in typing, so their controls skip the template engine."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from django import forms
from django.forms.utils import ErrorList, flatatt
from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.engine import limits
from apps.posts.faults import not_on_offer

Option = tuple[str, StrOrPromise]
Group = tuple[StrOrPromise, list[Option]]
Choices = Sequence[Option | Group]

# In the data once the writer has pressed the button, and ever after.
TRIED = "tried"


class _Choice(forms.ChoiceField):
    """It keeps its `Choices` as they are given, where Django's would rebuild them twice."""

    choices: Choices = ()


class LiveField(forms.BoundField):
    @property
    def errors(self) -> ErrorList:
        """Nobody is told off for a field that they haven't reached yet."""
        errors = super().errors
        if errors and TRIED not in self.form.data and self.form.has_error(self.name, "required"):
            return ErrorList()
        return errors

    def as_widget(
        self,
        widget: forms.Widget | None = None,
        attrs: dict[str, Any] | None = None,
        only_initial: bool = False,
    ) -> SafeString:
        widget = widget or self.field.widget
        attrs = self.build_widget_attrs({"id": self.auto_id, "name": self.html_name}, widget)
        choices = getattr(self.field, "choices", ())
        return _control(widget, widget.attrs | attrs, choices, self.data)

    def compact(self) -> SafeString:
        """The label, the control and its errors, as a part of a row or of a sentence."""
        layout = '<label for="{id}">{label}</label>{control}'
        if self.widget_type == "checkbox":
            layout = '<label class="check">{control} {label}</label>'
        elif self.use_fieldset:
            layout = "<fieldset><legend>{label}</legend>{control}</fieldset>"
        return format_html(
            '<div class="control control-{name}" id="{id}_box">' + layout + "{errors}</div>",
            name=self.name,
            id=self.auto_id,
            label=self.label,
            control=self.as_widget(),
            errors=self.errors or "",
        )


class LiveForm(forms.Form):
    """Always bound: to what was typed, to a draft, or to a stored post in the same shape."""

    bound_field_class = LiveField
    use_required_attribute = False

    def __init__(self, data: QueryDict, prefix: str | None = None) -> None:
        super().__init__(data, prefix=prefix)
        self.typed = data

    def entered(self, name: str) -> str:
        """The field's raw value, by which the fields after it are chosen."""
        return self.typed.get(self.add_prefix(name), "")

    def all_entered(self, name: str) -> list[str]:
        return self.typed.getlist(self.add_prefix(name))

    def suggest(self, name: str, value: str) -> None:
        """Fill in a field that is shown for the first time."""
        self.typed.setdefault(self.add_prefix(name), value)

    def add_choice(
        self,
        name: str,
        label: StrOrPromise,
        choices: Choices,
        *,
        blank: StrOrPromise | None = None,
        unknown: str = "",
    ) -> None:
        """A select. It is optional if `blank` says what leaving it empty means."""
        self.fields[name] = _Choice(
            label=label,
            choices=[("", _("Choose…") if blank is None else blank), *choices],
            required=blank is None,
            error_messages={
                "required": _("Choose one."),
                "invalid_choice": unknown or not_on_offer(),
            },
        )

    def add_switch(self, name: str, label: StrOrPromise, choices: Sequence[Option]) -> None:
        """A select that always has a value: the first, until another is chosen."""
        if self.entered(name) not in dict(choices):
            self.typed[self.add_prefix(name)] = choices[0][0]
        self.fields[name] = _Choice(label=label, choices=choices)

    def add_text(self, label: str) -> None:
        # No `maxlength`, which would cut a paste silently.
        field = forms.CharField(label=label, max_length=limits.MAX_TEXT_LENGTH)
        del field.widget.attrs["maxlength"]
        self.fields["text"] = field

    def add_ticks(self, name: str, label: StrOrPromise, choices: Choices, *, unknown: str) -> None:
        self.fields[name] = forms.MultipleChoiceField(
            label=label,
            choices=choices,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": unknown},
        )


def _control(
    widget: forms.Widget, attrs: dict[str, Any], choices: Choices, value: Any
) -> SafeString:
    match widget:
        case forms.CheckboxSelectMultiple():
            return _ticks(attrs, choices, value)
        case forms.Select():
            options = _options(choices, value)
            if value and " selected>" not in options:
                # A choice that has lapsed stays wrong, rather than turning into the first one.
                options = _options([("?", "?")], "?") + options
            return format_html("<select{}>{}</select>", flatatt(attrs), options)
        case forms.Textarea():
            # Browsers drop a first line break, so this one keeps the writer's.
            return format_html("<textarea{}>\n{}</textarea>", flatatt(attrs), value or "")
        case forms.CheckboxInput():
            attrs |= {"type": "checkbox", "checked": bool(value)}
        case _:
            attrs |= {"type": "hidden" if widget.is_hidden else "text", "value": value or ""}
    return format_html("<input{}>", flatatt(attrs))


def _options(choices: Iterable[Any], chosen: str | None) -> SafeString:
    """Without `format_html`, which took a fifth of a live check among 200 fighters."""
    parts = []
    for value, label in choices:
        name = escape(str(value))
        if isinstance(label, list):
            parts.append(f'<optgroup label="{name}">{_options(label, chosen)}</optgroup>')
        else:
            selected = " selected" if value == chosen else ""
            parts.append(f'<option value="{name}"{selected}>{escape(str(label))}</option>')
    return SafeString("".join(parts))


def _ticks(attrs: dict[str, Any], choices: Iterable[Any], ticked: Sequence[str]) -> SafeString:
    return format_html_join(
        "",
        '<label class="check"><input type="checkbox" id="{0}_{2}" name="{1}" value="{2}"{3}> '
        "{4}</label>",
        (
            (attrs["id"], attrs["name"], value, " checked" * (value in ticked), label)
            for value, label in choices
        ),
    )
