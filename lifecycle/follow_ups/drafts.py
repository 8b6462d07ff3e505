"""Keeps the stored drafts in step with the tasks, and records what a keeper did with each."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from lifecycle.domain.refs import no_such_item, standard_ref
from lifecycle.errors import TrackerError
from lifecycle.follow_ups.needs import Need, got_its_owner, needs_of
from lifecycle.preferences import calendar_of, preferences_of
from lifecycle.queries.board import Board
from lifecycle.scope import Rank, Scope
from lifecycle.tasks.numbers import highest_draft
from storage.models.follow_ups import FollowUp, FollowUpState, Handling, Point, Reason
from storage.models.kinds import Outcome
from storage.models.tracker import Task, Tracker
from storage.store import Store

_Key = tuple[int, Reason, int]  # a task, a reason and a handover


@dataclass(frozen=True)
class Draft:
    number: int | None  # a keeper's is stored, so that they can say what they did with it
    person_id: int | None
    needs: list[Need]
    is_sensitive: bool


@dataclass(frozen=True)
class Marked:
    number: int
    state: FollowUpState
    quiet_until: date | None  # the day from which its points may be offered again


def due_needs(store: Store, scope: Scope, board: Board) -> list[Need]:
    """In the order of their drafts, less those that have been dealt with for now."""
    ids = [item.task.id for item in board.items if item.task.outcome is not Outcome.DONE]
    handlings, next_checks = store.follow_ups.handlings(ids), store.follow_ups.next_checks(ids)
    dealt_with = defaultdict(list)
    for follow_up, point in store.follow_ups.dealt_with(ids, board.today):
        dealt_with[point.task_id].append((follow_up, point))
    return [
        need
        for need in _by_reason(needs_of(board, calendar_of(scope, board.tracker), next_checks))
        if need.item.task.owner_id or need.item.task.id not in board.loader.hidden.task_ids
        if not _is_stopped(handlings.get(need.item.task.id), need)
        and not any(_quiets(*past, need, board.today) for past in dealt_with[need.item.task.id])
    ]


def current_drafts(scope: Scope, board: Board, held_back: Collection[int] = ()) -> list[Draft]:
    """One for each person. A draft whose points have changed gives way to a new one."""
    scope.require_keeper()
    with scope.database.writing() as store:
        versions = store.versions(scope.tracker_id, board.versions)
        needs = [
            need
            for need in due_needs(store, scope, board)
            if (task := need.item.task).id not in held_back
            if versions.get(task.id) == task.version
        ]
        drafts, outdated = _drafts(store, scope, needs)
        for follow_up_id in outdated:
            store.get(FollowUp, follow_up_id).state = FollowUpState.WITHDRAWN
    return drafts


def drafts_on_request(scope: Scope, needs: Iterable[Need]) -> list[Draft]:
    with scope.database.writing() as store:
        return _drafts(store, scope, needs)[0]


def mark(scope: Scope, number: int, state: FollowUpState, when: str | None = None) -> Marked:
    """A withdrawn draft can be marked too."""
    scope.require_keeper()
    with scope.database.writing() as store:
        follow_up = store.follow_ups.numbered(scope.tracker_id, number)
        if follow_up is None:
            raise TrackerError("There is no draft D-{number}.", number=number)
        until = scope.deadline(when, scope.today).day if when else None
        if when and (until is None or until <= scope.today):
            raise TrackerError("Snooze it until a day after today, such as Friday.")
        tracker = store.get(Tracker, scope.tracker_id)
        wait = preferences_of(tracker).cadence if state is not FollowUpState.SNOOZED else 2
        follow_up.state = state
        follow_up.quiet_until = until or calendar_of(scope, tracker).after(scope.today, wait)
        if state is FollowUpState.STOPPED:
            follow_up.quiet_until = None
            for point in store.follow_ups.points_of(follow_up.id):
                _handle(store, store.get(Task, point.task_id), is_stopped=True)
        return Marked(number, state, follow_up.quiet_until)


def set_handling(scope: Scope, refs: Sequence[str], **changes: bool) -> list[str]:
    """Says how items are followed up, which changes nothing about them."""
    scope.require_keeper()
    refs = list(map(standard_ref, refs))
    with scope.database.writing() as store:
        for ref in refs:
            task = store.task(scope.tracker_id, ref)
            if task is None:
                raise no_such_item(ref)
            _handle(store, task, **changes)
    return refs


def _drafts(store: Store, scope: Scope, needs: Iterable[Need]) -> tuple[list[Draft], list[int]]:
    """Each takes an open draft with the same points, if there is one. Also returns the others."""
    by_person = defaultdict(list)
    for need in _by_reason(needs):
        by_person[need.person_id].append(need)
    stored, hidden = _open_drafts(store, scope), set(store.visible.hidden_ids(scope.tracker_id))
    drafts = []
    for person_id, theirs in by_person.items():
        keys, number = frozenset((n.item.task.id, n.reason, n.handover) for n in theirs), None
        if scope.rank is Rank.KEEPER:
            same = stored[keys]
            number = (store.get(FollowUp, same.pop(0)) if same else _new(store, scope, keys)).number
        drafts.append(Draft(number, person_id, theirs, any(key[0] in hidden for key in keys)))
    return drafts, [follow_up_id for rest in stored.values() for follow_up_id in rest]


def _by_reason(needs: Iterable[Need]) -> list[Need]:
    reasons = list(Reason)
    return sorted(needs, key=lambda need: reasons.index(need.reason))


def _quiets(follow_up: FollowUp, point: Point, need: Need, today: date) -> bool:
    """A reminder is sent once. A date that passes, or a drop, is news whatever was sent before."""
    if point.handover != need.handover:
        return False
    was_sent, is_same = follow_up.state is FollowUpState.SENT, point.reason is need.reason
    if was_sent and is_same and need.reason in (Reason.REMIND, Reason.DROPPED):
        return True
    is_news = need.reason is Reason.DROPPED or (
        need.reason is Reason.CHASE and follow_up.state is not FollowUpState.SNOOZED
    )
    return (is_same or not is_news) and today < (follow_up.quiet_until or today)


def _open_drafts(store: Store, scope: Scope) -> defaultdict[frozenset[_Key], list[int]]:
    keys: defaultdict[int, set[_Key]] = defaultdict(set)
    for follow_up_id, task_id, reason, handover in store.follow_ups.open_points(scope.tracker_id):
        keys[follow_up_id].add((task_id, reason, handover))
    found = defaultdict(list)
    for follow_up_id, its_keys in keys.items():
        found[frozenset(its_keys)].append(follow_up_id)
    return found


def _new(store: Store, scope: Scope, keys: Iterable[_Key]) -> FollowUp:
    number = highest_draft(store, store.get(Tracker, scope.tracker_id)) + 1
    follow_up = store.add(FollowUp(tracker_id=scope.tracker_id, number=number, made_on=scope.today))
    store.add_all(
        Point(follow_up_id=follow_up.id, task_id=task_id, reason=reason, handover=handover)
        for task_id, reason, handover in sorted(keys)
    )
    return follow_up


def _is_stopped(handling: Handling | None, need: Need) -> bool:
    return bool(
        handling
        and handling.is_stopped
        and handling.stopped_at >= got_its_owner(need.item).event.version
    )


def _handle(store: Store, task: Task, **changes: bool) -> None:
    handling = store.find(Handling, task.id) or store.add(Handling(task_id=task.id))
    handling.sqlmodel_update(changes)
    handling.stopped_at = task.version if changes.get("is_stopped") else handling.stopped_at
