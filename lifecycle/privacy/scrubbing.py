"""Removes from a meeting's earlier readings whatever its new reading withholds."""

from collections.abc import Sequence
from typing import Any

from lifecycle.ingest.apply import Earlier
from lifecycle.privacy.redaction import PRIVATE_KINDS, Withheld
from lifecycle.privacy.secrets import REMOVED
from lifecycle.source import Line
from lifecycle.tasks import journal
from lifecycle.words import fold, terms
from storage.models.follow_ups import Handling
from storage.models.kinds import Outcome, Role, SourceKind, SourceState
from storage.models.tracker import Event, Source, SourceText, Task
from storage.store import Store


def hide_retellings(
    store: Store, source: Source, kept: Sequence[Line], withheld: Sequence[Withheld]
) -> list[Task]:
    """Hides each item that a summary gives and its transcript withholds, or the other way round.

    One of the two judgements is wrong. Hidden, the item neither leaks nor is lost.
    """
    private = [(w.span.line, terms(w.span.words)) for w in withheld if w.kind in PRIVATE_KINDS]
    if not private or source.kind is not SourceKind.MEETING:
        return []

    def retells(task: Task) -> bool:
        own, words = next((one for one in kept if task.quote in one.text), None), terms(task.text)
        return own is not None and any(
            2 * len(words & theirs) > min(len(words), len(theirs))
            for line, theirs in private
            if bool(line.speaker) != bool(own.speaker)
        )

    tasks = [*filter(retells, store.chat.tasks_touched_by([source.id]))]
    for task in tasks:
        (store.find(Handling, task.id) or store.add(Handling(task_id=task.id))).is_sensitive = True
    return tasks


def retire_earlier_readings(
    store: Store,
    source: Source,
    earlier: Earlier,
    withheld: Sequence[Withheld],
    spared: Sequence[Task],
) -> None:
    """Their text goes, since the new reading holds it; their quotes stay unless now withheld."""
    older_ids = {source_id for source_id in earlier.source_ids if source_id < source.id}
    for older in (store.get(Source, source_id) for source_id in older_ids):
        older.state, older.findings, older.attendees = SourceState.REPLACED, {}, []
        older.name = source.name
        store.get(SourceText, older.id).lines = []
    if not older_ids or not withheld:
        return
    hidden = [fold(w.span.words) for w in withheld]
    for evidence in store.evidence_from(older_ids, source.meeting_id):
        event, quote = store.get(Event, evidence.event_id), fold(evidence.quote)
        is_withheld = any(w in quote or (len(terms(quote)) > 1 and quote in w) for w in hidden)
        if any((task.id, task.quote) == (event.task_id, evidence.quote) for task in spared):
            continue
        if evidence.recalled_from == source.meeting_id and is_withheld:
            evidence.quote = REMOVED
            _take_back_wording(store, event)
        elif event.source_id in older_ids and is_withheld:
            evidence.quote = REMOVED
            if evidence.role is Role.ORIGIN:
                _scrub_task(store, store.get(Task, event.task_id), source)


def _take_back_wording(store: Store, reworded: Event) -> None:
    """A wording that drew on words now withheld gives way to the one before it."""
    old, new = (reworded.before or reworded.after)["text"], reworded.after["text"]

    def restored(state: dict[str, Any]) -> dict[str, Any]:
        return state | {"text": old} if state.get("text") == new else state

    task, events = store.get(Task, reworded.task_id), store.events_of(reworded.task_id)
    task.text = old if task.text == new else task.text
    for event in events:
        event.before, event.after = event.before and restored(event.before), restored(event.after)
    for event, reading in store.readings({event.source_id for event in events if event.source_id}):
        if event.task_id == task.id:
            reading.found = reading.found and restored(reading.found)
            reading.left = restored(reading.left)


def _scrub_task(store: Store, task: Task, source: Source) -> None:
    """A task that the new reading keeps has new words. Any other keeps only its ID."""
    changes: dict[str, Any] = {"text": task.text}
    if task.source_id != source.id:
        task.quote, task.text, task.due_words = REMOVED, REMOVED, None
        task.outcome, task.closed_on = Outcome.NOT_A_TASK, source.added_on
        task.owner_id, task.requester_id, task.co_owner_ids = None, None, []
        changes = journal.snapshot(journal.state_of(task))
        for fact in store.date_facts(task.id):
            fact.words = None
    events = store.events_of(task.id)
    for event in events:
        event.before, event.after = event.before and event.before | changes, event.after | changes
    for event, reading in store.readings({event.source_id for event in events if event.source_id}):
        if event.task_id == task.id:
            reading.found = reading.found and reading.found | changes
            reading.left = reading.left | changes
