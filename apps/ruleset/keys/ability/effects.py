"""What an ability brings about besides damage and healing."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from apps.engine.document import Ability, Application
from apps.ruleset import units
from apps.ruleset.book import Book
from apps.ruleset.choices import CONDITIONS, condition_name
from apps.ruleset.keys.applications import BEARERS, applications_in_words
from apps.ruleset.kinds import (
    Choice,
    Flag,
    Formula,
    Number,
    Pick,
    Rows,
    Section,
    Tags,
    Ticks,
)


def _applies(ability: Ability, book: Book) -> Iterator[str]:
    for each in ability.applies:
        blanks = {"condition": condition_name(book, each.condition), "count": each.rounds}
        yield _application_phrase(each) % blanks


def _application_phrase(application: Application) -> str:
    rounds, on_self = application.rounds, application.to == "self"
    if rounds is None:
        return str(_("on oneself: %(condition)s") if on_self else _("brings: %(condition)s"))
    if on_self:
        return ngettext(
            "on oneself: %(condition)s for %(count)d round",
            "on oneself: %(condition)s for %(count)d rounds",
            rounds,
        )
    return ngettext(
        "brings: %(condition)s for %(count)d round",
        "brings: %(condition)s for %(count)d rounds",
        rounds,
    )


def _removes(ability: Ability, book: Book) -> Iterator[str]:
    if names := [condition_name(book, key) for key in ability.removes]:
        yield _("removes: %(conditions)s") % {"conditions": ", ".join(names)}


def _teleports(ability: Ability, book: Book) -> Iterator[str]:
    if ability.teleports and ability.teleport_range is not None:
        yield _("teleports up to %(distance)s") % {"distance": units.metres(ability.teleport_range)}
    elif ability.teleports:
        yield str(_("teleports"))


EFFECTS = Section(
    _("Conditions and other effects"),
    [
        Rows(
            "applies",
            _("Conditions that it brings"),
            _("With no number of rounds, a condition lasts until it is removed."),
            columns=[
                Pick("condition", _("Condition"), among=CONDITIONS),
                Number("rounds", _("Rounds")),
                Choice("to", _("Who gets it"), options=BEARERS),
            ],
            facts=_applies,
            words=applications_in_words,
            term=pgettext_lazy("ability key", "brings"),
            headings="Applies|Накладывает|Applica|conditions|condition|состояния|состояние"
            "|condizioni|stato alterato|stati alterati",
        ),
        Ticks(
            "removes",
            _("Conditions that it removes"),
            among=CONDITIONS,
            facts=_removes,
            term=pgettext_lazy("ability key", "removes"),
            headings="Removes|Снимает|Rimuove",
        ),
        Flag(
            "teleports",
            _("The user teleports to a chosen point"),
            facts=_teleports,
            term=pgettext_lazy("ability key", "teleports"),
            headings="Teleports|Телепортация|Teletrasporto|teleport|телепорт",
        ),
        Formula(
            "pushes",
            _("Push"),
            _("Straight away from the user. A negative amount pulls."),
            unit=units.METRES,
            clause="G10",
        ),
        Flag(
            "flees",
            _("The user flees the fight"),
            _("It leaves as the round ends, if it can still act."),
            clause="G10",
            term=_("flees the fight"),
            headings="Flees|Побег|Fuga",
        ),
        Tags(
            "tags",
            _("Tags"),
            _("Words, with commas between them, by which a condition can forbid it."),
            facts=lambda ability, book: ability.tags,
            headings="Tags|Метки|Etichette|tag|теги",
        ),
    ],
)
