"""Queries on tasks and their history, for the service itself. People's reads are in `filtered`."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sqlmodel import case, col, func, select

from storage.models.tracker import DateFact, Event, Evidence, Reading, Task
from storage.queries.base import Queries, among, unindexed_is


class TaskQueries(Queries):
    def task(self, tracker_id: int, ref: str) -> Task | None:
        query = select(Task).where(Task.tracker_id == tracker_id, Task.ref == ref)
        return self._session.exec(query).first()

    def tasks(self, tracker_id: int) -> Sequence[Task]:
        return self._all(select(Task).where(Task.tracker_id == tracker_id).order_by(col(Task.id)))

    def tasks_among(
        self, tracker_id: int, refs: Collection[str], ids: Collection[int]
    ) -> Sequence[Task]:
        named = select(Task.id).where(Task.tracker_id == tracker_id, among(Task.ref, refs))
        query = select(Task).where(col(Task.id).in_(named) | among(Task.id, ids))
        query = query.where(unindexed_is(Task.tracker_id, tracker_id))
        return self._all(query.order_by(col(Task.id)))

    def tasks_from(self, source_ids: Collection[int]) -> Sequence[Task]:
        return self._all(
            select(Task).where(among(Task.source_id, source_ids)).order_by(col(Task.id))
        )

    def tasks_of(self, owner_ids: Collection[int]) -> Sequence[Task]:
        return self._all(select(Task).where(among(Task.owner_id, owner_ids)).order_by(col(Task.id)))

    def merged_into(self, tracker_id: int, refs: Collection[str]) -> Sequence[Task]:
        query = select(Task).where(Task.tracker_id == tracker_id, among(Task.merged_into, refs))
        return self._all(query.where(col(Task.merged_into).is_not(None)))

    def refs(self, tracker_id: int) -> Sequence[str]:
        return self._all(
            select(Task.ref).where(Task.tracker_id == tracker_id).order_by(col(Task.id))
        )

    def wordings(self, tracker_id: int) -> Iterable[tuple[int, str]]:
        """Each task's ID and text or, if it came from no source, its quote."""
        words = case((col(Task.source_id).is_(None), Task.quote), else_=Task.text)
        query = select(Task.id, words).where(unindexed_is(Task.tracker_id, tracker_id))
        return self._session.connection().execute(query)

    def has_tasks(self, tracker_id: int) -> bool:
        return bool(self._first(select(Task.id).where(Task.tracker_id == tracker_id)))

    def owns_more_than(self, person_id: int, count: int) -> bool:
        return bool(self._first(select(Task.id).where(Task.owner_id == person_id).offset(count)))

    def versions(self, tracker_id: int, ids: Collection[int]) -> dict[int, int]:
        query = select(Task.id, Task.version).where(unindexed_is(Task.tracker_id, tracker_id))
        return dict(self._all(query.where(among(Task.id, ids))))

    def last_event_id(self) -> int:
        return self._session.exec(select(func.max(Event.id))).one() or 0

    def events(self, tracker_id: int) -> Sequence[Event]:
        query = select(Event).join(Task).where(Task.tracker_id == tracker_id)
        return self._all(query.order_by(col(Event.id)))

    def events_among(self, task_ids: Collection[int]) -> Sequence[Event]:
        return self._all(
            select(Event).where(among(Event.task_id, task_ids)).order_by(col(Event.id))
        )

    def events_of(self, task_id: int) -> Sequence[Event]:
        return self._all(select(Event).where(Event.task_id == task_id).order_by(col(Event.id)))

    def events_of_command(self, command_id: str) -> Sequence[Event]:
        query = select(Event).where(Event.command_id == command_id)
        return self._all(query.order_by(col(Event.id)))

    def commanded_by(self, tracker_id: int, account_id: int | None) -> Iterator[Event]:
        """The events of someone's commands, the latest first. Each is read when it is reached."""
        query = select(Event).join(Task).where(unindexed_is(Task.tracker_id, tracker_id))
        query = query.where(Event.account_id == account_id, col(Event.command_id).is_not(None))
        query = query.order_by(col(Event.id).desc()).limit(1)
        event = self._session.exec(query).first()
        while event:
            yield event
            event = self._session.exec(query.where(Event.id < event.id)).first()

    def readings(self, source_ids: Collection[int]) -> Sequence[tuple[Event, Reading]]:
        query = select(Event, Reading).join(Reading).where(among(Event.source_id, source_ids))
        return self._all(query.order_by(col(Event.id))) if source_ids else []

    def evidence(self, tracker_id: int) -> Sequence[Evidence]:
        query = select(Evidence).join(Event).join(Task, col(Task.id) == Event.task_id)
        return self._all(query.where(Task.tracker_id == tracker_id).order_by(col(Evidence.id)))

    def evidence_from(self, source_ids: Collection[int], meeting_id: int) -> Sequence[Evidence]:
        """The quotes that these sources gave, and those recalled from that meeting."""
        quoted = select(Evidence).join(Event).where(among(Event.source_id, source_ids))
        recalled = select(Evidence).where(Evidence.recalled_from == meeting_id)
        return sorted([*self._all(quoted), *self._all(recalled)], key=lambda quote: quote.id)

    def date_facts(self, task_id: int) -> Sequence[DateFact]:
        query = select(DateFact).join(Event).where(Event.task_id == task_id)
        return self._all(query.order_by(col(DateFact.id)))
