"""What sources share that fetch their recent texts once for a round, and search them here."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Generic, TypeVar

from lifecycle.completion.sources.protocol import (
    MOST_LINES,
    WINDOW,
    EvidenceQuery,
    Excerpt,
    Hit,
    Results,
    SourceUnavailable,
    key_of,
)
from lifecycle.domain.refs import refs_in
from lifecycle.messaging.platform import PlatformUnavailable, Undeliverable
from lifecycle.words import terms

D = TypeVar("D")


class _Index:
    """Finds the documents with a text that is about a task, without going through them all."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        self._documents: list[int] = []  # of each text
        self._holding: defaultdict[str, set[int]] = defaultdict(set)  # by term or ID, the texts
        for number, texts in enumerate(documents):
            for text in texts:
                for key in (*terms(text), *(refs_in(text) if "-" in text else ())):
                    self._holding[key].add(len(self._documents))
                self._documents.append(number)

    def about(self, query: EvidenceQuery) -> list[int]:
        once: set[int] = set()
        twice = set(self._holding[query.item.ref])
        for holding in map(self._holding.__getitem__, query.wanted):
            twice |= once & holding
            once |= holding
        texts = twice if query.least_shared > 1 else once | twice
        return sorted(set(map(self._documents.__getitem__, texts)))


class DocumentSource(ABC, Generic[D]):
    """What it fetches stays in memory. After one failure it is not asked again in the round."""

    _fetched: Sequence[D] | SourceUnavailable | None = None
    _index: _Index | None = None

    @abstractmethod
    def fetch(self, since: datetime) -> Iterable[D]:
        """The latest first."""

    @abstractmethod
    def texts(self, document: D) -> Iterable[str]:
        """It is matched only with the tasks that one of these is about."""

    @abstractmethod
    def match(self, query: EvidenceQuery, document: D) -> Iterator[Hit]: ...

    def serves(self, query: EvidenceQuery) -> bool:
        return True

    def load(self, since: datetime) -> Sequence[D] | SourceUnavailable:
        if self._fetched is None:
            try:
                self._fetched = list(self.fetch(since))
            except (SourceUnavailable, PlatformUnavailable, Undeliverable) as error:
                self._fetched = SourceUnavailable(str(error))
        return self._fetched

    def search(self, query: EvidenceQuery, page: str | None) -> Results:
        documents = self.load(query.until - WINDOW)
        if isinstance(documents, SourceUnavailable):
            raise documents
        self._index = self._index or _Index(map(self.texts, documents))
        near = (documents[n] for n in self._index.about(query)) if query.wanted else documents
        return Results(hit for one in near for hit in self.match(query, one))


def passage_about(
    query: EvidenceQuery, locator: str, at: datetime, whole: Excerpt
) -> Iterator[Hit]:
    """The latest lines about the task, each with the line before it and the two after."""
    lines = [one for one in whole.lines if (one.said_on or whole.day) >= query.first_day]
    found = [index for index, line in enumerate(lines) if query.is_about(line.text)]
    near = sorted({i for at in found for i in range(at - 1, at + 3) if 0 <= i < len(lines)})
    if passage := tuple(lines[index] for index in near[-MOST_LINES:]):
        key = key_of(locator, [line.text for line in passage])
        yield Hit(locator, key, at, replace(whole, lines=passage))
