"""What an edit comes to: a change, or a choice among the items that it may be for."""

from collections.abc import Sequence
from dataclasses import dataclass

from lifecycle.domain.permissions import is_party_to
from lifecycle.errors import NotUnderstood, TrackerError
from lifecycle.preferences import calendar_of
from lifecycle.queries.board import read_board
from lifecycle.queries.filters import ItemFilter, State
from lifecycle.queries.listing import people_meant
from lifecycle.scope import Scope
from storage.models.kinds import EventKind
from storage.models.tracker import Task, Tracker

MOST_CHOICES = 5


@dataclass(frozen=True)
class Changed:
    refs: Sequence[str]
    proposed: Sequence[int] = ()  # the numbers of changes that wait for a keeper instead
    refused: Sequence[TrackerError] = ()


@dataclass(frozen=True)
class Choice:
    """Nothing has changed. The likeliest item comes first."""

    command: EventKind
    refs: Sequence[str]
    words: str = ""  # the command's last argument, such as the new date


def likely_items(scope: Scope, kind: EventKind, in_view: Sequence[str]) -> tuple[list[str], bool]:
    """What a command with no ID may be for, and whether that is clear."""
    is_for_unowned = kind in (EventKind.TAKE, EventKind.FIND_OWNER)
    if in_view:
        wanted = ItemFilter(refs=tuple(in_view))
    elif is_for_unowned:
        wanted = ItemFilter(State.UNOWNED, limit=MOST_CHOICES)
    else:
        wanted = ItemFilter(State.OPEN, party_ids=people_meant(scope, "me", {}), limit=MOST_CHOICES)
    board = read_board(scope, wanted)
    items = [i for i in board.items if bool(i.task.outcome) == (kind is EventKind.REOPEN)]
    me = board.viewer.id if board.viewer else None
    likely = [
        item
        for item in items
        if (item.task.owner_id is None if is_for_unowned else is_party_to(me, item.task))
    ]
    if not items:
        raise NotUnderstood("Say which item, by its ID, such as C-3. To see them: list")
    is_clear = bool(in_view) and len(likely) == 1 and kind is not EventKind.DROP  # or "stop"
    return [item.ref for item in likely or items][:MOST_CHOICES], is_clear


def own_open_items(scope: Scope, refs: Sequence[str]) -> list[str]:
    wanted = ItemFilter(State.OPEN, refs=tuple(refs), party_ids=people_meant(scope, "me", {}))
    return [item.ref for item in read_board(scope, wanted).items]


def day_to_offer(scope: Scope, task: Task, words: str) -> str:
    """The day that the words name, or else a likely one. Empty if there is none."""
    from lifecycle.deadlines.likely import likely_day

    with scope.database.reading() as store:
        calendar = calendar_of(scope, store.get(Tracker, scope.tracker_id))
    named = scope.deadline(words, scope.today, task.due_date).day
    return str(named or likely_day(words, scope.today, calendar) or "")
