"""Stores what a meeting did to the tracker's tasks, inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from lifecycle.domain.conflicts import ASPECT_OF, Aspect, Claimant, differences, overlay, settled
from lifecycle.ingest import questions
from lifecycle.ingest.planned import PlannedTask
from lifecycle.ingest.said import SourceWords
from lifecycle.privacy.redaction import blanked
from lifecycle.tasks import journal
from lifecycle.words import likeness
from storage.models.kinds import DateKind, EventKind, Role, SourceKind
from storage.models.tracker import (
    DateFact,
    Event,
    Evidence,
    Reading,
    Source,
    Task,
    TaskState,
    Tracker,
)
from storage.store import Store

_SAME_IN_A_REVISION = 0.5


@dataclass(frozen=True)
class Earlier:
    """What the last reading of this same meeting made of each task, by task ID."""

    source_ids: frozenset[int]
    readings: Mapping[int, Reading]

    @classmethod
    def of(cls, store: Store, source: Source) -> "Earlier":
        sources = store.sources_of_meetings([source.meeting_id] if source.first_reading_id else [])
        ids = frozenset(other.id for other in sources)
        return cls(ids, {event.task_id: reading for event, reading in store.readings(ids)})

    def brought(self, task: Task) -> bool:
        return task.id in self.readings and self.readings[task.id].found is None

    def as_found(self, task: Task) -> TaskState:
        """A meeting read again starts where it first did, so that no extension counts twice."""
        reading = self.readings.get(task.id)
        found = reading.found if reading else None
        return TaskState.model_validate(found) if found else journal.state_of(task)


class Applier:
    def __init__(
        self, store: Store, said: SourceWords, earlier: Earlier, versions_seen: Mapping[str, int]
    ) -> None:
        scope, source = said.scope, said.source
        self._store, self._said, self._source, self._earlier = store, said, source, earlier
        self._versions_seen, self._withheld = versions_seen, said.withheld
        is_a_message = source.kind in (SourceKind.MESSAGE, SourceKind.REPLY)
        self._occasion = journal.Occasion(
            EventKind.MEETING,
            day=source.held_on or source.added_on,
            now=scope.clock(),
            today=scope.today,
            source_id=source.id,
            day_is_known=source.held_on is not None,
            account_id=source.account_id,
            command_id=journal.command_id(scope) if is_a_message else None,
        )

    def apply(
        self, drafts: list[PlannedTask], tasks: Mapping[str, Task]
    ) -> dict[PlannedTask, Event]:
        """`tasks` holds every task that a draft names or that an earlier reading touched."""
        brought = [task for task in tasks.values() if self._earlier.brought(task)]
        task_of = self._same_tasks([draft for draft in drafts if not draft.ref], brought)
        task_of |= {draft: tasks[draft.ref] for draft in drafts if draft.ref}
        doubtful = [draft for draft in drafts if not draft.is_sure and draft not in task_of]
        drafts = [draft for draft in drafts if draft not in doubtful]
        for task in tasks.values():
            if task.id in self._earlier.readings and all(t is not task for t in task_of.values()):
                if self._earlier.brought(task):
                    missing = replace(self._occasion, kind=EventKind.MISSING)
                    journal.write(self._store, task, [journal.state_of(task)], missing)
                else:
                    self._write(PlannedTask([self._earlier.as_found(task)], task.ref), task)
        written = {}
        for draft in drafts:
            task_of[draft] = task_of.get(draft) or self._new_task(draft)
            written[draft] = self._write(draft, task_of[draft])
        questions.clear_old_questions(self._store, self._said, self._earlier.source_ids)
        for draft, (event, held) in written.items():
            self._write_evidence(draft, event, held, task_of)
            questions.ask_about(self._store, self._said, draft, event, held)
            if other := draft.may_repeat:
                ref = task_of[other].ref if other in task_of else other.ref
                questions.ask_whether_same(self._store, self._said, draft, event, ref)
        for draft in doubtful:
            questions.ask_whether_to_track(self._store, self._said, draft)
        return {draft: event for draft, (event, _) in written.items()}

    def _same_tasks(
        self, drafts: list[PlannedTask], brought: list[Task]
    ) -> dict[PlannedTask, Task]:
        """Pairs a new reading's tasks with the last reading's, the most alike first."""

        def alike(draft: PlannedTask, task: Task) -> tuple[float, bool]:
            left = self._earlier.readings[task.id].left
            quote = draft.proofs[0].span
            is_within = quote.words in task.quote or task.quote in quote.words
            is_same_place = is_within and quote.line.number == task.line
            by_quote = 1 if is_same_place else likeness(quote.words, task.quote)
            by_text = likeness(draft.state.text, left["text"])
            return (by_quote + by_text) / 2, draft.state.owner_id == left["owner_id"]

        pairs = [(alike(draft, task), draft, task) for draft in drafts for task in brought]
        same: dict[PlannedTask, Task] = {}
        taken: set[int] = set()
        for (score, _), draft, task in sorted(pairs, key=lambda pair: pair[0], reverse=True):
            if score >= _SAME_IN_A_REVISION and draft not in same and task.id not in taken:
                same[draft] = task
                taken.add(task.id)
        return same

    def _new_task(self, draft: PlannedTask) -> Task:
        tracker = self._store.get(Tracker, self._source.tracker_id)
        ref = journal.next_ref(tracker, draft.state)
        return Task(tracker_id=tracker.id, ref=ref, text=draft.state.text, quote="")

    def _write(self, draft: PlannedTask, task: Task) -> tuple[Event, set[Aspect]]:
        steps, held = (draft.steps, set()) if not task.version else self._allowed(draft, task)
        if not draft.ref:
            origin = draft.proofs[0].span
            task.source_id, task.quote = self._source.id, blanked(origin, self._withheld)
            task.line, task.line_label = origin.line.number, origin.line.label
        event = journal.write(self._store, task, steps, self._occasion)
        found = journal.snapshot(draft.steps[0]) if draft.ref else None
        self._store.add(Reading(event_id=event.id, found=found, left=journal.snapshot(draft.state)))
        if (when := draft.next_check) and when.day:
            fact = DateFact(event_id=event.id, kind=DateKind.NEXT_CHECK, day=when.day, at=when.at)
            fact.words, fact.source_id = when.words, self._source.id
            self._store.add(fact)
        return event, held

    def _allowed(self, draft: PlannedTask, task: Task) -> tuple[list[TaskState], set[Aspect]]:
        """The draft's changes without those to what is settled, and all that is settled."""
        reading = self._earlier.readings.get(task.id)
        baseline = reading.left if reading else journal.snapshot(draft.steps[0])
        wanted = differences(baseline, journal.snapshot(draft.state))
        seen = self._versions_seen.get(task.ref, task.version)
        events = self._store.events_of(task.id)
        claimant = Claimant(
            self._occasion.day,
            self._days_of(events),
            self._earlier.source_ids,
            seen,
            self._source.received_at,
        )
        held = settled(events, claimant)
        steps = [draft.state] if reading else draft.steps
        current = journal.state_of(task)
        allowed = [overlay(current, step, wanted - held) for step in steps]
        return allowed, held

    def _days_of(self, events: Sequence[Event]) -> dict[int, date | None]:
        """By source ID: the day of its meeting, as the latest reading has it."""
        cited = self._store.sources_among({event.source_id for event in events if event.source_id})
        readings = self._store.sources_of_meetings({source.meeting_id for source in cited})
        held_on = {source.meeting_id: source.held_on for source in readings}
        return {source.id: held_on[source.meeting_id] for source in cited}

    def _write_evidence(
        self,
        draft: PlannedTask,
        event: Event,
        held: set[Aspect],
        task_of: Mapping[PlannedTask, Task],
    ) -> None:
        outranked = held & differences(event.after, journal.snapshot(draft.state))
        for proof in dict.fromkeys(draft.proofs):
            if proof.needs and proof.needs not in task_of:
                continue
            evidence = Evidence(
                event_id=event.id,
                role=Role.OUTRANKED if ASPECT_OF.get(proof.role) in outranked else proof.role,
                line=proof.span.line.number,
                quote=blanked(proof.span, self._withheld),
                speaker_id=proof.speaker_id,
                needs_task_id=task_of[proof.needs].id if proof.needs else None,
            )
            self._store.add(evidence)
