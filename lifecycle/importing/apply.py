"""Brings an earlier tracker or a task list into a tracker: all of it, or nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time
from typing import Any

from lifecycle.domain.conflicts import overlay
from lifecycle.domain.name_keys import NameSet
from lifecycle.domain.transitions import changed
from lifecycle.importing.matching import disagreements, known_tasks
from lifecycle.importing.rows import (
    Listed,
    ListedItem,
    ListedMeeting,
    MeetingKey,
    Who,
    highest_of,
    require_importable,
    unmerged,
    with_sound_merges,
)
from lifecycle.ingest.submit import IMPORTED
from lifecycle.people.roster import Roster
from lifecycle.privacy.secrets import remove_secrets
from lifecycle.quotes import LONGEST_QUOTE
from lifecycle.scope import Scope
from lifecycle.tasks import journal
from lifecycle.words import fold, printable
from storage.models.follow_ups import Handling
from storage.models.kinds import EventKind, Role, SourceState
from storage.models.tracker import Event, Evidence, Source, SourceText, Task, TaskState, Tracker
from storage.store import Store


@dataclass
class Imported:
    """The IDs of the items that were added, changed, the same, or left as they were."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    outranked: list[str] = field(default_factory=list)
    had_secrets: bool = False


def import_listed(scope: Scope, listed: Listed) -> Imported:
    scope.require_keeper()
    require_importable(listed.items)
    with scope.database.writing() as store:
        return _Importer(scope, store, listed).run()


