import unicodedata


def fold(text: str) -> str:
    """The form in which names and search terms are compared.

    It is stored in columns of its own, since SQLite folds the case of ASCII letters only.
    """
    return unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")


def fold_words(text: str) -> str:
    """As `fold`, with one space between words and none around them."""
    return " ".join(fold(text).split())
