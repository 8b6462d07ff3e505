"""Which of a tracker's items a read is about."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from storage.models.kinds import EventKind


class State(StrEnum):
    OPEN = "open"  # not closed
    LATE = "late"
    UNDATED = "undated"
    UNOWNED = "unowned"
    UNANSWERED = "unanswered"  # asked or assigned, and not accepted
    STUCK = "stuck"  # unowned, only asked, or disputed
    DONE = "done"
    DROPPED = "dropped"
    ALL = "all"


@dataclass(frozen=True)
class Period:
    """Both ends are included, and None leaves one open."""

    first: date | None = None
    last: date | None = None


@dataclass(frozen=True)
class ItemFilter:
    """An item must meet every condition that is given."""

    state: State = State.ALL
    refs: tuple[str, ...] | None = None
    task_ids: tuple[int, ...] | None = None
    owner_ids: tuple[int, ...] | None = None  # co-owners count
    requester_ids: tuple[int, ...] | None = None
    party_ids: tuple[int, ...] | None = None  # owner, co-owner or requester
    due: Period | None = None
    closed: Period | None = None
    agreed: Period | None = None  # the day of its first source, or on which it was added
    changed: Period | None = None  # the day of an event, or on which its source was added
    changed_after: int | None = None  # an event's ID
    event_kinds: tuple[EventKind, ...] | None = None  # its history has one of these
    source_ids: tuple[int, ...] | None = None  # one of these sources touched it
    is_proposed: bool = False  # a proposal waits on it
    words: str = ""  # all of them are in its text, its quotes or its people's names
    limit: int | None = None  # the soonest due come first
    skip: int = 0  # under a limit, so many of the first
