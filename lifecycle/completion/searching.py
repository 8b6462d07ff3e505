"""Goes through the sources within a fixed budget, and keeps a receipt of every call."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from lifecycle.completion.sources.protocol import (
    CompletionSource,
    EvidenceQuery,
    Hit,
    SourceUnavailable,
)
from storage.models.follow_ups import Check

MOST_CALLS, MOST_READS = 8, 3  # each read is of one hit, so at most 3 reach the agent
_MOST_HITS = 50  # looked at in one page
_PUT_OFF = "put off"


@dataclass
class Receipt:
    source: str
    call: str  # search or read; or "put off", which is no call
    finding: str = "unavailable"
    locator: str | None = None
    key: str | None = None  # of a hit that has been judged


@dataclass
class _Cursor:
    source: CompletionSource
    hits: deque[Hit] = field(default_factory=deque)
    page: str | None = None
    has_more_pages: bool = True


class Search:
    """Sources take turns, in order: each has one read before any has a second.

    One that the budget did not reach goes first in the task's next check.
    """

    def __init__(
        self, query: EvidenceQuery, sources: Sequence[CompletionSource], earlier: Sequence[Check]
    ) -> None:
        self.receipts: list[Receipt] = []
        self.out_of_reach: list[str] = []
        self._query = query
        self._seen = {step["key"] for check in earlier for step in check.search_trace}
        last = earlier[-1].search_trace if earlier else []
        put_off = {step["source"] for step in last if step["call"] == _PUT_OFF}
        serving = (source for source in sources if source.serves(query))
        self._sources = sorted(serving, key=lambda source: source.name not in put_off)

    def finds(self) -> Iterator[tuple[Hit, Receipt]]:
        """Each new hit within the window. Nothing more is called once the caller stops."""
        turns = deque(map(_Cursor, self._sources))
        unserved = [source.name for source in self._sources]
        while turns and self._has_budget:
            cursor = turns.popleft()
            if not cursor.hits:
                self._search(cursor)
            if cursor.hits and cursor.hits[0].excerpt is None:
                yield cursor.hits.popleft(), self.receipts[-1]
            elif cursor.hits:
                if not self._has_budget:
                    break
                hit = cursor.hits.popleft()
                yield hit, self._call(Receipt(cursor.source.name, "read", "unjudged", hit.locator))
            unserved = [name for name in unserved if name != cursor.source.name]
            if cursor.hits or cursor.has_more_pages:
                turns.append(cursor)
        self.receipts += (Receipt(name, _PUT_OFF, "first in the next check") for name in unserved)

    def _search(self, cursor: _Cursor) -> None:
        receipt, query = self._call(Receipt(cursor.source.name, "search")), self._query
        new: list[Hit] = []
        seen = outside = 0
        try:
            results = cursor.source.search(query, cursor.page)
            for hit in islice(results.hits, _MOST_HITS):
                if not query.since <= hit.at <= query.until:
                    outside += 1
                elif hit.key in self._seen:
                    seen += 1
                else:
                    new.append(hit)
                if len(new) == MOST_READS:
                    break
        except SourceUnavailable as outage:
            receipt.finding, cursor.has_more_pages = f"unavailable: {outage}", False
            self.out_of_reach.append(cursor.source.name)
            return
        self._seen.update(hit.key for hit in new)
        receipt.finding = f"{len(new)} new, {seen} seen before, {outside} outside the window"
        cursor.hits += new
        cursor.page, cursor.has_more_pages = results.next_page, bool(results.next_page)

    @property
    def _has_budget(self) -> bool:
        reads = sum(receipt.call == "read" for receipt in self.receipts)
        return len(self.receipts) < MOST_CALLS and reads < MOST_READS

    def _call(self, receipt: Receipt) -> Receipt:
        self.receipts.append(receipt)
        return receipt
