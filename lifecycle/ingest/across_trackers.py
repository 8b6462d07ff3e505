"""Reads one direct message against the sender's items in all their trackers, in one agent call.

Each other tracker is given only the words that are about its own items.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product

from lifecycle.agent.citations import with_its_not
from lifecycle.agent.decision import Cite, Flag, Record, TaskAgentDecision, Update
from lifecycle.agent.work_item import KnownTask, TaskAgent, WorkItem
from lifecycle.domain.refs import refs_in
from lifecycle.ingest.context import Focus, known_task, most_related
from lifecycle.ingest.pipeline import Ingested, read_source
from lifecycle.ingest.submit import Submission, submit
from lifecycle.privacy.redaction import Withheld, find_withheld
from lifecycle.queries.board import read_board
from lifecycle.queries.filters import ItemFilter, State
from lifecycle.queries.listing import people_meant
from lifecycle.quotes import Span, whole_word_occurrences
from lifecycle.scope import Rank, Scope
from lifecycle.source import Line
from lifecycle.words import terms
from storage.models.kinds import SourceKind
from storage.models.tracker import Source

_MOST = 50  # items from each tracker
_CLAUSE = re.compile(r"(?:(?!\b(?:and|but)\b)[^,;.!?，；。！？])+|and|but")


def qualified(tracker_id: int, ref: str) -> str:
    return f"#{tracker_id} {ref}"


def refs_for(scope: Scope, refs: Sequence[str], *, is_home: bool) -> list[str]:
    """Those of the IDs that are this tracker's, as it knows them."""
    start = qualified(scope.tracker_id, "")
    ours = (ref for ref in refs if ref.startswith(start) or (is_home and not ref.startswith("#")))
    return [ref.removeprefix(start) for ref in ours]


@dataclass
class AcrossTrackers:
    """An agent that is also shown other trackers' items. Updates to those are kept in `others`."""

    agent: TaskAgent
    scopes: Sequence[Scope]
    others: list[Update] = field(default_factory=list)
    item: WorkItem | None = None
    decision: TaskAgentDecision = field(default_factory=TaskAgentDecision)

    @property
    def name(self) -> str:
        return self.agent.name

    def decide(self, item: WorkItem) -> TaskAgentDecision:
        theirs = [task for scope in self.scopes for task in _senders_tasks(scope)]
        typed = {*refs_in(" ".join(line.text for line in item.minutes.lines))}
        typed -= {task.ref for task in item.tasks}
        named = [
            task for scope in self.scopes for task in _tasks(scope, ItemFilter(refs=(*typed,)))
        ]
        tasks = {task.ref: task for task in (*item.tasks, *theirs, *named)}
        always = [task.ref for task in named]
        self.item = replace(item, tasks=most_related([*tasks.values()], item.minutes, always))
        self.decision = self._decide_as_typed(self.item, {r: r.partition(" ")[2] for r in always})
        entries = self.decision.task_decisions
        foreign = [e for e in entries if not isinstance(e, Record) and e.task.startswith("#")]
        own = [entry for entry in entries if entry not in foreign]
        texts = {task.ref: task.text for task in self.item.tasks}
        self.others = [*filter(None, (_own_part(entry, entries, texts) for entry in foreign))]
        return self.decision.model_copy(update={"task_decisions": own})

    def _decide_as_typed(self, item: WorkItem, typed: Mapping[str, str]) -> TaskAgentDecision:
        """An item that the message names by its ID is shown to the agent under that ID."""
        if not typed:
            return self.agent.decide(item)
        tasks = tuple(replace(task, ref=typed.get(task.ref, task.ref)) for task in item.tasks)
        shown = tuple(typed.get(ref, ref) for ref in item.shown)
        decision = self.agent.decide(replace(item, tasks=tasks, shown=shown))
        whole = {short: ref for ref, short in typed.items()}
        entries = [
            e if isinstance(e, Record) else e.model_copy(update={"task": whole.get(e.task, e.task)})
            for e in decision.task_decisions
        ]
        requests = [
            request.model_copy(update={"tasks": [whole.get(ref, ref) for ref in request.tasks]})
            for request in decision.requests
        ]
        return decision.model_copy(update={"task_decisions": entries, "requests": requests})

    def apply(self, source: Source) -> Iterator[Ingested]:
        for scope in self.scopes:
            entries = [
                entry.model_copy(update={"task": ref})
                for entry in self.others
                for ref in refs_for(scope, [entry.task], is_home=False)
            ]
            cited = [*_cited(self.item.minutes.lines, entries)] if self.item else []
            if self.item and cited:
                minutes = replace(self.item.minutes, lines=tuple(_extract(cited)))
                extract = Submission(
                    minutes, kind=SourceKind.REPLY, mentions=source.mentions, message=source.message
                )
                withheld, _ = find_withheld(self.item.minutes.lines, self.decision.flags)
                flags = [*_flags_within(cited, withheld)]
                answer = _Answered(
                    self.name, TaskAgentDecision(task_decisions=[*entries], flags=flags)
                )
                focus = Focus(frozenset(entry.task for entry in entries))
                yield read_source(scope, submit(scope, extract).id, answer, focus)


