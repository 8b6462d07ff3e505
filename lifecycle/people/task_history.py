"""Rewrites a tracker's tasks, and every record of how they have stood."""

from collections.abc import Callable
from typing import Any

from storage.store import Store

State = dict[str, Any]
PEOPLE = ("owner_id", "requester_id", "due_given_by_id", "due_agreed_by_id")
_REFERENCES = (*PEOPLE, "co_owner_ids", "merged_into")


def rewrite_states(
    store: Store, tracker_id: int, change: Callable[[State], State], naming: int | None = None
) -> None:
    """`change` is for the fields that refer to people and tasks. It may be given only some.

    `naming` is a person, if it changes only what refers to them.
    """
    ids = {task_id for task_id, _ in store.ever_named([naming])} if naming else ()
    for task in store.tasks_among(tracker_id, (), ids) if naming else store.tasks(tracker_id):
        task.sqlmodel_update(change({name: getattr(task, name) for name in _REFERENCES}))
    events = store.events_among(ids) if naming else store.events(tracker_id)
    for event in events:
        event.before, event.after = event.before and change(event.before), change(event.after)
    for _, reading in store.readings({event.source_id for event in events if event.source_id}):
        reading.found = reading.found and change(reading.found)
        reading.left = change(reading.left)
    for proposal in store.chat.proposals(tracker_id):
        proposal.before, proposal.after = change(proposal.before), change(proposal.after)
