"""The reads of tasks that are made for someone, each held to what that viewer may see."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import case, tuple_, union_all
from sqlmodel import col, func, select

from storage.models.chat import Proposal
from storage.models.kinds import MARKS, Acceptance, Role, SourceState
from storage.models.lookups import source_term
from storage.models.tracker import Event, Evidence, Source, Task
from storage.queries.base import Queries, among, unindexed_is
from storage.queries.conditions import (
    HAS_DEADLINE,
    HIDDEN_IDS,
    IS_OPEN,
    IS_TAKEN,
    Viewer,
    Word,
    in_view,
    is_late,
    meets,
)
from storage.queries.item_filter import ItemFilter, State
from storage.queries.sources import MEETING_ID, SOURCE_DAY

# A merged task passes its dependencies on, and any other closed task has none. CROSS JOIN makes
# SQLite keep this order of tables.
_NEIGHBOURS = """
    WITH RECURSIVE near(id) AS (
        SELECT value FROM json_each(?)
        UNION SELECT other.id FROM near CROSS JOIN task USING (id) CROSS JOIN task other
            ON other.tracker_id = task.tracker_id AND other.ref = task.merged_into
        UNION SELECT other.id FROM near CROSS JOIN task USING (id) CROSS JOIN task other
            ON other.tracker_id = task.tracker_id AND other.merged_into = task.ref
        UNION SELECT other.id FROM near CROSS JOIN task USING (id)
            CROSS JOIN event ON event.task_id = task.id
            CROSS JOIN evidence ON event_id = event.id
            CROSS JOIN task other ON other.id = needs_task_id
            WHERE {both_may_wait}
        UNION SELECT other.id FROM near CROSS JOIN task USING (id)
            CROSS JOIN evidence ON needs_task_id = task.id
            CROSS JOIN event ON event.id = event_id
            CROSS JOIN task other ON other.id = event.task_id
            WHERE {both_may_wait})
    SELECT id FROM near""".format(
    both_may_wait=" AND ".join(
        f"coalesce({t}.outcome, 'merged') = 'merged'" for t in ("task", "other")
    )
)


class Counts(NamedTuple):
    need_an_owner: int
    unanswered: int
    open: int
    to_check: int
    overdue: int
    undated: int


class Worded(NamedTuple):
    id: int
    text: str
    quote: str


class FilteredQueries(Queries):
    def task(self, viewer: Viewer, ref: str) -> Task | None:
        query = select(Task).where(Task.tracker_id == viewer.tracker_id, Task.ref == ref)
        return self._session.exec(query.where(in_view(viewer, is_narrowed=True))).first()

    def ids(self, viewer: Viewer, wanted: ItemFilter, words: Sequence[Word] = ()) -> list[int]:
        """Under a limit, the soonest due come first, and then the oldest."""
        query = select(Task.id).where(meets(viewer, wanted, words))
        if wanted.limit is None:
            return list(self._all(query))
        dated = query.where(HAS_DEADLINE).order_by(col(Task.due_date), col(Task.id))
        found = list(self._all(dated.limit(wanted.skip + wanted.limit)))
        if room := wanted.skip + wanted.limit - len(found):
            found += self._all(query.where(~HAS_DEADLINE).order_by(col(Task.id) + 0).limit(room))
        return found[wanted.skip :]

    def latest(self, viewer: Viewer, words: Sequence[Word]) -> Sequence[int]:
        """The IDs of the tasks with all the words: the open ones first, and the newest first."""
        query = select(Task.id).where(meets(viewer, ItemFilter(), words))
        return self._all(query.order_by(~IS_OPEN, col(Task.id).desc()))

    def ids_if_few(
        self, viewer: Viewer, filters: Sequence[ItemFilter], most: int
    ) -> set[int] | None:
        queries = (
            select(Task.id).where(meets(viewer, wanted)).limit(most + 1) for wanted in filters
        )
        ids = {task_id for query in queries for task_id in self._all(query)}
        return ids if len(ids) <= most else None

    def to_confirm(self, viewer: Viewer, person_id: int) -> Sequence[int]:
        """The open tasks that are surely this person's and that they have not refused."""
        query = select(Task.id).where(meets(viewer, ItemFilter(State.OPEN, owner_ids=(person_id,))))
        is_sure = ~col(Task.owner_is_guess) & (col(Task.acceptance) != Acceptance.DISPUTED)
        return self._all(query.where(is_sure).order_by(col(Task.id)))

    def count(self, viewer: Viewer, wanted: ItemFilter, words: Sequence[Word] = ()) -> int:
        """Whatever the filter's limit."""
        return self._count(meets(viewer, wanted, words))

    def any(self, viewer: Viewer, but: Collection[int] = ()) -> bool:
        return bool(self._first(select(Task.id).where(in_view(viewer), ~among(Task.id, but))))

    def counts(self, viewer: Viewer) -> Counts:
        open_ones = in_view(viewer) & IS_OPEN
        taken = func.count().filter(IS_TAKEN)
        doubted = func.count().filter(col(Task.doubt).is_not(None), IS_TAKEN)
        query = select(func.count(), func.count(col(Task.owner_id)), taken, doubted)
        every, owned, n_taken, n_doubted = self._session.exec(query.where(open_ones)).one()
        return Counts(
            need_an_owner=every - owned,
            unanswered=owned - n_taken,
            open=n_taken - n_doubted,
            to_check=n_doubted,
            overdue=self._count(in_view(viewer), is_late(viewer)),
            undated=self._count(open_ones, IS_TAKEN, col(Task.due_words).is_(None)),
        )

    def count_passed_over(self, viewer: Viewer, meeting: Source) -> int:
        """The open tasks that are older than the meeting, and not mentioned in it or since."""
        day = meeting.held_on or meeting.added_on
        applied = select(Source.id).where(Source.state == SourceState.APPLIED)
        ours = applied.where(Source.tracker_id == viewer.tracker_id)
        is_since = (day <= SOURCE_DAY) & (
            tuple_(SOURCE_DAY, MEETING_ID) >= (day, meeting.meeting_id)
        )
        meetings_since = ours.where(is_since).with_only_columns(MEETING_ID)
        readings_since = select(Source.id).where(
            col(Source.id).in_(meetings_since.correlate(None))
            | col(Source.first_reading_id).in_(meetings_since.correlate(None))
        )
        quoted = select(Event.task_id).join(Evidence, col(Evidence.event_id) == Event.id)
        born = select(Event.task_id).where(Event.version == 1)
        heard_or_newer = union_all(
            quoted.where(col(Event.source_id).in_(ours.where(is_since))),
            select(Task.id).correlate(None).where(col(Task.source_id).in_(readings_since)),
            born.where(col(Event.source_id) >= meeting.id),
        )
        is_in_a_source = quoted.join(Source).where(
            Event.task_id == Task.id, Source.state == SourceState.APPLIED
        )
        entered_since = case(
            (
                col(Task.id).in_(born.where(Event.day >= day)),
                col(Task.source_id).is_(None) & ~is_in_a_source.exists(),
            ),
            else_=False,
        )
        return self._count(
            in_view(viewer), IS_OPEN, col(Task.id).not_in(heard_or_newer), ~entered_since
        )

    def tasks(self, viewer: Viewer, ids: Collection[int]) -> Sequence[Task]:
        query = select(Task).where(in_view(viewer, is_narrowed=True), among(Task.id, ids))
        return self._all(query.order_by(col(Task.id))) if ids else []

    def open_wordings(self, viewer: Viewer) -> list[Worded]:
        query = select(Task.id, Task.text, Task.quote).where(in_view(viewer), IS_OPEN)
        return sorted(map(Worded._make, self._all(query)))

    def with_neighbours(self, viewer: Viewer, ids: Collection[int]) -> Sequence[Task]:
        """The tasks, and all that a chain of merges and dependencies joins to them."""
        return self.tasks(viewer, self._sql(_NEIGHBOURS, (json.dumps(list(ids)),)).scalars().all())

    def history(
        self, viewer: Viewer, task_ids: Collection[int]
    ) -> tuple[Sequence[Event], Sequence[Evidence]]:
        """For tasks that the viewer may see. What others said around a guest's item is left out."""
        shown = [among(Event.task_id, task_ids)]
        needed = select(Task.id).where(Task.id == Evidence.needs_task_id)
        is_quotable = (
            col(Evidence.needs_task_id).is_(None)
            | needed.where(in_view(viewer, is_narrowed=True)).exists()
        )
        if viewer.is_guest:
            shown.append(col(Event.kind).not_in(MARKS))
            is_own = col(Evidence.speaker_id) == (viewer.person_id or 0)
            is_quotable = (col(Evidence.role) == Role.ORIGIN) | is_own
        events = select(Event).where(*shown).order_by(col(Event.id))
        quotes = select(Evidence).join(Event).where(*shown, is_quotable)
        return self._all(events), sorted(self._all(quotes), key=lambda quote: quote.id)

    def sources(self, viewer: Viewer, words: Sequence[Word]) -> Sequence[int]:
        """The IDs of the applied sources that may hold all the words, the latest first."""
        if viewer.is_guest:
            return []
        term = source_term.c
        query = select(Source.id).where(Source.tracker_id == viewer.tracker_id)
        holding = select(term.source_id).where(term.tracker_id == viewer.tracker_id)
        for word in (word for word in words if word.keys):
            ids = union_all(*(holding.where(term.key.between(*keys)) for keys in word.keys))
            query = query.where(col(Source.id).in_(ids))
        query = query.where(Source.state == SourceState.APPLIED)
        return self._all(query.order_by(SOURCE_DAY.desc(), MEETING_ID.desc()))

    def hidden_ids(self, tracker_id: int) -> Sequence[int]:
        query = select(Task.id).where(unindexed_is(Task.tracker_id, tracker_id))
        return self._all(query.where(col(Task.id).in_(HIDDEN_IDS)))

    def quotes_of(self, task_ids: Collection[int]) -> Sequence[tuple[int | None, int | None, str]]:
        """The source, line and words of all that these tasks, and questions about them, quote."""
        if not task_ids:
            return []
        quoted = select(Event.source_id, Evidence.line, Evidence.quote).join(Evidence)
        asked = select(Proposal.source_id, Proposal.line, Proposal.quote)
        queries: list[Any] = [
            select(Task.source_id, Task.line, Task.quote).where(among(Task.id, task_ids)),
            quoted.where(
                among(Event.task_id, task_ids), col(Evidence.role).not_in([Role.OWNER, Role.MEMORY])
            ),
            asked.where(among(Proposal.task_id, task_ids), col(Proposal.quote).is_not(None)),
        ]
        return [row for query in queries for row in self._all(query)]

    def _count(self, *conditions: Any) -> int:
        return self._session.exec(select(func.count()).select_from(Task).where(*conditions)).one()
