"""The one read-only protocol that every place of proof follows."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from hashlib import sha256
from typing import Protocol

from lifecycle.domain.refs import refs_in
from lifecycle.queries.board import Item
from lifecycle.scope import Scope
from lifecycle.source import Line
from lifecycle.words import terms

WINDOW = timedelta(days=30)  # the furthest back that a check looks
MOST_LINES = 40  # of one excerpt
UNKNOWN_SPEAKER = "Unknown speaker"


class SourceUnavailable(Exception):
    """It cannot be searched now, so nothing is known about what it holds."""


@dataclass(frozen=True)
class EvidenceQuery:
    scope: Scope
    item: Item
    since: datetime
    until: datetime

    @cached_property
    def first_day(self) -> date:
        return self.since.astimezone(self.scope.zone).date()

    @cached_property
    def wanted(self) -> frozenset[str]:
        return terms(self.item.task.text)

    @cached_property
    def least_shared(self) -> int:
        return 1 if len(self.wanted) <= 3 else 2

    def is_about(self, text: str) -> bool:
        """Whether the text cites the task, or shares enough of its words to be worth a reading."""
        is_alike = len(self.wanted & terms(text)) >= self.least_shared
        return is_alike or ("-" in text and self.item.ref in refs_in(text))


@dataclass(frozen=True)
class Excerpt:
    lines: tuple[Line, ...]
    day: date
    title: str | None = None
    link: str | None = None
    is_hearsay: bool = False  # nobody with standing vouches for its speakers' labels
    thread: frozenset[str] = frozenset()  # for a reply: the IDs of its thread's items
    is_result: bool = False  # its one line names a finished task or a file, and needs no reading


@dataclass(frozen=True)
class Hit:
    locator: str  # where it is, for a person; it holds none of the words that were found
    key: str  # differs whenever the hit's words do
    at: datetime
    excerpt: Excerpt | None  # None: a linked record's status, which has already closed the task


@dataclass(frozen=True)
class Results:
    hits: Iterable[Hit] = ()  # the likeliest first
    next_page: str | None = None


class CompletionSource(Protocol):
    """One serves one round of checks on one tracker, so it may keep what it has fetched."""

    @property
    def name(self) -> str: ...

    def serves(self, query: EvidenceQuery) -> bool:
        """Whether it has anywhere to look for this task. Makes no call, and costs nothing."""

    def search(self, query: EvidenceQuery, page: str | None) -> Results:
        """Counts against the check's budget, and may raise `SourceUnavailable`."""


def key_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
