"""The tracker that a request works on, and the clock and calendar that it works by."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from enum import StrEnum

from lifecycle import DEFAULT_TRACKER, deadlines
from lifecycle.deadlines import Deadline
from lifecycle.deadlines.workdays import Calendar
from lifecycle.errors import NotAllowed, TrackerError
from storage.database import Database
from storage.models.tracker import Tracker


def system_clock() -> datetime:
    return datetime.now(UTC)


class Rank(StrEnum):
    KEEPER = "keeper"
    MEMBER = "member"
    GUEST = "guest"


@dataclass(frozen=True)
class Scope:
    database: Database
    tracker_id: int
    zone: tzinfo = UTC
    clock: Callable[[], datetime] = system_clock
    day_first: bool | None = None  # how to read 3/4; None: ask
    holidays: str | None = None  # the tracker's choice; None: those of the zone
    stated_today: date | None = None
    user: str | None = None  # who is asking, if they have said
    account_id: int | None = None  # their `Account.identity`; None for the operator
    rank: Rank = Rank.KEEPER
    is_public: bool = False  # others will see the answer, so no hidden item may be in it
    is_unconfirmed: bool = False  # they may have left the group, so they have a guest's rank
    command_id: str | None = None  # shared by all that one message changes, for `undo`

    def require_keeper(self) -> None:
        if self.is_unconfirmed:
            raise unconfirmed()
        if self.rank is not Rank.KEEPER:
            raise NotAllowed("Only a keeper of this tracker can do that. To see who: keepers")

    def require_member(self) -> None:
        if self.is_unconfirmed:
            raise unconfirmed()
        if self.rank is Rank.GUEST:
            raise NotAllowed("As a guest, you can see and answer for your own items only.")

    @property
    def today(self) -> date:
        return self.stated_today or self.clock().astimezone(self.zone).date()

    @property
    def calendar(self) -> Calendar:
        return Calendar.of(self.holidays, self.zone)

    def deadline(self, words: str, said_on: date | None, previous: date | None = None) -> Deadline:
        return deadlines.read_deadline(
            words,
            said_on=said_on,
            zone=self.zone,
            previous=previous,
            day_first=self.day_first,
            calendar=self.calendar,
        )


def unconfirmed() -> NotAllowed:
    return NotAllowed(
        "I can't confirm that you are still in the group, so here you reach only your own items. "
        "For the rest, mention me in the group."
    )


def open_tracker(database: Database, name: str, *, start: bool, now: datetime) -> Tracker:
    """The tracker of that name. A mistyped name starts a new one only where that was asked for."""
    with database.reading() as store:
        if tracker := store.tracker_named(name):
            if other := tracker.preferences.get("joined_into"):
                raise TrackerError(
                    "The tracker {name} was joined into {other}. Use that one.",
                    name=name,
                    other=other,
                )
            return tracker
        if not start and name != DEFAULT_TRACKER:
            names = ", ".join(tracker.name for tracker in store.trackers()) or DEFAULT_TRACKER
            raise TrackerError(
                "No tracker is named {name}. There are: {names}.", name=name, names=names
            )
    with database.writing() as store:
        fresh = Tracker(name=name, fingerprint_key=secrets.token_hex(32), created_at=now)
        return store.tracker_named(name) or store.add(fresh)
