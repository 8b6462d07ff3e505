"""The changes in an item's history that still stand: later dates, other owners, a refusal."""

from collections.abc import Iterator
from dataclasses import dataclass

from lifecycle.domain.status import deadline_of, due_type_of
from lifecycle.queries.board import HistoryEntry, Item
from storage.models.kinds import Acceptance, DateKind, EventKind
from storage.models.tracker import TaskState

_WATCHED = ("due_date", "owner_id", "acceptance", "outcome")


@dataclass(frozen=True)
class Move:
    before: TaskState
    after: TaskState
    happening: HistoryEntry

    @property
    def is_move(self) -> bool:
        """The same owner's date goes later, or is taken away."""
        old, new = deadline_of(self.before), deadline_of(self.after)
        is_same_owner = self.before.owner_id == self.after.owner_id
        return bool(is_same_owner and old and (new is None or new > old))

    @property
    def is_refusal(self) -> bool:
        return self.before.acceptance is not self.after.acceptance is Acceptance.DISPUTED

    @property
    def breaks_a_commitment(self) -> bool:
        return due_type_of(self.before) is DateKind.COMMITTED


def changes_to(item: Item) -> Iterator[Move]:
    """Oldest first. However often a meeting is read, it makes one change."""
    if not item.history[1:] and not item.history[0].event.before:
        return
    occasions: dict[tuple[str, int], list[HistoryEntry]] = {}
    for happening in item.history:
        event, source = happening.event, happening.source
        if not event.undone and event.kind is not EventKind.UNDO:
            occasion = ("source", source.meeting_id) if source else ("command", event.id)
            occasions.setdefault(occasion, []).append(happening)
    for readings in occasions.values():
        changing = [reading for reading in readings if _changes_something(reading)]
        if changing and readings[0].event.before and (before := changing[0].before):
            yield Move(before, changing[-1].after, readings[-1])


def moves_of(item: Item) -> list[Move]:
    """Those under its present owner."""
    owner_id = item.task.owner_id
    return [c for c in changes_to(item) if c.is_move and c.after.owner_id == owner_id]


def refusal_of(item: Item) -> HistoryEntry:
    """What made a disputed item so."""
    refusals = [change.happening for change in changes_to(item) if change.is_refusal]
    return refusals[-1] if refusals else item.history[0]


def _changes_something(happening: HistoryEntry) -> bool:
    before, after = happening.event.before or {}, happening.event.after
    return any(before.get(name) != after.get(name) for name in _WATCHED)
