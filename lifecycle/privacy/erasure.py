"""Removes an item, a meeting, a person or a tracker from the file. None of it can be undone."""

import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lifecycle.domain.refs import no_such_item, standard_ref
from lifecycle.errors import TrackerError
from lifecycle.oversight.projects.recording import forget_facts
from lifecycle.privacy.erased_changes import changed_by, take_back
from lifecycle.privacy.erased_people import (
    find_subject,
    forget_accounts,
    forget_strangers,
    forget_subject,
    people_in,
    spellings_of,
)
from lifecycle.privacy.secrets import REMOVED
from lifecycle.scope import Scope
from lifecycle.words import terms
from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import ERASED, Source, SourceText, Task, Tracker
from storage.store import Store


@dataclass(frozen=True)
class Erasure:
    """What goes. With `for_real` false, each function only works this out."""

    name: str
    refs: list[str]
    undone: list[str] = field(default_factory=list)  # older items that lose a meeting's changes
    spellings: list[str] = field(default_factory=list)  # of a person's name


@dataclass(frozen=True)
class ErasureRequest:
    tracker_id: int
    kind: str
    which: str
    erasure: Erasure
    is_done: bool


def erase_item(scope: Scope, typed: str, *, for_real: bool) -> Erasure:
    """Its quotes go from their sources too."""
    with _erasing(scope, for_real) as store:
        task = store.task(scope.tracker_id, standard_ref(typed))
        if task is None:
            raise no_such_item(standard_ref(typed))
        tasks = _with_merged(store, scope, [task])
        erasure = Erasure(task.ref, [task.ref for task in tasks])
        if for_real:
            words = _words_and_names(store, tasks)
            for task in tasks:
                _blank_quotes(store, task)
            _erase_tasks(store, scope, tasks)
            forget_strangers(store, scope.tracker_id, words)
        return erasure


def erase_meeting(scope: Scope, number: int, *, for_real: bool) -> Erasure:
    """With the items that it began. What it changed in older items is undone."""
    with _erasing(scope, for_real) as store:
        readings = [
            s
            for s in store.sources_of_meetings([number])
            if (s.tracker_id, s.meeting_id) == (scope.tracker_id, number)
        ]
        if not readings or readings[-1].state is SourceState.ERASED:
            raise TrackerError("There is no meeting {number}. To see them: meetings", number=number)
        rows = [row for source in readings for row in store.memory.lines(source.id)]
        words = [row["text"] for row in rows]
        ids = {source.id for source in readings} | _copied_from(store, scope, words)
        tasks = store.tasks_from(ids)
        older = changed_by(store, ids)
        refs = [task.ref for task in tasks]
        erasure = Erasure(readings[-1].name or str(number), refs, [task.ref for task in older])
        if for_real:
            names = [
                _words_and_names(store, [*tasks, *older]),
                *(r.get("speaker", "") for r in rows),
            ]
            for task in older:
                take_back(scope, store, task, ids)
            _erase_tasks(store, scope, tasks)
            _erase_sources(store, scope, ids, words)
            forget_strangers(store, scope.tracker_id, "\n".join([*names, *words]))
        return erasure


def erase_person(scope: Scope, name: str, *, for_real: bool) -> Erasure:
    """With the items that they own, all that they said, and their name wherever it is written."""
    with _erasing(scope, for_real) as store:
        subject = find_subject(store, scope.tracker_id, name)
        ids = {person.id for person in subject.people}
        tasks = store.tasks_of(ids)
        spellings = [] if ids and for_real else spellings_of(store, scope.tracker_id, subject)
        if not spellings and not ids:
            raise TrackerError("Nobody in this tracker is called {name}.", name=name)
        erasure = Erasure(subject.name, [task.ref for task in tasks], spellings=spellings)
        if for_real:
            words = _words_and_names(store, tasks)
            for task in tasks:
                _blank_quotes(store, task)
            forget_subject(store, scope, subject)
            _erase_tasks(store, scope, tasks)
            forget_strangers(store, scope.tracker_id, words)
        return erasure


