"""Putting rolls on the record. Callers hold the scene's lock until the text is saved."""

import secrets
from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps import markup
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.rolls.models import NUMBERS, Roll
from apps.rolls.references import numbers_in, reference_to
from apps.rolls.throwing import Wish, throw
from apps.rolls.voices import Voice
from apps.scenes.models import Scene

MOST_AT_ONCE = 30
MOST_BY_A_MEMBER = 2000


@dataclass(frozen=True)
class Text:
    """`private` is what only its writer and the masters read, such as a post's private note."""

    shown: str = ""
    private: str = ""

    @property
    def numbers(self) -> set[int]:
        return numbers_in(self.shown) | numbers_in(self.private)

    def wishes(self) -> tuple[dict[markup.DiceTag, Wish], dict[markup.DiceTag, Wish]]:
        """Those in each of its parts."""
        return _wishes(self.shown, is_private=False), _wishes(self.private, is_private=True)


def roll_now(voice: Voice, wish: Wish, *, key: str) -> Roll:
    """A roll ahead of its text. The voice's next text takes it in, whether or not it cites it."""
    return voice.scene.rolls.filter(key=key).first() or _record(wish, voice, key)


def roll_text(
    text: Text, voice: Voice, text_key: str, *, earlier: Text, takes_waiting: bool = True
) -> Text:
    """The text to store, with a reference in place of each new dice tag.

    A tag that the `earlier` text had stays text. One that asks for a roll which this text has had
    and no longer cites gets that roll again, so sending twice is safe, and so is typing it anew.
    """
    shown, private = text.wishes()
    cited = text.numbers
    if voice.scene.has_rolls:
        _bind_waiting(voice, text_key, cited, takes_all=takes_waiting)
    if not (shown or private):
        return text
    old_tags = _count(earlier)
    if (_count(text) - old_tags).total() > MOST_AT_ONCE:
        message = _("One text can roll at most %(most)d dice tags at a time.")
        raise RefusedError(message % {"most": MOST_AT_ONCE})
    spare = list(voice.scene.rolls.filter(text_key=text_key).exclude(number__in=cited))

    def references(wishes: dict[markup.DiceTag, Wish]) -> dict[markup.DiceTag, str]:
        found = {}
        for tag, wish in wishes.items():
            if old_tags[wish.formula, wish.label]:
                old_tags[wish.formula, wish.label] -= 1
                continue
            roll = _take(spare, wish) or _record(wish, voice, new_key())
            Roll.objects.filter(pk=roll.pk).update(text_key=text_key, was_in_text=True)
            found[tag] = reference_to(roll.number)
        return found

    rolled = Text(
        markup.with_dice_replaced(text.shown, references(shown)),
        markup.with_dice_replaced(text.private, references(private)),
    )
    if max(len(rolled.shown), len(rolled.private)) > markup.MAX_LENGTH:
        message = _("This would make the post or its private note longer than %(most)s characters.")
        raise RefusedError(message % {"most": markup.MAX_LENGTH})
    return rolled


def _wishes(source: str, *, is_private: bool) -> dict[markup.DiceTag, Wish]:
    return {
        tag: Wish(tag.formula, tag.label, tag.is_secret or is_private)
        for tag in markup.dice_tags(source)
    }


def _count(text: Text) -> Counter[tuple[str, str]]:
    return Counter((wish.formula, wish.label) for part in text.wishes() for wish in part.values())


def _take(spare: list[Roll], wish: Wish) -> Roll | None:
    roll = next((each for each in spare if Wish.behind(each) == wish), None)
    if roll:
        spare.remove(roll)
    return roll


def _bind_waiting(voice: Voice, text_key: str, cited: set[int], *, takes_all: bool) -> None:
    """All of them, so that nobody can roll five times and show the best."""
    rolls = voice.scene.rolls
    taken = []
    for roll in rolls.filter(text_key=""):
        if voice.made(roll) and (takes_all or roll.number in cited):
            taken.append(roll.pk)
        elif roll.number in cited and roll.by_id == voice.member.pk:
            message = _("%(roll)s was rolled for another speaker or another kind of post.")
            raise RefusedError(message % {"roll": reference_to(roll.number)})
    if taken:
        rolls.filter(pk__in=taken).update(text_key=text_key)
    if cited:
        rolls.filter(text_key=text_key, number__in=cited).update(was_in_text=True)


def _record(wish: Wish, voice: Voice, key: str) -> Roll:
    scene = voice.scene
    if scene.rolls.filter(by=voice.member).count() >= MOST_BY_A_MEMBER:
        message = _("One member can make at most %(most)d rolls in a scene.")
        raise RefusedError(message % {"most": MOST_BY_A_MEMBER})
    roll = throw(wish, voice)
    roll.key, roll.number = key, _free_number(scene)
    roll.save()
    if not scene.has_rolls:
        scene.has_rolls = True
        scene.save(update_fields=["has_rolls"])
    return roll


def _free_number(scene: Scene) -> int:
    for _attempt in range(100):
        if not scene.rolls.filter(number=(number := secrets.choice(NUMBERS))).exists():
            return number
    raise RefusedError(_("This scene has no room for more rolls."))
