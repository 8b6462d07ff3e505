"""The words that a tracker's hidden items were taken from, which are hidden with them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from lifecycle.privacy.secrets import REMOVED
from lifecycle.source import Purpose
from lifecycle.words import terms
from storage.models.chat import Proposal
from storage.models.tracker import Evidence, Task
from storage.store import Store

Quoting = TypeVar("Quoting", Task, Evidence, Proposal)
Row = dict[str, Any]

_TELLING = 3  # terms in a quote, for it to be hidden wherever it is repeated


class HiddenText:
    def __init__(self, store: Store, tracker_id: int) -> None:
        self.task_ids = frozenset(store.visible.hidden_ids(tracker_id))
        self._quotes: defaultdict[tuple[int | None, int | None], set[str]] = defaultdict(set)
        for source_id, line, quote in store.visible.quotes_of(self.task_ids):
            self._quotes[source_id, line].add(quote)
        every = (quote for quotes in self._quotes.values() for quote in quotes)
        telling = {quote for quote in every if len(terms(quote)) >= _TELLING}
        self._telling = sorted(telling, key=len, reverse=True)

    def covers(self, source_id: int, line: int, text: str) -> bool:
        return (source_id, line) in self._quotes or any(map(text.__contains__, self._telling))

    def other_lines(self, source_id: int, rows: Iterable[Row]) -> Iterator[Row]:
        """A source's stored lines, without the hidden ones and the details under them."""
        is_hidden = False
        for row in rows:
            is_under = is_hidden and row.get("stated", {}).get("purpose") == Purpose.DETAIL
            is_hidden = is_under or self.covers(
                source_id, row.get("number", 0), row.get("text", "")
            )
            if not is_hidden:
                yield row

    def blanked(self, record: Quoting, task_id: int | None) -> Quoting:
        """Another item's quote may take in a hidden one's. It is then shown as a blanked copy."""
        if (quote := self.blanked_quote(record.quote or "", task_id)) == (record.quote or ""):
            return record
        return type(record).model_validate(record.model_dump() | {"quote": quote})

    def blanked_quote(self, quote: str, task_id: int | None) -> str:
        if task_id not in self.task_ids:
            for hidden in filter(quote.__contains__, self._telling):
                quote = quote.replace(hidden, REMOVED)
        return quote
