"""One task's check: searches, has each new hit read, and applies what the hit shows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, time

from lifecycle.agent.decision import Cite, Complete, TaskAgentDecision
from lifecycle.agent.validate import validate
from lifecycle.agent.work_item import CompletionCheck, TaskAgent, Usage, WorkItem
from lifecycle.completion.judging import Finding, is_one_word, speaker_of, weigh
from lifecycle.completion.linked import with_linked_changes
from lifecycle.completion.proof import apply_findings
from lifecycle.completion.searching import Search
from lifecycle.completion.sources.protocol import (
    WINDOW,
    CompletionSource,
    EvidenceQuery,
    Excerpt,
    Hit,
    SourceUnavailable,
)
from lifecycle.domain.permissions import is_party_to
from lifecycle.errors import AgentError, AgentUnavailable
from lifecycle.ingest.context import known_task
from lifecycle.privacy.secrets import lines_without_secrets
from lifecycle.queries.board import Board, Item
from lifecycle.queries.filters import ItemFilter, Period, State
from lifecycle.scope import Scope
from lifecycle.source import Minutes
from lifecycle.words import likeness
from storage.models.follow_ups import Check, Verdict
from storage.models.kinds import EventKind, Role

MOST_READINGS = 60  # by the agent, in one tracker's round; the rest wait for the next
_MOST_RIVALS = 5
_FINDINGS = {Verdict.NOTHING: "no evidence", Verdict.WEAK: "weak evidence"}


class RationedAgent:
    """The agent, until the round has used its share or has met an outage."""

    def __init__(self, agent: Callable[[], TaskAgent]) -> None:
        self._agent, self._left = agent, MOST_READINGS
        self.is_down = False

    @property
    def name(self) -> str:
        return self._agent().name

    def reserve(self) -> None:
        """Comes before a reading is prepared, which takes time."""
        if self._left <= 0:
            raise AgentUnavailable("The agent can read no more in this round.")
        self._left -= 1

    def decide(self, item: WorkItem) -> TaskAgentDecision:
        try:
            return self._agent().decide(item)
        except AgentUnavailable:
            self._left, self.is_down = 0, True
            raise


class TaskCheck:
    def __init__(self, scope: Scope, board: Board, item: Item, agent: RationedAgent) -> None:
        self._board, self._item, self._agent = board, item, agent
        self._query = EvidenceQuery(scope, item, _opens(scope, item), scope.clock())
        self._version, self._usage = item.task.version, Usage()

    def run(
        self, sources: Sequence[CompletionSource], earlier: Sequence[Check]
    ) -> tuple[Check, list[str]]:
        """Stops at the first strong evidence. Also returns what was out of reach, if it matters."""
        search = Search(self._query, sources, earlier)
        check = Check(task_id=self._item.task.id, checked_at=self._query.until)
        for hit, receipt in search.finds():
            verdict = Verdict.DONE
            try:
                if hit.excerpt:
                    (verdict, receipt.finding), receipt.key = self._judge(hit, hit.excerpt), hit.key
            except (AgentError, SourceUnavailable) as error:
                is_agent = isinstance(error, AgentError)
                search.out_of_reach.append("agent" if is_agent else receipt.source)
                break
            check.verdict = check.verdict if verdict is Verdict.NOTHING else verdict
            if verdict in (Verdict.DONE, Verdict.UPDATED):
                break
        check.search_trace = list(map(vars, search.receipts))
        check.input_tokens = self._usage.input_tokens + self._usage.cached_tokens
        check.output_tokens = self._usage.output_tokens
        return check, [] if check.verdict is Verdict.DONE else search.out_of_reach

    def _judge(self, hit: Hit, excerpt: Excerpt) -> tuple[Verdict, str]:
        if not excerpt.is_result:
            self._agent.reserve()
        rivals, links = self._rivals(excerpt), self._links(hit)
        work = self._work_item(excerpt, rivals, links)
        if excerpt.is_result:
            line = work.minutes.lines[0]
            done = Complete(task=links.task, quote=Cite(words=line.text, line=line.number))
            decision = TaskAgentDecision(task_decisions=[done])
        else:
            decision = with_linked_changes(links, self._agent.decide(work))
        checked, verdict = validate(work, decision), Verdict.NOTHING
        if new := [f for f in weigh(self._query, excerpt, checked, rivals) if self._is_new(f)]:
            agent = "the service" if excerpt.is_result else self._agent.name
            verdict, self._version = apply_findings(
                self._query, hit, excerpt, new, version=self._version, agent=agent
            )
        refused = dict.fromkeys(f"{r.what} refused: {r.fault}" for r in checked.rejections)
        return verdict, "; ".join([_FINDINGS.get(verdict, "strong evidence"), *refused])

    def _links(self, hit: Hit) -> CompletionCheck:
        task = self._item.task
        with self._query.scope.database.reading() as store:
            todo, drafts = store.todos.of(task.id), store.follow_ups.open_drafts_of(task.id)
        return CompletionCheck(
            task.ref,
            locator=f"excerpt-{hit.key[:8]}",
            todo=f"TODO-{todo.id}" if todo and todo.remote_id else None,
            drafts=tuple(f"D-{number}" for number in drafts),
        )

    def _rivals(self, excerpt: Excerpt) -> list[Item]:
        """Other work that the words may be about, which the agent is shown beside the task."""
        task = self._item.task
        parties = tuple(filter(None, (task.owner_id, task.requester_id, *task.co_owner_ids)))
        near = (
            ItemFilter(refs=(*excerpt.thread,)) if excerpt.thread else ItemFilter(owner_ids=parties)
        )
        open_then = replace(near, state=State.OPEN), replace(near, closed=Period(excerpt.day))
        others = [other for other in self._board.find(*open_then) if other.ref != task.ref]
        return sorted(others, key=lambda other: -likeness(other.task.text, task.text))

    def _work_item(self, excerpt: Excerpt, rivals: list[Item], links: CompletionCheck) -> WorkItem:
        """A reply is put as an answer to the task unless its speaker has other work there."""
        lines = lines_without_secrets(excerpt.lines)[0]
        is_answer = bool(excerpt.thread) and not any(
            is_party_to(speaker.id, rival.task)
            for line in lines
            if not is_one_word(line) and (speaker := speaker_of(self._query.scope, line))
            for rival in rivals
        )
        shown = (self._item, *rivals[:_MOST_RIVALS])
        return WorkItem(
            Minutes(lines, held_on=excerpt.day),
            tasks=tuple(known_task(one.task, one.task, self._board.people) for one in shown),
            reply_to=links.task if is_answer else None,
            checks=links,
            usage=self._usage,
        )

    def _is_new(self, finding: Finding) -> bool:
        """Words that were undone, or have been asked about, are not raised again."""
        speaker_id = finding.speaker.id if finding.speaker else None
        return not any(
            evidence.quote == finding.quote and (speaker_id or 0) in (evidence.speaker_id, 0)
            for entry in self._item.history
            for evidence in entry.evidence
            if entry.event.undone or evidence.role in (Role.PROPOSED, Role.CLAIM, Role.PROGRESS)
        )


def _opens(scope: Scope, item: Item) -> datetime:
    """Proof must be newer than the task, than its present owner, and than any reopening."""
    starts = [scope.clock() - WINDOW]
    for entry in item.history:
        event, before = entry.event, entry.before
        if before and before.outcome and not entry.after.outcome:
            starts.append(event.recorded_at)
        elif before is None or before.owner_id != entry.after.owner_id:
            day_began = datetime.combine(event.day, time.min, scope.zone)
            starts.append(day_began if event.kind is EventKind.MEETING else event.recorded_at)
    return max(starts)
