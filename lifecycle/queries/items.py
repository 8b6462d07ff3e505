"""An item as it is shown: its task, its history, and the items that it is linked to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from lifecycle.domain.status import Group, Status, deadline_of
from storage.models.kinds import MARKS, EventKind, Role, SourceKind, SourceState
from storage.models.tracker import Event, Evidence, Source, Task, TaskState


@dataclass(frozen=True)
class HistoryEntry:
    """One event of an item, with the words behind it."""

    event: Event
    source: Source | None
    evidence: list[Evidence]

    @cached_property
    def before(self) -> TaskState | None:
        return TaskState.model_validate(self.event.before) if self.event.before else None

    @cached_property
    def after(self) -> TaskState:
        return TaskState.model_validate(self.event.after)

    @property
    def is_current(self) -> bool:
        """False once a later reading of the same meeting has taken its place."""
        return self.source is None or self.source.state is SourceState.APPLIED


@dataclass(frozen=True)
class Report:
    day: date
    quote: str
    speaker_id: int | None


class LatestMeetings:
    """A tracker's, oldest first."""

    def __init__(self, meetings: Sequence[Source]) -> None:
        self.meetings = [meeting for meeting in meetings if meeting.kind is SourceKind.MEETING]
        self._times = [(in_time(meeting), meeting.id, meeting) for meeting in self.meetings]

    def after(self, time: tuple[date, float], source_id: int) -> list[Source]:
        """Those held after that time, and read after that source."""
        return [meeting for at, its_id, meeting in self._times if its_id > source_id and at > time]


@dataclass(eq=False)
class Item:
    task: Task
    group: Group
    status: Status | None
    history: list[HistoryEntry]
    first_said: Source | None  # None: added by hand
    latest_meetings: LatestMeetings
    needed_by: list["Item"] = field(default_factory=list)
    # With the words that say so.
    needs: dict["Item", tuple[HistoryEntry, Evidence]] = field(default_factory=dict)
    merged: list["Item"] = field(default_factory=list)  # into this one
    merged_into: "Item | None" = None

    @cached_property
    def last_seen(self) -> Source | None:
        seen = [h.source for h in self.history if h.source and h.evidence and h.is_current]
        return max(filter(None, [self.first_said, *seen]), key=in_time, default=None)

    @cached_property
    def not_mentioned_in(self) -> list[Source]:
        """Among the tracker's latest meetings."""
        return [] if self.task.outcome else self.latest_meetings.after(*self._known_since)

    def is_passed_over_by(self, meeting: Source) -> bool:
        """A meeting that was read before the task existed was never searched for it."""
        return not self.task.outcome and bool(LatestMeetings([meeting]).after(*self._known_since))

    @cached_property
    def _known_since(self) -> tuple[tuple[date, float], int]:
        """When it was last spoken of or else entered, and the ID of the source that brought it."""
        born = self.history[0].event
        time = in_time(self.last_seen) if self.last_seen else (born.day, float("inf"))
        return time, born.source_id or 0

    @property
    def survivor(self) -> "Item":
        """The item itself, or the one that it was merged into."""
        return self.merged_into.survivor if self.merged_into else self

    @property
    def ref(self) -> str:
        return self.task.ref

    @property
    def last_word_on(self) -> date:
        """A pin or a dependency is no word of the work itself."""
        return max(h.event.day for h in self.history if h.event.kind not in MARKS)

    @cached_property
    def progress(self) -> Report | None:
        """The latest report on open work."""
        current = (h for h in self.history if h.is_current and not self.task.outcome)
        reports = [
            Report(h.event.day, e.quote, e.speaker_id)
            for h in current
            for e in h.evidence
            if e.role is Role.PROGRESS
        ]
        return max(reversed(reports), key=lambda report: report.day, default=None)

    @property
    def waiting(self) -> list["Item"]:
        """The open items that wait on this one, directly or down a chain."""
        found, known = list(self.needed_by), set(self.needed_by)
        for item in found:
            found += [other for other in item.needed_by if other not in known]
            known.update(item.needed_by)
        return [item for item in found if item is not self]

    @property
    def dated_work_waiting(self) -> list["Item"]:
        return [item for item in self.waiting if deadline_of(item.task)]


def in_time(source: Source) -> tuple[date, int]:
    return source.held_on or source.added_on, source.meeting_id


def link_dependencies(items: Sequence[Item], by_id: Mapping[int, Item]) -> None:
    """The last word stands. Reading a meeting again does not undo a person's `undepend`."""
    said = [
        (happening, evidence, item.survivor, by_id[needed_id].survivor)
        for item in items
        for happening in item.history
        if happening.source or not happening.event.undone
        for evidence in happening.evidence
        if evidence.role is Role.DEPENDENCY and (needed_id := evidence.needs_task_id or 0) in by_id
    ]
    heard: defaultdict[tuple[Item, Item], set[int]] = defaultdict(set)
    denied: dict[tuple[Item, Item], set[int]] = {}
    for happening, evidence, waiter, needed in sorted(said, key=lambda row: row[1].id):
        pair, source = (waiter, needed), happening.source
        if source:
            heard[pair].add(source.meeting_id)
        is_open = not needed.task.outcome and not waiter.task.outcome and needed is not waiter
        is_denied = source and source.meeting_id in denied.get(pair, ())
        if happening.event.kind is EventKind.UNDEPEND:
            waiter.needs.pop(needed, None)
            denied[pair] = set(heard[pair])
        elif is_open and happening.is_current and not is_denied:
            waiter.needs[needed] = happening, evidence
    for waiter in items:
        for needed in waiter.needs:
            needed.needed_by.append(waiter)


def can_be_undone(event: Event) -> bool:
    is_added = event.kind in (EventKind.ADD, EventKind.MEETING) and bool(event.command_id)
    is_change = event.before != event.after and (event.before or is_added)
    is_change = is_change or event.kind in MARKS
    return bool(is_change) and not event.undone and event.kind is not EventKind.UNDO
