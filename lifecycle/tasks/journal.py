"""Writes a change to a task together with its event and date facts. Nothing else writes tasks."""

import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from lifecycle.domain.proposals import lapse
from lifecycle.domain.status import due_type_of
from lifecycle.scope import Scope
from storage.models.kinds import Acceptance, DateKind, EventKind
from storage.models.tracker import DateFact, Event, Task, TaskState, Tracker
from storage.store import Store


@dataclass(frozen=True)
class Occasion:
    """Why tasks are changing: a source, or a person's command."""

    kind: EventKind
    day: date
    now: datetime
    today: date
    source_id: int | None = None
    actor: str | None = None
    command_id: str | None = None
    day_is_known: bool = True
    account_id: int | None = None


def command(scope: Scope, kind: EventKind) -> Occasion:
    return Occasion(
        kind,
        day=scope.today,
        now=scope.clock(),
        today=scope.today,
        actor=scope.user,
        account_id=scope.account_id,
        command_id=command_id(scope),
    )


def command_id(scope: Scope) -> str:
    return scope.command_id or uuid.uuid4().hex


def state_of(task: Task) -> TaskState:
    return TaskState(**{name: getattr(task, name) for name in TaskState.model_fields})


def snapshot(state: TaskState) -> dict[str, Any]:
    return state.model_dump(mode="json")


def next_ref(tracker: Tracker, state: TaskState) -> str:
    """A number is never issued twice, whatever becomes of its task."""
    if state.owner_id is None:
        tracker.highest_unowned += 1
        return f"T-{tracker.highest_unowned:03}"
    tracker.highest_commitment += 1
    return f"C-{tracker.highest_commitment:03}"


def write(store: Store, task: Task, steps: Sequence[TaskState], occasion: Occasion) -> Event:
    """Moves the task to the last of `steps`; the earlier ones leave their dates behind as facts."""
    before = state_of(task) if task.version else None
    for name in TaskState.model_fields:
        setattr(task, name, getattr(steps[-1], name))
    task.version += 1
    if before and before != steps[-1] and occasion.kind is not EventKind.APPROVE:
        _lapse_questions(store, task)
    store.add(task)
    event = Event(
        task_id=task.id,
        kind=occasion.kind,
        version=task.version,
        source_id=occasion.source_id,
        actor=occasion.actor,
        account_id=occasion.account_id,
        command_id=occasion.command_id,
        day=occasion.day,
        recorded_at=occasion.now,
        before=snapshot(before) if before else None,
        after=snapshot(steps[-1]),
    )
    store.add(event)
    facts = _date_facts(before, steps, occasion)
    store.add_all(DateFact(event_id=event.id, source_id=occasion.source_id, **f) for f in facts)
    return event


def _lapse_questions(store: Store, task: Task) -> None:
    """They were about the item as it was. Whether it repeats another is still in doubt."""
    for proposal in store.chat.proposals_about(task.tracker_id, task.id):
        if proposal.source_id and not proposal.after.get("merged_into"):
            lapse(proposal)


def _date_facts(
    before: TaskState | None, steps: Sequence[TaskState], occasion: Occasion
) -> Iterator[dict[str, Any]]:
    if before is None:
        yield {"kind": DateKind.CREATED, "day": occasion.today, "at": occasion.now}
    for old, new in pairwise([before or TaskState(text=""), *steps]):
        is_assigned = new.acceptance is Acceptance.ASSIGNED_UNACCEPTED and occasion.day_is_known
        if is_assigned and new.owner_id != old.owner_id and occasion.kind is not EventKind.UNDO:
            yield {"kind": DateKind.ASSIGNED, "day": occasion.day, "actor_id": new.requester_id}
        kind = due_type_of(new)
        if kind and (kind, new.due_date, new.due_at) != (
            due_type_of(old),
            old.due_date,
            old.due_at,
        ):
            actor_id = new.owner_id if kind is DateKind.COMMITTED else new.due_given_by_id
            yield {
                "kind": kind,
                "day": new.due_date,
                "at": new.due_at,
                "words": new.due_words,
                "actor_id": actor_id,
            }
