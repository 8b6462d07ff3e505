"""People's own changes. Each command changes every item that it names, or none."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, timedelta

from lifecycle.deadlines import Deadline
from lifecycle.deadlines.time_words import names_a_time
from lifecycle.domain import transitions as rules
from lifecycle.domain.transitions import Voice, changed
from lifecycle.errors import NotAllowed, NotUnderstood, TrackerError
from lifecycle.privacy.secrets import remove_secrets
from lifecycle.queries.items import can_be_undone
from lifecycle.quotes import LONGEST_QUOTE
from lifecycle.scope import Rank, Scope
from lifecycle.tasks import journal
from lifecycle.tasks.editor import Editor
from lifecycle.words import printable
from storage.models.kinds import MARKS, EventKind, Outcome, SourceKind, SourceState
from storage.models.tracker import Event, Task, TaskState, Tracker
from storage.store import Store

_JUST_SENT = timedelta(days=1)
_OUTCOMES = {
    EventKind.DONE: Outcome.DONE,
    EventKind.DROP: Outcome.DROPPED,
    EventKind.NOT_A_TASK: Outcome.NOT_A_TASK,
}


class Edits:
    """Each method returns the IDs of the items that it changed.

    A change that needs a keeper is not made; its proposal's number is added to `proposed`.
    """

    def __init__(self, scope: Scope, mentions: Mapping[str, int] | None = None) -> None:
        self._scope, self._mentions = scope, mentions or {}
        self.proposed: list[int] = []

    def done(self, refs: Sequence[str]) -> list[str]:
        return self._close(EventKind.DONE, refs)

    def drop(self, refs: Sequence[str]) -> list[str]:
        return self._close(EventKind.DROP, refs)

    def not_a_task(self, refs: Sequence[str]) -> list[str]:
        return self._close(EventKind.NOT_A_TASK, refs)

    def reopen(self, refs: Sequence[str]) -> list[str]:
        """Whatever has changed since it was closed stays."""
        opened = {"outcome": None, "closed_on": None, "merged_into": None}
        return self._each(
            EventKind.REOPEN, refs, lambda _, t: changed(journal.state_of(t), **opened)
        )

    def accept(self, refs: Sequence[str]) -> list[str]:
        """Records that the owner has said yes."""
        return self._each(
            EventKind.ACCEPT, refs, lambda c, t: rules.accept(c.state(t), c.owner(t), hedged=False)
        )

    def decline(self, refs: Sequence[str]) -> list[str]:
        """A co-owner who declines only steps out."""

        def change(command: Editor, task: Task) -> TaskState:
            others = [other for other in task.co_owner_ids if other != command.sender_id]
            if others != task.co_owner_ids:
                return changed(command.state(task), co_owner_ids=others)
            return rules.decline(command.state(task), command.owner(task))

        return self._each(EventKind.DECLINE, refs, change)

    def reassign(self, ref: str, names: Sequence[str]) -> list[str]:
        self._scope.require_member()

        def change(command: Editor, task: Task) -> TaskState:
            state, owner_ids = command.state(task), list(map(command.person_id, names))
            if owner_ids[0] == state.owner_id and not state.only_asked:
                others = [other for other in dict.fromkeys(owner_ids) if other != state.owner_id]
                return changed(state, co_owner_ids=others, owner_is_guess=False)
            return rules.given_to(state, owner_ids)

        return self._each(EventKind.REASSIGN, [ref], change)

    def take(self, refs: Sequence[str]) -> list[str]:
        self._scope.require_member()

        def change(command: Editor, task: Task) -> TaskState:
            voice = command.sender()
            return rules.agree_to_date(rules.promise(command.state(task), voice, None), voice)

        return self._each(EventKind.TAKE, refs, change)

    def find_owner(self, refs: Sequence[str]) -> list[str]:
        """Marks the search as begun. An item that has an owner loses them."""
        return self._each(
            EventKind.FIND_OWNER,
            refs,
            lambda c, t: changed(rules.given_to(c.state(t), [None]), finding_owner=True),
        )

    def redate(self, ref: str, words: str | None) -> list[str]:
        def change(command: Editor, task: Task) -> TaskState:
            state = command.state(task)
            return rules.dated(state, self._deadline(words, state), command.dater(task))

        return self._each(EventKind.REDATE, [ref], change)

    def reword(self, ref: str, text: str) -> list[str]:
        text = _typed(text)
        return self._each(EventKind.REWORD, [ref], lambda c, t: changed(c.state(t), text=text))

    def add(
        self,
        text: str,
        owners: Sequence[str] = (),
        requester: str | None = None,
        due: str | None = None,
    ) -> list[str]:
        self._scope.require_member()
        text = _typed(text)
        with self._command(EventKind.ADD) as command:
            requester_id = command.person_id(requester) if requester else None
            state = TaskState(text=text, requester_id=requester_id)
            state = rules.given_to(state, [*map(command.person_id, owners)] or [None])
            state = rules.dated(state, self._deadline(due, state), Voice())
            if state.owner_id and state.owner_id == command.sender_id:
                if state.co_owner_ids and self._scope.rank is not Rank.KEEPER:
                    raise NotAllowed(
                        "Only a keeper can name a co-owner for your item. "
                        "Ask them in an item of their own."
                    )
                state = rules.accept(state, command.sender(), hedged=False)
            elif state.owner_id and not command.gives_instructions:
                state = changed(state, only_asked=True, requester_id=command.sender().person_id)
            tracker = command.store.get(Tracker, self._scope.tracker_id)
            ref = journal.next_ref(tracker, state)
            command.write(Task(tracker_id=tracker.id, ref=ref, text=text, quote=text), state)
        return command.changed

    def merge(self, duplicate_ref: str, kept_ref: str) -> list[str]:
        """The duplicate keeps its ID and quote, and lends the other what that one lacks."""
        self._scope.require_keeper()
        with self._command(EventKind.MERGE) as command:
            duplicate, kept = command.task(duplicate_ref), command.task(kept_ref)
            if duplicate is kept:
                raise TrackerError("Name two different items to merge.")
            old = command.state(duplicate)
            command.write(kept, rules.absorbing(command.state(kept), old))
            merged = rules.closed(old, Outcome.MERGED, self._scope.today)
            command.write(duplicate, changed(merged, merged_into=kept.ref))
        return command.changed

    def undo(self, ref: str | None = None, change: int | None = None) -> list[str]:
        """Takes back an item's last change, or with no ID, the sender's last command or message.

        A button names its `change`, so that a second or a late press takes back no other.
        """
        with self._command(EventKind.UNDO) as command:
            store = command.store

            def latest(task_id: int) -> Event | None:
                return next(filter(can_be_undone, reversed(store.events_of(task_id))), None)

            own = store.commanded_by(self._scope.tracker_id, self._scope.account_id)
            last = latest(command.task(ref).id) if ref else next(filter(can_be_undone, own), None)
            if not ref:
                _require_no_later_meeting(self._scope, store, last)
            if change and (last is None or last.id < change):
                return []
            if last is None:
                raise TrackerError("There is no change to undo.")
            if ref and change and last.id > change:
                ref = command.task(ref).ref
                raise TrackerError("{ref} has changed since. Undo that first.", ref=ref)
            if self._scope.rank is not Rank.KEEPER and not self._is_own(last):
                raise NotAllowed("Only a keeper can undo someone else's change.")
            for task, events in _undone_with(store, last, is_named=bool(ref)).items():
                _take_back(command, command.task(task), events, self._scope.today)
        return command.changed

    def _is_own(self, event: Event) -> bool:
        return event.account_id == self._scope.account_id

    def _close(self, kind: EventKind, refs: Sequence[str]) -> list[str]:
        def change(command: Editor, task: Task) -> TaskState:
            if task.outcome is _OUTCOMES[kind]:
                return journal.state_of(task)
            return rules.closed(command.state(task), _OUTCOMES[kind], self._scope.today)

        return self._each(kind, refs, change)

    def _deadline(self, words: str | None, task: TaskState) -> Deadline | None:
        if words is None:
            return None
        deadline = self._scope.deadline(_typed(words), self._scope.today, task.due_date)
        if deadline.ambiguous or not names_a_time(words):
            raise NotUnderstood(
                '"{words}" does not name one day. Give the date as year-month-day.', words=words
            )
        return deadline

    def _each(
        self, kind: EventKind, refs: Sequence[str], change: Callable[[Editor, Task], TaskState]
    ) -> list[str]:
        with self._command(kind) as command:
            for task in map(command.task, refs):
                command.write(task, change(command, task))
        return command.changed

    @contextmanager
    def _command(self, kind: EventKind) -> Iterator[Editor]:
        with self._scope.database.writing() as store:
            edit = Editor(self._scope, store, kind, self._mentions)
            yield edit
        self.proposed += edit.proposed


def last_changed(scopes: Sequence[Scope]) -> list[Scope]:
    """Those in which a bare `undo` has something to take back: one message may change several."""
    with scopes[0].database.reading() as store:
        own = (store.commanded_by(scope.tracker_id, scope.account_id) for scope in scopes)
        last = [next(filter(can_be_undone, events), None) for events in own]
    latest = max(filter(None, last), key=lambda event: event.id, default=None)
    if latest is None:
        return [scopes[0]]
    return [s for s, e in zip(scopes, last, strict=True) if e and e.command_id == latest.command_id]


def _require_no_later_meeting(scope: Scope, store: Store, last: Event | None) -> None:
    """Just after sending minutes, "undo" means those, and never the change before them."""
    since = scope.clock() - _JUST_SENT
    sent = store.sources_from(scope.account_id, max(since, last.recorded_at) if last else since)
    for source in reversed(sent):
        is_minutes = source.kind in (SourceKind.MEETING, SourceKind.REPORT)
        is_ours = source.tracker_id == scope.tracker_id and source.state is SourceState.APPLIED
        if is_minutes and is_ours and store.chat.tasks_touched_by([source.id]):
            raise TrackerError(
                "The last thing you sent was a meeting. To take back one change: undo ID. "
                "To remove the meeting: erase meeting {number}",
                number=source.meeting_id,
            )


def _undone_with(store: Store, last: Event, *, is_named: bool) -> dict[str, list[Event]]:
    """By ID: all of its message's changes or, if an item is named, both halves of a merge."""
    task, found = store.get(Task, last.task_id), defaultdict(list)
    for event in store.events_of_command(last.command_id) if last.command_id else [last]:
        other = store.get(Task, event.task_id)
        is_half = event.kind is last.kind is EventKind.MERGE and (
            task.ref == event.after["merged_into"] or other.ref == last.after["merged_into"]
        )
        is_meant = event is last or is_half or not is_named
        if is_meant and can_be_undone(event) and other.tracker_id == task.tracker_id:
            found[other.ref].append(event)
    return found


def _take_back(command: Editor, task: Task, events: Sequence[Event], today: date) -> None:
    """`events` are the task's, the earliest first."""
    standing = [*filter(can_be_undone, command.store.events_of(task.id))]
    if [event.id for event in standing[-len(events) :]] != [event.id for event in events]:
        raise TrackerError("{ref} has changed since. Undo that first.", ref=task.ref)
    for event in events:
        event.undone = True
    first = next((event for event in events if event.kind not in MARKS), None)
    if first is None:
        command.mark(task)
    elif first.before:
        command.write(task, TaskState.model_validate(first.before))
    else:
        command.write(task, rules.closed(journal.state_of(task), Outcome.NOT_A_TASK, today))


def _typed(text: str) -> str:
    text = printable(text)
    if not text or len(text) > LONGEST_QUOTE:
        raise TrackerError("Give between 1 and {most} characters.", most=LONGEST_QUOTE)
    return remove_secrets(text)[0]
