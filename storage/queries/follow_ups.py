"""Queries on follow-up drafts, completion checks and digests."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import Any

from sqlalchemy import String, bindparam, cast, delete, insert
from sqlmodel import col, func, select

from storage.models.chat import Account, OutboxItem
from storage.models.follow_ups import (
    Check,
    DigestDay,
    FollowUp,
    FollowUpState,
    Handling,
    Point,
    Reason,
    Subscription,
)
from storage.models.kinds import DateKind, OutboxState, SourceState
from storage.models.tracker import DateFact, Event, Source, SourceText, Task
from storage.queries.base import Queries, among, unindexed_is


class FollowUpQueries(Queries):
    def open_points(self, tracker_id: int) -> Sequence[tuple[int, int, Reason, int]]:
        """The draft's ID, the task, the reason and the handover of each open point."""
        drafts = select(FollowUp.id).where(FollowUp.tracker_id == tracker_id)
        drafts = drafts.where(FollowUp.state == FollowUpState.OPEN)
        query = select(Point.follow_up_id, Point.task_id, Point.reason, Point.handover)
        return self._all(query.where(col(Point.follow_up_id).in_(drafts)).order_by(col(Point.id)))

    def dealt_with(
        self, task_ids: Collection[int], today: date
    ) -> Sequence[tuple[FollowUp, Point]]:
        """The points that may still keep these tasks quiet."""
        state = col(FollowUp.state)
        is_quiet = (state != FollowUpState.OPEN) & (col(FollowUp.quiet_until) > today)
        is_once = col(Point.reason).in_([Reason.REMIND, Reason.DROPPED])
        query = select(FollowUp, Point).join(Point).where(among(Point.task_id, task_ids))
        return self._all(query.where(is_quiet | (is_once & (state == FollowUpState.SENT))))

    def points_of(self, follow_up_id: int) -> Sequence[Point]:
        return self._all(select(Point).where(Point.follow_up_id == follow_up_id))

    def numbered(self, tracker_id: int, number: int) -> FollowUp | None:
        query = select(FollowUp).where(FollowUp.tracker_id == tracker_id)
        return self._session.exec(query.where(FollowUp.number == number)).first()

    def highest_number(self, tracker_id: int) -> int:
        query = select(func.max(FollowUp.number)).where(FollowUp.tracker_id == tracker_id)
        return self._session.exec(query).one() or 0

    def next_checks(self, task_ids: Collection[int]) -> dict[int, date]:
        """By task, the day that a source last gave for looking at it again."""
        query = select(col(Event.task_id), col(DateFact.day)).join(DateFact)
        query = query.where(among(Event.task_id, task_ids), ~col(Event.undone))
        query = query.where(DateFact.kind == DateKind.NEXT_CHECK)
        return dict(self._all(query.order_by(col(Event.day), col(DateFact.id))))

    def handlings(self, task_ids: Collection[int]) -> dict[int, Handling]:
        rows = self._all(select(Handling).where(among(Handling.task_id, task_ids)))
        return {row.task_id: row for row in rows}

    def open_drafts_of(self, task_id: int) -> Sequence[int]:
        """Their numbers."""
        query = select(FollowUp.number).join(Point).where(Point.task_id == task_id)
        return self._all(query.where(FollowUp.state == FollowUpState.OPEN))

    def sources_since(self, tracker_id: int, day: date) -> Sequence[tuple[Source, list[Any]]]:
        """The applied sources of that day or later with their lines, the latest first."""
        query = select(Source, SourceText.lines).join(SourceText)
        query = query.where(Source.tracker_id == tracker_id, col(Source.held_on) >= day)
        query = query.where(Source.state == SourceState.APPLIED)
        return self._all(query.order_by(col(Source.held_on).desc(), col(Source.id).desc()))

    def checks_of(self, *task_ids: int) -> Sequence[Check]:
        query = select(Check).where(among(Check.task_id, task_ids))
        return self._all(query.order_by(col(Check.id)))

    def checks_naming(self, tracker_id: int) -> Sequence[Check]:
        """Those whose trace says where something was found."""
        query = select(Check).join(Task).where(unindexed_is(Task.tracker_id, tracker_id))
        return self._all(query.where(cast(Check.search_trace, String).contains('"locator": "')))

    def keep(self, checks: Sequence[Check], instead_of: Sequence[Check]) -> None:
        """Another round may have replaced those meanwhile, and their IDs have been given again."""
        connection, task_id, made = self._session.connection(), Check.task_id, Check.checked_at
        is_it = (col(task_id) == bindparam("task")) & (col(made) == bindparam("made"))
        if old := [{"task": c.task_id, "made": c.checked_at, "key": c.id} for c in instead_of]:
            connection.execute(delete(Check).where(is_it, col(Check.id) == bindparam("key")), old)
        if checks:
            connection.execute(insert(Check), [c.model_dump(exclude={"id"}) for c in checks])

    def subscription(self, account_id: int, tracker_id: int) -> Subscription | None:
        query = select(Subscription).where(Subscription.account_id == account_id)
        return self._session.exec(query.where(Subscription.tracker_id == tracker_id)).first()

    def subscribers(self) -> Sequence[tuple[Account, Subscription]]:
        is_on = col(Subscription.is_on) | col(Subscription.brief_weekday).is_not(None)
        query = select(Account, Subscription).join(Subscription).where(is_on)
        return self._all(query.order_by(col(Subscription.id)))

    def undelivered(self, since: date) -> Iterator[tuple[DigestDay, Sequence[OutboxItem]]]:
        """Each digest of which every page was cancelled, with those pages."""
        query = select(OutboxItem.key).where(OutboxItem.state == OutboxState.CANCELLED)
        cancelled = {
            key.rpartition("/")[0]
            for key in self._all(query.where(col(OutboxItem.key).startswith("digest/")))
        }
        for day in self._all(select(DigestDay).where(DigestDay.day >= since)) if cancelled else ():
            if day.key in cancelled:
                pages = self._all(
                    select(OutboxItem).where(col(OutboxItem.key).startswith(f"{day.key}/"))
                )
                if all(page.state is OutboxState.CANCELLED for page in pages):
                    yield day, pages

    def digest_days(self, since: date) -> set[tuple[int, date]]:
        rows = self._all(select(DigestDay).where(DigestDay.day >= since))
        return {(row.account_id, row.day) for row in rows}
