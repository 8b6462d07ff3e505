"""Which tasks call for a word to someone today, and why. Touches no storage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from lifecycle.deadlines.workdays import Calendar
from lifecycle.domain.names import is_everyone
from lifecycle.domain.proposals import only_offers_a_day
from lifecycle.domain.status import Status, deadline_of
from lifecycle.preferences import preferences_of
from lifecycle.queries.board import Board, HistoryEntry, Item
from storage.models.follow_ups import Reason
from storage.models.kinds import Acceptance, Outcome, Role
from storage.models.tracker import TaskState

_DROP_IS_NEWS = 3  # working days


@dataclass(frozen=True)
class Need:
    item: Item
    reason: Reason
    person_id: int | None  # whom to write to; None for the team

    @property
    def handover(self) -> int:
        """What was said about a former owner or date has no bearing on the present one."""
        changes = (h.event for h in reversed(self.item.history) if _hands_over(h.before, h.after))
        return next(changes, self.item.history[0].event).version


def needs_of(board: Board, calendar: Calendar, next_checks: Mapping[int, date]) -> Iterator[Need]:
    """`next_checks` holds, by task, the day that a source gave for looking at it again."""
    in_question, cadence = in_question_on(board), preferences_of(board.tracker).cadence
    for item in board.items:
        task = item.task
        if task.outcome is Outcome.DROPPED:
            is_news = task.closed_on and board.today <= calendar.after(
                task.closed_on, _DROP_IS_NEWS
            )
            people = _not_yet_told(board, item) if is_news else []
            yield from (Need(item, Reason.DROPPED, person_id) for person_id in people)
        elif task.outcome or task.acceptance is Acceptance.DISPUTED or task.id in in_question:
            continue
        elif task.owner_id is None:
            yield Need(item, Reason.ASK, None)
        elif _is_known(board, task):
            reason = _reason(item, board.today, calendar)
            if reason is not Reason.CONFIRM:
                next_check = next_checks.get(task.id)
                reason = _after_latest_word(
                    reason, item, board.today, calendar, cadence, next_check
                )
            if reason:
                yield Need(item, reason, _addressee(board, task.owner_id))


def need_on_request(board: Board, item: Item) -> Need | None:
    """Whoever said no, or is only guessed at, is not written to even then."""
    task = item.task
    if task.outcome or task.acceptance is Acceptance.DISPUTED:
        return None
    if task.owner_id is None:
        return None if task.id in board.loader.hidden.task_ids else Need(item, Reason.ASK, None)
    if not _is_known(board, task):
        return None
    reason = Reason.CONFIRM if task.only_asked else Reason.CHECK_IN
    reason = Reason.CHASE if item.status is Status.OVERDUE else reason
    return Need(item, reason, _addressee(board, task.owner_id))


def in_question_on(board: Board) -> set[int]:
    """The tasks that may not be as the tracker has them."""
    doubts = (p for p in board.pending if not only_offers_a_day(p.proposal))
    return {pending.item.task.id for pending in doubts if pending.item}


def _after_latest_word(
    reason: Reason | None,
    item: Item,
    today: date,
    calendar: Calendar,
    cadence: int,
    next_check: date | None,
) -> Reason | None:
    """Nobody is chased before the day agreed for a check, or for a cadence after a report."""
    report = item.progress
    if next_check and not (report and report.day >= next_check):
        if today < next_check:
            return None
        return reason or (Reason.CHECK_IN if item.last_word_on < next_check else None)
    return None if report and today < calendar.after(report.day, cadence) else reason


def _addressee(board: Board, owner_id: int) -> int | None:
    owner = board.people[owner_id]
    if contact := board.people.get(owner.answered_by_id or 0):
        return contact.id
    return None if is_everyone(owner.name) else owner.id


def got_its_owner(item: Item) -> HistoryEntry:
    def hands_over(h: HistoryEntry) -> bool:
        return not h.event.before or h.event.before["owner_id"] != h.event.after["owner_id"]

    return next(filter(hands_over, reversed(item.history)))


def _reason(item: Item, today: date, calendar: Calendar) -> Reason | None:
    deadline = deadline_of(item.task)
    got_it = got_its_owner(item)
    was_late_already = got_it.before and deadline and got_it.event.day > deadline
    if item.status is Status.OVERDUE and not (
        was_late_already and item.task.acceptance is not Acceptance.ACCEPTED
    ):
        return Reason.CHASE
    if item.task.acceptance is not Acceptance.ACCEPTED:
        return Reason.CONFIRM
    is_near = deadline and deadline <= calendar.after(today, 1)
    return Reason.REMIND if is_near else None


def _is_known(board: Board, task: TaskState) -> bool:
    """Nobody is written to on a guess."""
    return not task.owner_is_guess and board.people[task.owner_id or 0].unnamed_in is None


def _not_yet_told(board: Board, item: Item) -> list[int]:
    """Its owner or, if it had none, those who agreed that it was needed; not whoever dropped it."""
    evidence = [e for happening in item.history for e in happening.evidence]
    agreed = [e.speaker_id for e in evidence if e.role in (Role.ORIGIN, Role.AGREEMENT)]
    dropped_by = {e.speaker_id for e in evidence if e.role is Role.WITHDRAWAL}
    account_id = next(
        (h.event.account_id for h in reversed(item.history) if h.before and not h.before.outcome),
        None,
    )
    people = (
        board.people[i]
        for i in dict.fromkeys([item.task.owner_id] if item.task.owner_id else agreed)
        if i
    )
    return [
        person.id
        for person in people
        if person.id not in dropped_by
        and not person.unnamed_in
        and not item.task.owner_is_guess
        and (person.account_id is None or person.account_id != account_id)
    ]


def _hands_over(before: TaskState | None, after: TaskState) -> bool:
    return before is None or (before.owner_id, before.due_date) != (after.owner_id, after.due_date)
