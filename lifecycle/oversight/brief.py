"""What a weekly meeting goes over. It needs no setup, and stores nothing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, StrEnum, auto

from lifecycle.domain.status import Status, deadline_of
from lifecycle.oversight.threats import Threat, day_of, threats_to
from lifecycle.queries.board import Board, Item, in_time, read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter, Period, State
from lifecycle.queries.moves import Move, moves_of
from lifecycle.scope import Scope
from storage.models.kinds import Acceptance, Outcome

_LONGEST_GAP = timedelta(days=21)  # between two meetings
_WEEK = timedelta(days=7)


class BriefOrder(StrEnum):
    STATE = "state"
    PERSON = "person"
    TEAM = "team"


class Heading(Enum):
    DONE = auto()
    LATE = auto()
    DUE = auto()
    SLIPPED = auto()
    UNOWNED = auto()
    UNANSWERED = auto()
    UNDER_WAY = auto()


@dataclass(frozen=True)
class Brief:
    since: date
    owner_ids: tuple[int, ...]  # none: it covers everyone
    items: dict[Heading, list[Item]]  # each is under one heading
    moves: dict[Item, Move]  # the first time that each was put off since then
    threats: list[Threat]


def read_brief(scope: Scope, owner_ids: tuple[int, ...] | None = None) -> tuple[Board, Brief]:
    """One person's holds all their open work, and everyone's only what needs a word."""
    since = _since(read_board(scope, NO_ITEMS))
    board = read_board(
        scope,
        ItemFilter(State.OPEN, owner_ids=owner_ids),
        ItemFilter(closed=Period(since), owner_ids=owner_ids),
    )
    moves = {
        item: move
        for item in board.items
        for move in reversed(moves_of(item))
        if move.happening.event.day >= since and not item.task.outcome
    }
    items: dict[Heading, list[Item]] = {heading: [] for heading in Heading}
    for item in sorted(board.items, key=day_of):
        heading = _heading(item, since, board.today, item in moves)
        if heading or (owner_ids and not item.task.outcome):
            items[heading or Heading.UNDER_WAY].append(item)
    return board, Brief(since, owner_ids or (), items, moves, threats_to(board.items))


def by_owner(board: Board, brief: Brief, by: BriefOrder) -> dict[int | None, list[Item]]:
    """By team, the work of whoever answers for a team counts as that team's."""
    teams = board.people.values() if by is BriefOrder.TEAM else ()
    team_of = {team.answered_by_id: team.id for team in teams if team.answered_by_id}
    owned = defaultdict(list)
    for item in (item for items in brief.items.values() for item in items):
        owned[team_of.get(item.task.owner_id or 0, item.task.owner_id)].append(item)
    return dict(owned)


def _since(board: Board) -> date:
    """The last meeting before today, and at least a week ago."""
    days = (in_time(meeting)[0] for meeting in board.loader.latest_meetings.meetings)
    week_ago = board.today - _WEEK
    last = max((day for day in days if day < board.today), default=week_ago)
    return max(min(last, week_ago), board.today - _LONGEST_GAP)


def _heading(item: Item, since: date, today: date, has_moved: bool) -> Heading | None:
    task, deadline = item.task, deadline_of(item.task)
    if task.outcome:
        is_news = task.outcome in (Outcome.DONE, Outcome.DROPPED) and not task.merged_into
        return Heading.DONE if is_news and (task.closed_on or today) >= since else None
    if task.owner_id is None:
        return Heading.UNOWNED
    if task.only_asked or task.acceptance is Acceptance.DISPUTED:
        return Heading.UNANSWERED
    if item.status is Status.OVERDUE:
        return Heading.LATE
    if deadline and deadline <= _end_of_week(today):
        return Heading.DUE
    if has_moved:
        return Heading.SLIPPED
    return Heading.UNDER_WAY if item.progress and item.progress.day >= since else None


def _end_of_week(today: date) -> date:
    """At a weekend, the week is the coming one."""
    days_left = 6 - today.weekday()
    return today + timedelta(days=days_left if days_left > 1 else days_left + 7)