def erase_tracker(scope: Scope, *, for_real: bool) -> Erasure:
    """Its number is kept from reuse, so that an old button can never reach another tracker."""
    with _erasing(scope, for_real) as store:
        tracker = store.get(Tracker, scope.tracker_id)
        erasure = Erasure(tracker.name, [*store.refs(tracker.id)])
        if for_real:
            accounts = [account for _, account in store.chat.members(tracker.id)]
            forget_accounts(store, scope, accounts)
            joined = [
                t for t in store.trackers() if t.preferences.get("joined_into") == tracker.name
            ]
            for gone in (tracker, *joined):
                gone.name, gone.language = f"{ERASED} {gone.id}", None
                gone.preferences, gone.fingerprint_key = {}, secrets.token_hex(32)
            store.erasing.empty_mail(tracker.id, inbox_too=True)
            store.erasing.hollow_out(Tracker, [scope.tracker_id])
        return erasure


@contextmanager
def _erasing(scope: Scope, for_real: bool) -> Iterator[Store]:
    scope.require_keeper()
    with scope.database.writing() as store:
        yield store
        if for_real:
            store.erasing.empty_mail(scope.tracker_id)
            store.erasing.rewind_digests(store.last_event_id())
            scope.database.forget_overwritten_text()


def _erase_tasks(store: Store, scope: Scope, tasks: Collection[Task]) -> None:
    store.erasing.erase(Task, [task.id for task in _with_merged(store, scope, tasks)])


def _with_merged(store: Store, scope: Scope, tasks: Collection[Task]) -> list[Task]:
    """An item that was merged into one of them is the same work, and goes too."""
    found, new = {task.ref: task for task in tasks}, tasks
    while new := [
        t for t in store.merged_into(scope.tracker_id, [t.ref for t in new]) if t.ref not in found
    ]:
        found |= {task.ref: task for task in new}
    return sorted(found.values(), key=lambda task: task.id)


def _erase_sources(store: Store, scope: Scope, ids: set[int], words: list[str]) -> None:
    store.remove(*(one for meeting_id in ids for one in store.evidence_from((), meeting_id)))
    asked = store.chat.proposals(scope.tracker_id)
    store.remove(*(p for p in asked if p.quote and any(p.quote in line for line in words)))
    names = [source.name for i in ids if (source := store.get(Source, i)).name]
    for check in store.follow_ups.checks_naming(scope.tracker_id):
        if any(name in str(check.search_trace) for name in names if name):
            check.search_trace = [step | {"locator": None} for step in check.search_trace]
    for source in [store.get(Source, source_id) for source_id in ids]:
        source.state, source.fingerprint = SourceState.ERASED, secrets.token_hex(32)
        source.name = source.submitter = source.link = source.message = None
        source.speaker_names, source.mentions, source.findings, source.attendees = {}, {}, {}, []
        store.get(SourceText, source.id).lines = []
    store.erasing.hollow_out(Source, ids, but=[Source, SourceText])


def _copied_from(store: Store, scope: Scope, words: list[str]) -> set[int]:
    """The proofs that completion checks took from these lines."""
    proofs = (s for s in store.sources(scope.tracker_id) if s.kind is SourceKind.PROOF)
    return {
        proof.id
        for proof in proofs
        for row in store.get(SourceText, proof.id).lines
        if any(row["text"] in line for line in words)
    }


def _words_and_names(store: Store, tasks: Collection[Task]) -> str:
    """What the tasks say and whom they have named, by which to find roster entries afterwards."""
    states = [event.after for task in tasks for event in store.events_of(task.id)]
    ids = {person_id for person_id in people_in(states) if person_id}
    people = store.people_among(next(iter(tasks)).tracker_id, ids) if tasks else []
    return "\n".join([*(task.quote for task in tasks), *(person.name for person in people)])


def _blank_quotes(store: Store, task: Task) -> None:
    """Its first quote goes from all that holds a copy, and any other from its own line."""
    for source_id, line, quote in store.visible.quotes_of([task.id]):
        source = store.find(Source, source_id or 0)
        for reading in store.sources_of_meetings([source.meeting_id] if source else []):
            forget_facts(store, reading.id, line or 0, quote)
            if text := store.find(SourceText, reading.id):
                text.lines = [
                    row | {"text": row["text"].replace(quote, REMOVED)}
                    if row["number"] == line or quote == task.quote
                    else row
                    for row in text.lines
                ]
    origin = task.quote
    if task.source_id and len(terms(origin)) > 1:
        store.erasing.rewrite(
            Source, task.source_id, lambda text: text.replace(origin, REMOVED), [origin]
        )