class _Importer:
    def __init__(self, scope: Scope, store: Store, listed: Listed) -> None:
        self._scope, self._store, self._listed = scope, store, listed
        self._tracker = store.get(Tracker, scope.tracker_id)
        self._roster = Roster(store, scope.tracker_id)
        self._result = Imported()
        self._occasion = replace(
            journal.command(scope, EventKind.IMPORT), day=listed.updated_on or scope.today
        )
        self._items = list(map(self._without_secrets, with_sound_merges(listed.items)))
        people = (who for item in self._items for who in (*item.owners, item.requester) if who)
        self._names = NameSet(sorted({who.name for who in people if not who.is_label}, key=len))
        self._meetings: dict[MeetingKey, Source] = {}

    def run(self) -> Imported:
        quotes = {fold(item.quote) for item in self._items if not item.ref}
        worded = self._store.wordings(self._tracker.id) if quotes else ()
        ids = [task_id for task_id, words in worded if fold(words) in quotes]
        refs = [item.ref for item in self._items if item.ref]
        tasks = self._store.tasks_among(self._tracker.id, refs, ids)
        known = known_tasks(self._items, tasks, self._owners_ever)
        self._reserve_ids()
        self._add_meetings()
        for name in self._names if not all(known) else ():
            self._roster.named(name, self._names)  # short names first, or a longer one claims them
        added = {}
        for item, task in zip(self._items, known, strict=True):
            if task:
                self._update(task, item)
            else:
                task, event = self._add(item)
                added[task.ref] = (task, event, item)
        for task, _, item in added.values():
            for _, event, _ in (added[ref] for ref in item.waiting if ref in added):
                self._cite(event, Role.DEPENDENCY, item, "", needs_task_id=task.id)
        self._tracker.language = self._tracker.language or self._listed.language
        return self._result

    def _owners_ever(self, task: Task) -> Iterator[str]:
        yield from self._roster[task.owner_id].names if task.owner_id else ()
        for event in self._store.events_of(task.id):
            yield from self._roster[owner].names if (owner := event.after.get("owner_id")) else ()

    def _reserve_ids(self) -> None:
        highest = highest_of((item.ref for item in self._items if item.ref), self._listed.highest)
        self._tracker.highest_commitment = max(self._tracker.highest_commitment, highest["C"])
        self._tracker.highest_unowned = max(self._tracker.highest_unowned, highest["T"])

    def _add_meetings(self) -> None:
        """A meeting with no date keeps its place after the one before it."""
        named = (key for item in self._items for key in (item.first_said, item.last_seen) if key)
        meetings = {k: ListedMeeting(k) for k in sorted(named, key=lambda k: k[1] or date.max)}
        meetings |= {meeting.key: meeting for meeting in self._listed.meetings}
        order = dict.fromkeys([*(meeting.key for meeting in self._listed.meetings), *meetings])
        known = self._store.sources(self._tracker.id) if order else ()
        held = {_folded((s.name, s.held_on)): s for s in known if _is_applied(s)}
        day = min((held_on for _, held_on in order if held_on), default=self._occasion.day)
        for name, held_on in order:
            day, shown = held_on or day, name and self._clean(name)
            self._meetings[name, held_on] = held.get(
                _folded((shown, held_on))
            ) or self._add_meeting(
                meetings[name, held_on], shown, self._occasion.day if held_on else day
            )

    def _add_meeting(self, meeting: ListedMeeting, name: str | None, added_on: date) -> Source:
        source = Source(
            tracker_id=self._tracker.id,
            state=SourceState.APPLIED,
            fingerprint=IMPORTED,
            kind=meeting.kind,
            name=name,
            held_on=meeting.key[1],
            added_on=added_on,
            received_at=self._occasion.now,
            attendees=self._clean(list(meeting.attendees)),
            findings=self._clean(meeting.findings.model_dump()),
        )
        self._store.add(SourceText(source_id=self._store.add(source).id, lines=[]))
        return source

    def _add(self, item: ListedItem) -> tuple[Task, Event]:
        """Its event belongs to the meeting that last spoke of it, so later ones may change it."""
        first, last = (key and self._meetings[key] for key in (item.first_said, item.last_seen))
        state, latest = self._state(item), last or first
        task = Task(
            tracker_id=self._tracker.id,
            ref=item.ref or journal.next_ref(self._tracker, state),
            text=state.text,
            quote=item.quote,
            line_label=item.label,
            source_id=first.id if first else None,
        )
        occasion = replace(self._occasion, source_id=latest.id if latest else None)
        event = journal.write(self._store, task, [state], replace(occasion, day_is_known=False))
        self._cite(event, Role.ORIGIN, item, item.quote)
        if item.note:
            self._cite(event, Role.NOTE, item, item.note)
        if item.is_hidden:
            self._store.add(Handling(task_id=task.id, is_sensitive=True))
        self._result.added.append(task.ref)
        return task, event

    def _update(self, task: Task, item: ListedItem) -> None:
        """Of two versions of an item, the newer stands. On the same day, that is the tracker's."""
        owner_ids = filter(None, [task.owner_id, *task.co_owner_ids])
        aspects = disagreements(item, task, [self._roster[owner].name for owner in owner_ids])
        if not aspects:
            self._result.known.append(task.ref)
        elif self._listed.updated_on and self._listed.updated_on > self._last_changed_on(task):
            state = overlay(journal.state_of(task), self._state(unmerged(item)), aspects)
            journal.write(self._store, task, [state], self._occasion)
            self._result.changed.append(task.ref)
        else:
            self._result.outranked.append(task.ref)

    def _last_changed_on(self, task: Task) -> date:
        events = self._store.events_of(task.id)
        sources = (self._store.get(Source, e.source_id) for e in events if e.source_id)
        return max([*(event.day for event in events), *(source.added_on for source in sources)])

    def _state(self, item: ListedItem) -> TaskState:
        owner_ids = list(dict.fromkeys(self._person_id(who, item) for who in item.owners))
        owner_id = owner_ids[0] if owner_ids else None
        requester_id = self._person_id(item.requester, item) if item.requester else None
        owners_date = owner_id if item.date_is_owners else None
        return changed(
            self._dated(item),
            owner_id=owner_id,
            co_owner_ids=owner_ids[1:],
            requester_id=requester_id,
            due_given_by_id=requester_id if item.date_is_requesters else owners_date,
            due_agreed_by_id=owners_date,
        )

    def _dated(self, item: ListedItem) -> TaskState:
        """A word such as "Friday" gives no day, unless one meeting alone can have said it."""
        state, day = item.state, item.state.due_date
        if not state.due_words:
            return state
        held_on = item.first_said[1] if item.first_said else None
        is_untaken = state.only_asked or not item.owners
        if is_untaken and held_on and item.last_seen == item.first_said:
            day = day or self._scope.deadline(state.due_words, held_on).day
        own_zone = day and datetime.combine(day, time(12), self._scope.zone).tzname()
        said_on = day and (held_on or day)
        deadline = self._scope.deadline(state.due_words.removesuffix(f" {own_zone}"), said_on)
        clock = deadline.at.astimezone(self._scope.zone).timetz() if deadline.at else None
        return changed(
            state,
            due_date=day,
            due_kind=state.due_kind or deadline.kind.value,
            due_at=datetime.combine(day, clock).astimezone(UTC) if day and clock else None,
            due_is_unclear=not day and (deadline.ambiguous or deadline.needs_anchor),
        )

    def _person_id(self, who: Who, item: ListedItem) -> int:
        if who.is_label:
            meeting = self._meetings[item.first_said].meeting_id if item.first_said else -1
            return self._roster.unnamed(who.name, meeting).id
        return self._roster.named(who.name, self._names).id

    def _cite(self, event: Event, role: Role, item: ListedItem, words: str, **more: int) -> None:
        self._store.add(Evidence(event_id=event.id, role=role, line=item.line, quote=words, **more))

    def _without_secrets(self, item: ListedItem) -> ListedItem:
        def person(who: Who) -> Who:
            return replace(who, name=self._clean(who.name))

        words = item.state.model_dump(include={"text", "due_words", "possible_owner"})
        return replace(
            item,
            state=changed(item.state, **self._clean(words)),
            quote=self._clean(item.quote)[:LONGEST_QUOTE],
            note=self._clean(item.note),
            label=self._clean(item.label),
            owners=tuple(map(person, item.owners)),
            requester=person(item.requester) if item.requester else None,
        )

    def _clean(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._clean(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(self._clean, value))
        if not isinstance(value, str):
            return value
        text, secrets = remove_secrets(printable(value))
        self._result.had_secrets |= bool(secrets)
        return text


def _is_applied(source: Source) -> bool:
    return source.state is SourceState.APPLIED


def _folded(key: MeetingKey) -> MeetingKey:
    return fold(key[0] or ""), key[1]
