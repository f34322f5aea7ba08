"""What the checks of a file's references are made of."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.utils.translation import gettext as _

from apps.transfer.files import DamagedError

Item = TypeVar("Item")
Name = TypeVar("Name", bound=Hashable)


def placed(place: str, items: Iterable[Item]) -> Iterator[tuple[str, Item]]:
    return ((f"{place}[{index}]", item) for index, item in enumerate(items))


def distinct(place: str, names: Iterable[Name]) -> set[Name]:
    listed = list(names)
    if len(unique := set(listed)) != len(listed):
        raise DamagedError(place, _("something is there twice"))
    return unique


def known(place: str, among: Collection[object], *names: object) -> None:
    """None names nothing, so it always passes."""
    if any(name is not None and name not in among for name in names):
        raise DamagedError(place, _("it refers to something that the file doesn’t have"))


def require(place: str, is_so: object) -> None:
    if not is_so:
        raise DamagedError(place, _("its parts contradict each other"))


@contextmanager
def accepted(place: str) -> Iterator[None]:
    """The engine and its models refuse with a ValueError."""
    try:
        yield
    except ValueError as error:
        raise DamagedError(place, _("it doesn’t fit the rules")) from error
