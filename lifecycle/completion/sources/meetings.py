"""The tracker's meetings and messages since a task was said, that were read without it in view."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time

from lifecycle.completion.sources.documents import DocumentSource, passage_about
from lifecycle.completion.sources.protocol import EvidenceQuery, Excerpt, Hit
from lifecycle.ingest.stored_lines import Row, from_stored
from lifecycle.privacy.hidden_text import HiddenText
from lifecycle.source import Line
from lifecycle.words import fold
from storage.database import Database
from storage.models.kinds import SourceKind
from storage.models.tracker import Source


@dataclass
class _Meeting:
    source: Source
    rows: list[Row]  # its lines as they are stored, less the hidden ones
    in_view: frozenset[str]
    whole: Excerpt | None = None


class LaterMeetings(DocumentSource[_Meeting]):
    name = "later source"

    def __init__(self, database: Database, tracker_id: int) -> None:
        self._database, self._tracker_id = database, tracker_id

    def fetch(self, since: datetime) -> list[_Meeting]:
        with self._database.reading() as store:
            hidden = HiddenText(store, self._tracker_id)
            return [
                _Meeting(
                    source,
                    [*hidden.other_lines(source.id, rows)],
                    frozenset(source.findings.get("tasks_in_view", ())),
                )
                for source, rows in store.follow_ups.sources_since(self._tracker_id, since.date())
                if source.kind is not SourceKind.PROOF
            ]

    def texts(self, document: _Meeting) -> Iterator[str]:
        return (row["text"] for row in document.rows)

    def match(self, query: EvidenceQuery, document: _Meeting) -> Iterator[Hit]:
        source, item, day = document.source, query.item, document.source.held_on
        touched = (h.source.meeting_id for h in item.history if h.source)
        if day is None or day < query.first_day or item.ref in document.in_view:
            return
        if source.meeting_id in touched:
            return
        document.whole = document.whole or Excerpt(
            self._named_lines(document), day, source.name, source.link, source.is_hearsay
        )
        at = min(datetime.combine(day, time.max, query.scope.zone), source.received_at)
        yield from passage_about(query, f"{source.name or source.kind}, {day}", at, document.whole)

    def _named_lines(self, meeting: _Meeting) -> tuple[Line, ...]:
        """With each label that the sender put a name to under that name."""
        told = {fold(label): name for label, name in meeting.source.speaker_names.items()}
        lines = from_stored(meeting.rows)
        with self._database.reading() as store:
            accounts = store.chat.accounts({line.account_id for line in lines if line.account_id})
        identities = {account.id: account.identity for account in accounts}
        return tuple(
            replace(
                line,
                speaker=told.get(fold(line.speaker or ""), line.speaker),
                account_id=identities.get(line.account_id or 0),
            )
            for line in lines
        )
