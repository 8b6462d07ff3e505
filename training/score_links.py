"""Scores joining on whole series: which rows the agent makes, and where its updates land."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from adapters.agents.builtin.labels import RAISES_WORK, Act
from adapters.readers import read_minutes
from lifecycle.agent.decision import (
    Cite,
    Complete,
    Depend,
    Reassign,
    Record,
    Redate,
    TaskAgentDecision,
    Withdraw,
)
from lifecycle.agent.work_item import KnownTask, TaskAgent, WorkItem
from lifecycle.source import Line
from training.examples import places_in_meeting
from training.markup import MarkedClause, MarkedMeeting

_UPDATES = (Act.DONE, Act.PROGRESS, Act.EXTEND, Act.CORRECT, Act.WITHDRAW)
_ACTS = {  # that may bring about each change
    "complete": (Act.DONE,),
    "withdraw": (Act.WITHDRAW,),
    "redate": (Act.EXTEND, Act.CORRECT, Act.DETAIL, *RAISES_WORK),
    "reassign": (Act.CORRECT, Act.DETAIL, *RAISES_WORK),
}


def link_scores(meetings: Iterable[MarkedMeeting], agent: TaskAgent) -> Iterator[str]:
    counts: Counter[str] = Counter()
    for _, series in groupby(meetings, key=lambda meeting: meeting.series):
        tracker = _Series(counts)
        for meeting in series:
            item = WorkItem(read_minutes(meeting.text), tuple(tracker.tasks.values()))
            tracker.count(meeting, item.minutes.lines, agent.decide(item))
    yield from (f"{name}: {count}" for name, count in sorted(counts.items()))


class _Series:
    def __init__(self, counts: Counter[str]) -> None:
        self.counts = counts
        self.tasks: dict[str, KnownTask] = {}
        self._items: dict[str, int | None] = {}  # the `#N` that each row stands for
        self._raised: set[int] = set()

    def count(
        self, meeting: MarkedMeeting, lines: Sequence[Line], decision: TaskAgentDecision
    ) -> None:
        refs, reached = {ref: ref for ref in self.tasks}, set()
        known = set(refs)
        for action in decision.task_decisions:
            clause = _clause_at(meeting, lines, action.quote)
            item = clause.item if clause else None
            if isinstance(action, Record):
                refs[action.key] = self._record(action, item)
                continue
            if action.task in known and isinstance(action, Complete | Withdraw | Redate | Reassign):
                is_right = (
                    clause
                    and item == self._items[action.task]
                    and clause.act in _ACTS[action.action]
                )
                kind = "sure" if action.sure else "unsure"
                self.counts[f"{kind} changes, {'right' if is_right else 'wrong'}"] += 1
            if clause and clause.act in _UPDATES and not isinstance(action, Depend):
                ref = refs[action.task]
                if clause not in reached:
                    self.counts["linked" if item and self._items[ref] == item else "mislinked"] += 1
                reached.add(clause)
                if isinstance(action, Complete | Withdraw) and action.sure:
                    self.tasks[ref] = replace(self.tasks[ref], group="done")
        for clause in meeting.clauses:
            if clause.item and not clause.private:
                self.counts["updates"] += clause.act in _UPDATES and clause.item in self._raised
                if clause.act in RAISES_WORK and clause.item not in self._raised:
                    self._raised.add(clause.item)
                    self.counts["items"] += 1

    def _record(self, record: Record, item: int | None) -> str:
        is_repeat = item in self._items.values()
        self.counts["extra rows" if not item else "second rows" if is_repeat else "right rows"] += 1
        ref = f"C-{len(self.tasks) + 1:03}"
        owners, due = tuple(owner.words for owner in record.owners), record.due
        group = "open" if owners and record.wording in ("firm", "assignment") else "check"
        self._items[ref] = item
        self.tasks[ref] = KnownTask(
            ref, record.text, group, owners, None, due.words if due else None, record.quote.words
        )
        return ref


def _clause_at(meeting: MarkedMeeting, lines: Sequence[Line], quote: Cite) -> MarkedClause | None:
    """The marked clause that holds most of the quote, which may run on past it."""
    line = next(line for line in lines if line.number == quote.line)
    start = line.text.index(quote.words)
    places = next(places_in_meeting(meeting, [line]))[start : start + len(quote.words)]
    shared = {c: sum(c.start <= place < c.end for place in places) for c in meeting.clauses}
    return max((c for c in shared if shared[c]), key=shared.__getitem__, default=None)
