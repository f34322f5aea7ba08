"""The account's lines beside the posts: each fighter's with its own, or all in order of time."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.safestring import SafeString

from apps.resolution.desk.account import list_items
from apps.resolution.desk.lines import DeskLine
from apps.resolution.desk.posts import Submission
from apps.resolution.desk.screen import Screen


@dataclass(frozen=True, slots=True)
class Group:
    submissions: list[Submission]
    list_items: SafeString


def grouped(submissions: list[Submission], lines: list[DeskLine], screen: Screen) -> list[Group]:
    if screen.is_by_time:
        return [Group(submissions, list_items(lines, screen))]
    present = {each.fighter.key for each in submissions}
    about: dict[str | None, list[DeskLine]] = defaultdict(list)
    for line in lines:
        about[line.fighter if line.fighter in present else None].append(line)
    groups = [Group([each], list_items(about[each.fighter.key], screen)) for each in submissions]
    return [*groups, Group([], list_items(about[None], screen))] if about[None] else groups
