"""The projects as they are shown, derived from what each source said of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from functools import cached_property

from lifecycle.domain.names import could_be_same
from lifecycle.errors import TrackerError
from lifecycle.queries.board import Board, Item, in_time, read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter, not_done
from lifecycle.scope import Rank, Scope
from lifecycle.words import fold, same_words
from storage.models.kinds import Role, SourceKind, SourceState
from storage.models.projects import Grouping, Project, ProjectFact, ProjectField
from storage.models.tracker import Source

PROJECT_ID = r"pj[ -]?\d{1,9}(?!\d)"
LISTS = (ProjectField.NEXT, ProjectField.RISK, ProjectField.DECISION)

# What is the project's own, even on the line of a hidden item.
_OWN = (ProjectField.NAME, ProjectField.OWNER, ProjectField.DEADLINE, ProjectField.PERIOD)


class Authority(IntEnum):
    CHAT = 1
    MEETING = 2
    REPORT = 3


def authority_of(source: Source) -> Authority:
    """Minutes that no keeper vouches for count for no more than chat."""
    if source.is_hearsay:
        return Authority.CHAT
    ranks = {SourceKind.REPORT: Authority.REPORT, SourceKind.MEETING: Authority.MEETING}
    return ranks.get(source.kind, Authority.CHAT)


@dataclass(frozen=True, eq=False)
class Statement:
    field: ProjectField
    words: str
    line: int
    source: Source
    scope: Scope

    @cached_property
    def day(self) -> date | None:
        """The one that a deadline's words fix."""
        is_deadline = self.field is ProjectField.DEADLINE
        return self.scope.deadline(self.words, self.source.held_on).day if is_deadline else None

    @property
    def authority(self) -> Authority:
        return authority_of(self.source)

    def agrees_with(self, other: "Statement") -> bool:
        if self.day and other.day:
            return self.day == other.day
        is_same_person = self.field is ProjectField.OWNER and could_be_same(self.words, other.words)
        return is_same_person or same_words(self.words, other.words)


@dataclass(eq=False)
class Registered:
    project: Project
    statements: list[Statement]  # oldest first
    items: list[Item] = field(default_factory=list)  # by a report's word or a keeper's

    @property
    def ref(self) -> str:
        return f"PJ-{self.project.number}"

    @property
    def name(self) -> str:
        return self.reported(ProjectField.NAME)[-1].words

    @property
    def report(self) -> Source:
        """The latest that names it."""
        return self.reported(ProjectField.NAME)[-1].source

    def said(self, field: ProjectField) -> list[Statement]:
        return [statement for statement in self.statements if statement.field is field]

    def reported(self, field: ProjectField) -> list[Statement]:
        return [s for s in self.said(field) if s.authority is Authority.REPORT]

    def value(self, field: ProjectField) -> Statement | None:
        """The latest report's word, or else the latest meeting's, or else the latest in chat."""
        return max(reversed(self.said(field)), key=lambda s: s.authority, default=None)

    def outranked(self, field: ProjectField) -> list[Statement]:
        """What the last meeting, and the last chat, have said against the value since."""
        value = self.value(field)
        if value is None:
            return []
        later = (s for s in self.said(field) if in_time(s.source) > in_time(value.source))
        return [s for s in {s.authority: s for s in later}.values() if not s.agrees_with(value)]

    def listed(self, field: ProjectField) -> list[Statement]:
        """Each report replaces a list. Meetings and chat add to it until the next."""
        since = in_time(self.report)
        return [s for s in self.said(field) if in_time(s.source) >= since]


@dataclass(frozen=True)
class Registry:
    projects: list[Registered]
    periods: Mapping[int, str]  # of each report that gives one, by source ID
    groupings: Sequence[Grouping]
    clusters: Mapping[int, list[Item]]  # those that a keeper confirmed

    def __getitem__(self, typed: str) -> Registered:
        ref = f"PJ-{int(re.sub(r'[^0-9]', '', fold(typed)))}" if is_project_id(typed) else typed
        for project in self.projects:
            if project.ref == ref:
                return project
        raise TrackerError("There is no project {ref}. To see them: projects", ref=ref)