@dataclass(frozen=True)
class _Answered:
    name: str
    decision: TaskAgentDecision

    def decide(self, item: WorkItem) -> TaskAgentDecision:
        return self.decision


def _own_part(
    entry: Update, entries: Sequence[Record | Update], texts: Mapping[str, str]
) -> Update | None:
    """An agent may cite one whole sentence for two trackers' work. Each gets its own clauses."""
    tracker = f"{entry.task.partition(' ')[0]} "
    elsewhere = (
        other.text if isinstance(other, Record) else texts.get(other.task, "")
        for other in entries
        if isinstance(other, Record) or not other.task.startswith(tracker)
    )
    ours, words = terms(texts.get(entry.task, "")), entry.quote.words
    theirs = terms(" ".join(elsewhere)) - ours

    def is_ours(clause: re.Match[str]) -> bool:
        return len(terms(clause[0]) & theirs) <= len(terms(clause[0]) & ours)

    clauses = [clause for clause in _CLAUSE.finditer(words) if terms(clause[0])]
    if all(map(is_ours, clauses)):
        return entry
    runs = ([*run] for is_kept, run in groupby(clauses, is_ours) if is_kept)
    parts = (words[run[0].start() : run[-1].end()].strip() for run in runs)
    part = max(parts, key=lambda part: len(terms(part) & ours), default="")
    quote = Cite(words=part, line=entry.quote.line)
    return entry.model_copy(update={"quote": quote}) if part else None


def _senders_tasks(scope: Scope) -> Iterator[KnownTask]:
    """A keeper may speak of anyone's."""
    party_ids = None if scope.rank is Rank.KEEPER else people_meant(scope, "me", {})
    return _tasks(scope, ItemFilter(State.OPEN, party_ids=party_ids, limit=_MOST))


def _tasks(scope: Scope, wanted: ItemFilter) -> Iterator[KnownTask]:
    board = read_board(scope, wanted)
    for item in board.items:
        known = known_task(item.task, item.task, board.people)
        yield replace(known, ref=qualified(scope.tracker_id, item.ref))


def _cited(lines: Sequence[Line], entries: Sequence[Update]) -> Iterator[Span]:
    """The stretches that the entries cite, in order. Those that touch are one."""
    values = (value for entry in entries for value in vars(entry).values())
    cites = [c for v in values for c in (v if isinstance(v, list) else [v]) if isinstance(c, Cite)]
    for line in lines:
        found = (whole_word_occurrences(line, c.words) for c in cites if c.line == line.number)
        stretches: list[Span] = []
        for span in sorted((with_its_not(its[0]) for its in found if its), key=lambda s: s.start):
            if stretches and not line.text[stretches[-1].end : span.start].strip():
                last = stretches.pop()
                span = Span(line, last.start, max(last.end, span.end))
            stretches.append(span)
        yield from stretches


def _extract(cited: Sequence[Span]) -> Iterator[Line]:
    for line, spans in groupby(cited, key=lambda span: span.line):
        yield replace(line, text=" … ".join(span.words for span in spans))


def _flags_within(cited: Sequence[Span], withheld: Sequence[Withheld]) -> Iterator[Flag]:
    for span, one in product(cited, withheld):
        if span.overlaps(one.span):
            words = span.line.text[max(span.start, one.span.start) : min(span.end, one.span.end)]
            yield Flag(quote=Cite(words=words, line=span.line.number), kind=one.kind)
