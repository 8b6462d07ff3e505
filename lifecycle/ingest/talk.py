"""Has the agent decide on one chat message in its sender's own words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lifecycle.agent.decision import Record, TaskAgentDecision, Update
from lifecycle.agent.work_item import TaskAgent
from lifecycle.domain.names import could_be_same
from lifecycle.domain.permissions import acting_for, is_party_to
from lifecycle.domain.refs import refs_in
from lifecycle.ingest.context import Conversation, Focus
from lifecycle.ingest.pipeline import Decided, decide
from lifecycle.ingest.submit import discard, stored_minutes
from lifecycle.people.roster import Roster
from lifecycle.queries.board import read_board
from lifecycle.queries.filters import OPEN_ITEMS, ItemFilter, lately
from lifecycle.scope import Rank, Scope
from lifecycle.words import terms
from storage.models.kinds import SourceKind
from storage.models.tracker import Source, Task
from storage.store import Store

_MOST_CHOICES = 3


def decide_talk(scope: Scope, source_id: int, agent: TaskAgent, around: Conversation) -> Decided:
    """Words that are not said to the bot are about their thread alone, and bring no new work.

    A guest's are about their own items.
    """
    is_guest = scope.rank is Rank.GUEST
    with scope.database.reading() as store:
        source, roster = store.get(Source, source_id), Roster(store, scope.tracker_id)
        text = " ".join(line.text for line in stored_minutes(store, source).lines)
        theirs = [task for task in around.thread if _is_the_senders(task, roster, scope)]
    tasks = theirs if is_guest else around.thread
    refs = {task.ref for task in tasks}
    if is_guest and around.is_addressed:
        board = read_board(scope, OPEN_ITEMS, ItemFilter(closed=lately(scope.today)))
        refs |= {item.ref for item in board.items}
    is_open = around.is_addressed and not is_guest
    likely, is_one_word = _likely_refs(text, tasks, theirs), len(terms(text)) <= 1
    is_a_toss_up = 1 < len(likely) <= _MOST_CHOICES and is_one_word
    reply_to = likely[0] if len(likely) == 1 or is_a_toss_up else None
    focus = Focus(frozenset({*refs, *around.shown} if is_open else refs), reply_to, is_open, around)
    decided = decide(scope, source_id, agent, focus)
    entries = decided.decision.task_decisions
    if not is_open:
        entries = [e for e in entries if not isinstance(e, Record) and e.task in refs]
    if len(likely) > 1 and is_one_word:
        entries = [*_asked_of_each(entries, likely if is_a_toss_up else [])]
    kept = decided.decision.model_copy(update={"task_decisions": entries})
    if source.kind is SourceKind.REPLY:
        kept = TaskAgentDecision(task_decisions=entries, flags=kept.flags, recalls=kept.recalls)
    return replace(decided, decision=kept)


def discard_if_idle(store: Store, source: Source) -> None:
    """Talk that turned out to be about no item is not kept."""
    is_talk = source.kind in (SourceKind.MESSAGE, SourceKind.REPLY) and not source.first_reading_id
    if is_talk and not (
        store.chat.tasks_touched_by([source.id])
        or store.chat.proposals_from([source.id])
        or store.projects.facts_from([source.id])
        or len(store.sources_of_meetings([source.id])) > 1
    ):
        discard(store, source)


def _is_the_senders(task: Task, roster: Roster, scope: Scope) -> bool:
    """A member's, also if its owner only bears their name. What they say of it is then asked."""
    sender, owner = roster.tied_to(scope.account_id), task.owner_id and roster[task.owner_id]
    if is_party_to(acting_for(sender.id if sender else None, owner or None), task):
        return True
    if not owner or owner.account_id or scope.rank is Rank.GUEST:
        return False
    return could_be_same(owner.name, scope.user or "")


def _likely_refs(text: str, tasks: Sequence[Task], theirs: Sequence[Task]) -> list[str]:
    """Those that it names by ID, or else the sender's open items, or else any."""
    choices = (
        [task for task in tasks if task.ref in refs_in(text)],
        [task for task in theirs if not task.outcome],
        [task for task in tasks if not task.outcome],
        tasks,
    )
    return [task.ref for task in next(filter(None, choices), ())]


def _asked_of_each(
    entries: Sequence[Record | Update], refs: Sequence[str]
) -> Iterator[Record | Update]:
    """One word, such as "done", cannot say which of several items it is for."""
    for entry in {entry.action: entry for entry in entries}.values():
        if isinstance(entry, Record):
            yield entry
        else:
            yield from (entry.model_copy(update={"task": ref, "sure": False}) for ref in refs)
