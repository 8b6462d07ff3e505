"""The queue of changes that wait for a yes: a source's questions, and members' commands."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lifecycle.domain import transitions as rules
from lifecycle.domain.conflicts import differences
from lifecycle.domain.permissions import acting_for, may_change
from lifecycle.domain.proposals import as_proposed, has_expired, lapse, may_confirm, still_applies
from lifecycle.domain.refs import no_such_item
from lifecycle.errors import NotAllowed, TrackerError, together
from lifecycle.people.identities import tie
from lifecycle.people.roster import Roster
from lifecycle.queries.loader import viewer_of
from lifecycle.scope import Rank, Scope
from lifecycle.tasks import journal
from lifecycle.tasks.choices import Changed
from lifecycle.tasks.numbers import highest_proposal
from storage.models.chat import Account, Proposal
from storage.models.kinds import EventKind, ProposalState
from storage.models.tracker import Person, Task, TaskState, Tracker
from storage.store import Store

_OPEN = (ProposalState.WAITING, ProposalState.SET_ASIDE)


def propose(store: Store, proposal: Proposal, task: Task | None, wanted: TaskState) -> Proposal:
    """Queues it. A command given twice is one proposal, and a newer question replaces an older."""
    proposal.before, proposal.after = {}, journal.snapshot(wanted)
    if task:
        old, new = journal.snapshot(journal.state_of(task)), proposal.after
        names = [name for aspect in differences(old, new) for name in aspect.value]
        proposal.before, proposal.after = ({n: state[n] for n in names} for state in (old, new))
        proposal.task_id = task.id
    for other in store.chat.proposals_about(proposal.tracker_id, proposal.task_id):
        is_same = (other.account_id, other.after) == (proposal.account_id, proposal.after)
        if is_same and not other.source_id and not proposal.source_id:
            other.before = proposal.before
            return other
        if other.source_id and (is_same or _replaces(proposal, other)):
            lapse(other)
    proposal.number = highest_proposal(store, store.get(Tracker, proposal.tracker_id)) + 1
    return store.add(proposal)


def _replaces(new: Proposal, old: Proposal) -> bool:
    is_same_matter = bool(new.before.keys() & old.before.keys())
    return is_same_matter and bool(new.source_id) and not old.after.get("merged_into")


def approve(scope: Scope, numbers: Sequence[int]) -> Changed:
    with scope.database.writing() as store:
        answers = _Answers(scope, store)
        refused = answers.each(numbers, answers.approve)
    return Changed(list(dict.fromkeys(answers.changed)), refused=refused)


def reject(scope: Scope, numbers: Sequence[int]) -> list[TrackerError]:
    """Returns why any could not be rejected."""
    with scope.database.writing() as store:
        answers = _Answers(scope, store)
        return answers.each(numbers, answers.reject)


class _Answers:
    def __init__(self, scope: Scope, store: Store) -> None:
        self._scope, self._store, self._roster = scope, store, Roster(store, scope.tracker_id)
        self._occasion = journal.command(scope, EventKind.APPROVE)
        self._is_keeper = scope.rank is Rank.KEEPER
        self.changed: list[str] = []

    def each(
        self, numbers: Sequence[int], answer: Callable[[Proposal], None]
    ) -> list[TrackerError]:
        """Of several, one that is refused holds up no other. Returns the refusals."""
        refusals = []
        for number in dict.fromkeys(numbers):
            proposal = self._store.chat.proposal(self._scope.tracker_id, number)
            try:
                if proposal is None:
                    raise _not_waiting(number)
                answer(proposal)
            except TrackerError as refusal:
                refusals.append(refusal)
        if refusals and len(refusals) == len(set(numbers)):
            raise together(refusals)
        return refusals

    def approve(self, proposal: Proposal) -> None:
        task = self._task_of(proposal)
        if not still_applies(proposal, task):
            raise _outdated(proposal)
        self._require_entitled(proposal, task)
        after = as_proposed(proposal, task)
        if task is None:
            self._add(proposal, after)
        elif after.merged_into:
            self._merge(proposal, task, after)
        else:
            self._change(proposal, task, after)
        self._set_aside_alternatives(proposal)
        lapse(proposal, ProposalState.APPROVED)

    def reject(self, proposal: Proposal) -> None:
        """Its author may also take it back."""
        task = self._task_of(proposal)
        if proposal.account_id != self._scope.account_id:
            self._require_entitled(proposal, task)
        lapse(proposal, ProposalState.REJECTED)

    def _task_of(self, proposal: Proposal) -> Task | None:
        if proposal.state is ProposalState.LAPSED or has_expired(proposal, self._scope.clock()):
            raise _outdated(proposal)
        if proposal.state not in _OPEN:
            raise _not_waiting(proposal.number)
        task = self._store.get(Task, proposal.task_id) if proposal.task_id else None
        viewer = viewer_of(self._scope, self._roster.tied_to(self._scope.account_id))
        if task and not self._store.visible.task(replace(viewer, is_guest=False), task.ref):
            raise no_such_item(f"P-{proposal.number}")
        return task

    def _require_entitled(self, proposal: Proposal, task: Task | None) -> None:
        person_id, account_id = self._sender_on(task), self._scope.account_id
        if not self._is_keeper and not may_confirm(proposal, task, person_id, account_id):
            raise _not_theirs(proposal)

    def _sender_on(self, task: Task | None) -> int | None:
        sender = self._roster.tied_to(self._scope.account_id)
        owner = self._roster[task.owner_id] if task and task.owner_id else None
        return acting_for(sender.id if sender else None, owner)

    def _change(self, proposal: Proposal, task: Task, after: TaskState) -> None:
        claimed = task.owner_id if proposal.claims_to_own and self._is_keeper else None
        if "due_words" in proposal.after:
            after = rules.agree_to_date(after, rules.Voice(self._sender_on(task), True))
        self._write(task, after, self._occasion)
        if claimed and proposal.account_id:
            owner = self._store.get(Person, claimed)
            tie(self._store, owner, self._store.get(Account, proposal.account_id))

    def _add(self, proposal: Proposal, state: TaskState) -> None:
        tracker = self._store.get(Tracker, proposal.tracker_id)
        task = Task(
            tracker_id=tracker.id,
            ref=journal.next_ref(tracker, state),
            text=state.text,
            source_id=proposal.source_id,
            line=proposal.line,
            quote=proposal.quote or state.text,
        )
        added = replace(self._occasion, kind=EventKind.ADD, source_id=proposal.source_id)
        self._write(task, state, added)

    def _merge(self, proposal: Proposal, duplicate: Task, merged: TaskState) -> None:
        kept = self._store.task(duplicate.tracker_id, merged.merged_into or "")
        if kept is None:
            raise no_such_item(merged.merged_into or "")
        before, occasion = journal.state_of(kept), replace(self._occasion, kind=EventKind.MERGE)
        after = before if kept.outcome else rules.restated_by(before, journal.state_of(duplicate))
        if not self._is_keeper and not may_change(self._sender_on(kept), before, after):
            raise _not_theirs(proposal)
        if after != before:
            self._write(kept, after, occasion)
        self._write(duplicate, merged, occasion)

    def _write(self, task: Task, state: TaskState, occasion: journal.Occasion) -> None:
        journal.write(self._store, task, [state], occasion)
        self.changed.append(task.ref)

    def _set_aside_alternatives(self, chosen: Proposal) -> None:
        """The same words, put to several items, most likely meant only one."""
        for other in self._store.chat.proposals_from(
            [chosen.source_id] if chosen.source_id else []
        ):
            is_same = (other.line, other.quote) == (chosen.line, chosen.quote)
            is_alternative = other.before.keys() == chosen.before.keys() and other.before
            if is_same and is_alternative and other.state is ProposalState.WAITING:
                other.state = ProposalState.SET_ASIDE


def _outdated(proposal: Proposal) -> TrackerError:
    return TrackerError(
        "P-{number} is out of date, so it no longer applies.", number=proposal.number
    )


def _not_waiting(number: int) -> TrackerError:
    return TrackerError("No change P-{number} is waiting.", number=number)


def _not_theirs(proposal: Proposal) -> NotAllowed:
    return NotAllowed(
        "Only a keeper, or someone who may make that change, can answer P-{number}.",
        number=proposal.number,
    )
