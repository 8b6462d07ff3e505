"""Reads the lines of sources, and the quotes taken from them, for search and memory."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from sqlmodel import col, select

from storage.models.kinds import SourceKind
from storage.models.tracker import Event, Evidence, Source, SourceText, Task
from storage.queries.base import Queries

_SPEAKERS = """
    SELECT DISTINCT source_id, json_extract(value, '$.speaker'), json_extract(value, '$.account_id')
    FROM source JOIN source_text ON source_id = source.id, json_each(lines) WHERE tracker_id = ?"""


class MemoryQueries(Queries):
    def lines(self, source_id: int) -> Sequence[dict[str, Any]]:
        query = select(SourceText.lines).where(SourceText.source_id == source_id)
        return self._session.exec(query).first() or []

    def speakers(self, tracker_id: int) -> Sequence[tuple[int, str | None, int | None]]:
        """Each source's ID, with each label and account that its lines have."""
        return list(self._sql(_SPEAKERS, (tracker_id,)).all())

    def meetings_perhaps_on(
        self, tracker_id: int, day: date | None, prefix: str
    ) -> Sequence[Source]:
        """Those of that day. With no day to go by, those whose fingerprint lacks the prefix."""
        held_on, is_older = col(Source.held_on), ~col(Source.fingerprint).startswith(prefix)
        is_near = (held_on == day) | (held_on.is_(None) & is_older) if day else is_older
        query = select(Source).where(Source.tracker_id == tracker_id, is_near)
        query = query.where(col(Source.kind).in_([SourceKind.MEETING, SourceKind.REPORT]))
        return self._all(query.order_by(col(Source.id).desc()))

    def quotes(self, source_ids: Collection[int]) -> Sequence[tuple[int, int, str, str]]:
        """The source, line, task's ID and words of each quote taken from these sources."""
        query = select(Event.source_id, Evidence.line, Task.ref, Evidence.quote)
        query = query.select_from(Evidence).join(Event).join(Task, col(Task.id) == Event.task_id)
        query = query.where(col(Evidence.recalled_from).is_(None), ~col(Event.undone))
        query = query.where(col(Evidence.needs_task_id).is_(None))
        return self._all(query.where(col(Event.source_id).in_(source_ids)))
