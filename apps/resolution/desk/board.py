"""The part of the desk that is drawn again after every decision."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.posts.models import Post
from apps.posts.pasting.composer import has_posts_waiting
from apps.reports import phrases
from apps.reports.account import Line, describe_ruling
from apps.reports.charts import round_chart
from apps.reports.maps import battle_map
from apps.resolution.composing import computed_account
from apps.resolution.decisions import Decision
from apps.resolution.desk import news, posts
from apps.resolution.desk.asking import Question
from apps.resolution.desk.fragments import Button
from apps.resolution.desk.groups import Group, grouped
from apps.resolution.desk.lines import DeskLine, desk_lines
from apps.resolution.desk.overrides import OverrideWarning, override_warnings
from apps.resolution.desk.questions import questions_in
from apps.resolution.desk.screen import Screen
from apps.resolution.desk.states import BeforeAndAfter, before_and_after
from apps.resolution.desk.subjects import describe_subject
from apps.resolution.desk.tools import undoing
from apps.resolution.manuscripts import outdated_wordings
from apps.resolution.models import Addition, LineEdit, Manuscript, Scope
from apps.resolution.playing import Play
from apps.scenes.models import Change
from apps.scenes.victory import last_standing

LINES_AT_A_GLANCE = 12


@dataclass(frozen=True)
class OutdatedWording:
    key: str
    edit: LineEdit
    # The line's computed text, or "" if the line is gone.
    now: str


@dataclass(frozen=True)
class LapsedRuling:
    subject: str
    text: str
    undo: str


@dataclass(frozen=True)
class DeskBoard:
    play: Play
    manuscript: Manuscript
    master: Member
    seen: news.Seen
    screen: Screen

    @cached_property
    def url(self) -> str:
        """Every address of the desk's own requests starts with this."""
        round_ = self.play.round
        return reverse("desk_board", args=[round_.scene.key, round_.number, self.play.edition])

    @cached_property
    def rules_url(self) -> str:
        scene = self.play.round.scene
        return reverse("rules", args=[scene.campaign.key], query={"system": scene.rule_system.key})

    @cached_property
    def lines(self) -> list[DeskLine]:
        return desk_lines(self.play, self._account, self.manuscript, self.rules_url)

    def groups(self) -> list[Group]:
        return grouped(posts.submissions(self.play), self.lines, self.screen)

    def is_long(self) -> bool:
        return len(self.lines) > LINES_AT_A_GLANCE

    @cached_property
    def questions(self) -> list[Question]:
        return [each for each in self._asked if each.key not in self.manuscript.left_questions]

    @cached_property
    def left_questions(self) -> list[Question]:
        return [each for each in self._asked if each.key in self.manuscript.left_questions]

    @cached_property
    def changes(self) -> list[Change]:
        return news.changes_since(self.seen, self.play.round, self.master)

    @property
    def shown(self) -> news.Seen:
        return news.Seen.of(self.manuscript)

    @property
    def has_news(self) -> bool:
        return self.seen != self.shown

    @cached_property
    def outdated(self) -> list[OutdatedWording]:
        facts = {line.key: line.text for line in self._account}
        return [
            OutdatedWording(key, self.manuscript.edits[key], facts.get(key, ""))
            for key in outdated_wordings(self.manuscript, facts)
        ]

    @cached_property
    def lapsed(self) -> list[LapsedRuling]:
        names = self.play.names
        return [
            LapsedRuling(
                subject=describe_subject(self.play, each.scope, each.subject),
                text=describe_ruling(each.key, each.value, names, scope=each.scope),
                undo=undoing(each),
            )
            for each in self.play.lapsed
        ]

    @cached_property
    def additions(self) -> list[tuple[Addition, list[str]]]:
        """Each with its readers' names."""
        if not self.manuscript.additions:
            return []
        names = dict(self.master.campaign.members.values_list("key", "name"))
        return [
            (each, [names[key] for key in each.to if key in names])
            for each in self.manuscript.additions
        ]

    def override_warnings(self) -> list[OverrideWarning]:
        return override_warnings(self.play)

    def lengths(self) -> list[Button]:
        """The lengths that take one click (T2)."""
        offers = [
            (_("Shortest declaration: %(time)s"), self.play.outcome.shortest),
            (_("Guide: %(time)s"), self.play.round.book.rules.min_length),
        ]
        return [
            Button(
                label % {"time": phrases.seconds(length)},
                str(Decision(Scope.ROUND, values={"length": length})),
            )
            for label, length in offers
            if length is not None
        ]

    def chart(self) -> SafeString:
        return round_chart(self.play.document, self.play.outcome, self.play.names)

    def map(self) -> SafeString:
        return battle_map(self.play.outcome.fighters, self.play.names, outcome=self.play.outcome)

    @cached_property
    def states(self) -> list[BeforeAndAfter]:
        return before_and_after(self.play.document, self.play.outcome, self.play.names)

    @cached_property
    def is_decided(self) -> bool:
        play = self.play
        return (
            last_standing(play.fighters.values(), play.outcome.fighters, play.document) is not None
        )

    def faults(self) -> list[posts.Fault]:
        return posts.faults(self.play)

    def absences(self) -> list[posts.Absence]:
        return posts.absences(self.play)

    def has_pasted_posts_waiting(self) -> bool:
        """Asked only where a post is missing, which such a draft would explain."""
        round_ = self.play.round
        return not round_.is_published and has_posts_waiting(round_.scene, self.master)

    def sent_back(self) -> list[Post]:
        return [post for post in self.play.posts.values() if post.is_sent_back]

    def with_notes(self) -> list[Post]:
        return [post for post in self.play.posts.values() if post.private_note]

    @cached_property
    def _account(self) -> list[Line]:
        return computed_account(self.play)

    @cached_property
    def _asked(self) -> list[Question]:
        return list(questions_in(self.play))
