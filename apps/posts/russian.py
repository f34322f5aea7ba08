"""The forms that a word of a name takes in Russian. A few that don't exist do no harm."""

import re

_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
_AFTER_CONSONANT = "а у ом ем е ы и ов ев ей ам ами ах ым"
_AFTER_SOFT_SIGN = "я ю ем е и ью ей ев ям ями ях"

# A pattern for the whole word, what makes its stem, and the endings that the stem takes.
_DECLENSIONS = [
    (re.compile(pattern), stem, endings.split())
    for pattern, stem, endings in [
        (
            r"(..+)(?:ый|ий|ой|ая|яя|ое|ее|ые|ие)",
            r"\1",
            "ого его ому ему ым им ом ем ой ей ую юю ые ие ых их ыми ими",
        ),
        (r"(..+)а", r"\1", "ы и е у ой ою ей ам ами ах"),
        (r"(..+)я", r"\1", "и е ю ей ею ям ями ях"),
        (r"(..+)мя", r"\1мен", "и ем"),
        (r"(..+)[йь]", r"\1", _AFTER_SOFT_SIGN),
        (r"(...+)о", r"\1", "а у ом е ам ами ах"),
        (r"(...+)е", r"\1", "я ю ем и а у й ям ями ях"),
        (r"(...+)[ыи]", r"\1", "ов ев ей ам ами ах ям ями ях"),
        (rf"(.+{_CONSONANT})", r"\1", _AFTER_CONSONANT),
        # A vowel that drops out: бросок, огонь, боец, лёд.
        (rf"(.+{_CONSONANT})[ое]([клнрцм])", r"\1\2", _AFTER_CONSONANT),
        (rf"(.+{_CONSONANT})[ое]([нтл])ь", r"\1\2", _AFTER_SOFT_SIGN),
        (r"(.+[аеиоуя])ец", r"\1йц", _AFTER_CONSONANT),
        (r"(.*л)е([вдцк])", r"\1ь\2", _AFTER_CONSONANT),
    ]
]


def word_forms(word: str) -> set[str]:
    """The folded `word` itself and, if it is Russian, its other cases."""
    forms = {word}
    for pattern, stem, endings in _DECLENSIONS:
        if found := pattern.fullmatch(word):
            base = found.expand(stem)
            forms.update(base + ending for ending in endings)
    return forms