def is_project_id(typed: str) -> bool:
    return bool(re.fullmatch(PROJECT_ID, fold(typed).strip(",，"), re.ASCII))


def load_registry(scope: Scope, board: Board) -> Registry:
    scope.require_member()
    with scope.database.reading() as store:
        records, facts = (
            store.projects.all(scope.tracker_id),
            store.projects.facts(scope.tracker_id),
        )
        groupings = store.projects.groupings(scope.tracker_id)
        cited = board.loader.same_sources(store.sources_among({fact.source_id for fact in facts}))
    sources = {source.id: source for source in cited if source.state is SourceState.APPLIED}
    facts = [
        fact
        for fact in facts
        if fact.source_id in sources
        if fact.field in _OWN
        or not board.loader.hidden.covers(fact.source_id, fact.line, fact.words)
    ]
    statements: defaultdict[int | None, list[Statement]] = defaultdict(list)
    for fact in sorted(facts, key=lambda fact: in_time(sources[fact.source_id])):
        said = Statement(fact.field, fact.words, fact.line, sources[fact.source_id], scope)
        statements[fact.project_id].append(said)
    known = (Registered(record, statements[record.id]) for record in records)
    projects = {p.project.id: p for p in known if p.reported(ProjectField.NAME)}

    items = _placeable(board, facts, groupings)
    by_id = {item.task.id: item.survivor for item in items}
    homes = {item.survivor: home for item, home in _next_tasks(items, facts)}
    clusters: dict[Item, int] = {}
    for row in (row for row in groupings if row.task_id in by_id):
        item = by_id[row.task_id]
        place, places = (row.project_id, homes) if row.project_id else (row.cluster, clusters)
        if row.is_confirmed and place:
            places[item] = place
        elif places.get(item) == place:
            del places[item]
    together: defaultdict[int, list[Item]] = defaultdict(list)
    for item in items:
        if homes.get(item) in projects:
            projects[homes[item]].items.append(item)
        if item in clusters:
            together[clusters[item]].append(item)
    return Registry(
        list(projects.values()),
        {statement.source.id: statement.words for statement in statements[None]},
        groupings,
        {number: items for number, items in together.items() if len(items) > 1},
    )


def spoken_of(scope: Scope, source: Source) -> list[Registered]:
    if scope.rank is Rank.GUEST:
        return []
    projects = load_registry(scope, read_board(scope, NO_ITEMS)).projects
    return [p for p in projects if any(s.source.id == source.id for s in p.statements)]


def _placeable(board: Board, facts: Sequence[ProjectFact], rows: Sequence[Grouping]) -> list[Item]:
    """The board's items, the clusters', and those of a project or a report that are not done."""
    reports = tuple({fact.source_id for fact in facts if fact.field is ProjectField.NEXT})
    found = board.find(
        ItemFilter(task_ids=tuple(row.task_id for row in rows if not row.project_id)),
        *not_done(ItemFilter(task_ids=tuple(row.task_id for row in rows if row.project_id))),
        *not_done(ItemFilter(source_ids=reports)),
    )
    items = list({item.survivor for item in (*board.items, *found)})
    for item in items:
        items += item.merged
    return sorted(items, key=lambda item: item.task.id)


def _next_tasks(items: Sequence[Item], facts: Sequence[ProjectFact]) -> Iterator[tuple[Item, int]]:
    """The items that a report quotes among a project's next tasks, and that project's ID."""
    at: defaultdict[tuple[int, int], list[ProjectFact]] = defaultdict(list)
    for fact in facts:
        if fact.field is ProjectField.NEXT:
            at[fact.source_id, fact.line].append(fact)
    for item in items if at else ():
        for happening in item.history:
            source = happening.source
            if not source or authority_of(source) is not Authority.REPORT:
                continue
            for evidence in happening.evidence:
                if evidence.role is Role.DEPENDENCY:
                    continue
                for fact in at.get((source.id, evidence.line), ()):
                    if fact.words in evidence.quote or evidence.quote in fact.words:
                        yield item, fact.project_id or 0
