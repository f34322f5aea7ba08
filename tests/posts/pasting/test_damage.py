import json

import pytest

from tests.posts.composer.forms import values_in

ODD_FIELDS = json.dumps({"prose": [], "steps": ["x"], "guesses": ["[1]"], "version": ["-1"]})


@pytest.mark.parametrize("value", ["", "\0{", ODD_FIELDS], ids=["empty", "broken", "odd"])
def test_one_damaged_field_loses_no_other_post(form, value):
    form.paste(("Ada", "Ada casts Bolt at Bo."), ("Bo", "Bo raises a Shield.")).press_on(0, "open")
    fields = values_in(form.reply)
    prose_fields = ("prose", "paste-open", "paste-cards", f"paste-fields-{form.cards[1].token}")
    for name in fields:
        reply = form.client.post(f"{form.url}confirm/", fields | {name: value, "do": "check"})
        assert reply.status_code == 200, name
        if name not in prose_fields:
            assert "Ada casts Bolt at Bo." in reply.text, name
            assert "Bo raises a Shield." in reply.text, name
