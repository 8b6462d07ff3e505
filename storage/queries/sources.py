"""Queries on a tracker's sources: its meetings, reports and chat messages."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from typing import Any

from sqlmodel import col, func, select

from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import AgentRun, Source, SourceText
from storage.queries.base import Queries, among, unindexed_is

SOURCE_DAY = func.coalesce(Source.held_on, Source.added_on)
MEETING_ID = func.coalesce(Source.first_reading_id, Source.id)
_AT_ONCE = 25


class SourceQueries(Queries):
    def sources(self, tracker_id: int, *states: SourceState) -> Sequence[Source]:
        query = select(Source).where(Source.tracker_id == tracker_id)
        return self._by_id(query.where(col(Source.state).in_(states)) if states else query)

    def count_applied(self, tracker_id: int) -> int:
        query = select(func.count()).where(Source.tracker_id == tracker_id)
        return self._session.exec(query.where(Source.state == SourceState.APPLIED)).one()

    def sources_with_routines(self, tracker_id: int) -> Sequence[Source]:
        query = select(Source).where(Source.tracker_id == tracker_id)
        query = query.where(func.json_array_length(Source.findings, "$.routines") > 0)
        return self._by_id(query.where(Source.state == SourceState.APPLIED))

    def has_sources(self, tracker_id: int) -> bool:
        return bool(self._first(select(Source.id).where(Source.tracker_id == tracker_id)))

    def sources_among(self, ids: Collection[int]) -> Sequence[Source]:
        return self._by_id(select(Source).where(among(Source.id, ids))) if ids else []

    def sources_of_meetings(self, meeting_ids: Collection[int]) -> Sequence[Source]:
        """Every reading and revision."""
        is_one = among(Source.id, meeting_ids) | among(Source.first_reading_id, meeting_ids)
        return self._by_id(select(Source).where(is_one)) if meeting_ids else []

    def sources_with_text(self, tracker_id: int, fingerprints: Collection[str]) -> Sequence[Source]:
        query = select(Source).where(unindexed_is(Source.tracker_id, tracker_id))
        return self._by_id(query.where(among(Source.fingerprint, fingerprints)))

    def sources_from(self, identity: int | None, since: datetime) -> Sequence[Source]:
        """Those that someone has lately submitted, to any tracker."""
        return self._by_id(
            select(Source).where(Source.account_id == identity, Source.received_at > since)
        )

    def sources_like(self, source: Source) -> Sequence[Source]:
        """Those that were held on its day, or came in its message."""
        query = select(Source)
        found: list[Source] = []
        if source.held_on:
            same_day = query.where(Source.held_on == source.held_on)
            found += self._all(same_day.where(Source.tracker_id == source.tracker_id))
        if source.message:
            same_message = query.where(Source.message == source.message)
            found += self._all(
                same_message.where(unindexed_is(Source.tracker_id, source.tracker_id))
            )
        return sorted({one.id: one for one in found}.values(), key=lambda one: one.id)

    def latest_sources(
        self, tracker_id: int, most: int, kind: SourceKind | None = None, until: date = date.max
    ) -> Iterator[Source]:
        """Those that have been applied, the latest first. They are read a few at a time."""
        query = select(Source).where(Source.tracker_id == tracker_id, until >= SOURCE_DAY)
        query = query.where(Source.state == SourceState.APPLIED)
        query = query.where(Source.kind == kind) if kind else query
        query = query.order_by(SOURCE_DAY.desc(), MEETING_ID.desc())
        for start in range(0, most, _AT_ONCE):
            yield from (some := self._all(query.offset(start).limit(min(_AT_ONCE, most - start))))
            if len(some) < _AT_ONCE:
                return

    def with_text_before(self, cutoff: datetime) -> Sequence[Source]:
        query = select(Source).where(
            Source.state == SourceState.APPLIED, Source.received_at < cutoff
        )
        return self._all(query.join(SourceText).where(func.length(SourceText.lines) > len("[]")))

    def agent_runs(self, source_id: int) -> Sequence[AgentRun]:
        query = select(AgentRun).where(AgentRun.source_id == source_id)
        return self._all(query.order_by(col(AgentRun.id)))

    def _by_id(self, query: Any) -> Sequence[Source]:
        """Sorted here, or SQLite would choose an index for its order and read every source."""
        return sorted(self._all(query), key=lambda source: source.id)
