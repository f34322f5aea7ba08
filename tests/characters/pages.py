"""Sending the character forms as a browser would."""

from django.urls import reverse


def url(name, character):
    return reverse(name, args=[character.campaign.key, character.key])


def filled_in(form):
    values = {name: form[name].value() for name in form.fields}
    return {
        name: value for name, value in values.items() if value is not None and value is not False
    }


def send(client, address, **typed):
    """Open the form, change what is named (`stat_evasion` for `stat-evasion`), and send it."""
    changes = {name.replace("stat_", "stat-"): value for name, value in typed.items()}
    return client.post(address, filled_in(client.get(address).context["form"]) | changes)


def edit(client, character, **typed):
    return send(client, url("character_edit", character), **typed)


def answer(client, character, verdict, **typed):
    data = {"answer": verdict, "version": character.version} | typed
    return client.post(url("character_answer", character), data)
