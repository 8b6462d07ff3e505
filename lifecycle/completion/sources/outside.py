"""Texts from another service, whose authors count only if the operator has linked them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from lifecycle.completion.sources.documents import DocumentSource, passage_about
from lifecycle.completion.sources.protocol import UNKNOWN_SPEAKER, EvidenceQuery, Excerpt, Hit
from lifecycle.people.roster import Roster
from lifecycle.scope import Scope
from lifecycle.source import Line
from lifecycle.words import fold, printable
from storage.models.tracker import Person


@dataclass(frozen=True)
class Written:
    """A message or a paragraph."""

    text: str
    at: datetime | None = None
    author: str | None = None  # an address or ID that its service vouches for
    speaker: str | None = UNKNOWN_SPEAKER  # if the author is not linked; None: nobody's words


@dataclass(frozen=True)
class OutsideRecord:
    locator: str
    at: datetime | None  # of its last change, if its service tells
    parts: Sequence[Written]
    link: str | None = None


class OutsideSource(DocumentSource[OutsideRecord]):
    """`names` gives the tracker's name for each linked author."""

    name: str

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = {author.lower(): name for author, name in names.items()}
        self._people: dict[str, Person | None] = {}

    def texts(self, document: OutsideRecord) -> Iterator[str]:
        return (part.text for part in document.parts)

    def match(self, query: EvidenceQuery, document: OutsideRecord) -> Iterator[Hit]:
        at = min(document.at or query.until, query.until)  # another server's clock may be fast
        lines = tuple(self.line(query.scope, n, one) for n, one in enumerate(document.parts, 1))
        whole = Excerpt(lines, at.astimezone(query.scope.zone).date(), link=document.link)
        return passage_about(query, document.locator, at, whole)

    def line(self, scope: Scope, number: int, written: Written) -> Line:
        person = self.person(scope, written.author)
        return Line(
            number,
            printable(written.text),
            person.name if person else written.speaker,
            account_id=person.account_id if person else None,
            said_on=written.at.astimezone(scope.zone).date() if written.at else None,
        )

    def person(self, scope: Scope, author: str | None) -> Person | None:
        """Nobody, unless exactly one person has the linked name."""
        name = self._names.get((author or "").lower())
        if name and name not in self._people:
            with scope.database.reading() as store:
                near = Roster(store, scope.tracker_id).near(name)
            found = [p for p in near if fold(name) in map(fold, p.names) and not p.unnamed_in]
            self._people[name] = found[0] if len(found) == 1 else None
        return self._people.get(name or "")
