"""Has an agent read a stored source, and applies what passes the checks in one transaction."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime

from lifecycle.agent.decision import TaskAgentDecision
from lifecycle.agent.stated import with_stated
from lifecycle.agent.validate import Checked, Rejection, validate
from lifecycle.agent.work_item import TaskAgent, Usage, WorkItem
from lifecycle.domain.findings import Findings
from lifecycle.errors import AgentError
from lifecycle.ingest import recall
from lifecycle.ingest.apply import Applier, Earlier
from lifecycle.ingest.context import Focus, build_work_item
from lifecycle.ingest.hearsay import hold_back
from lifecycle.ingest.plan import plan
from lifecycle.ingest.said import SourceWords
from lifecycle.ingest.stored_lines import as_stored
from lifecycle.ingest.submit import Submission, prepare, stored_minutes
from lifecycle.ingest.summary import summarise
from lifecycle.oversight.projects.recording import owners_in, record_facts
from lifecycle.oversight.projects.registry import Registered, spoken_of
from lifecycle.people.participants import Participants
from lifecycle.people.roster import Roster
from lifecycle.preferences import calendar_of
from lifecycle.privacy.flags import with_privacy
from lifecycle.privacy.putting_back import WithheldLine, withheld_lines
from lifecycle.privacy.redaction import TITLE_LINE, blanked, blanked_lines
from lifecycle.privacy.scrubbing import hide_retellings, retire_earlier_readings
from lifecycle.scope import Scope
from lifecycle.source import Minutes
from lifecycle.words import is_mostly_chinese, terms
from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import AgentRun, Source, SourceText, Tracker
from storage.store import Store


@dataclass(frozen=True)
class Decided:
    """An agent's answer for a pending source, not yet checked."""

    source_id: int
    item: WorkItem
    versions: Mapping[str, int]  # of the tasks, when the agent was given them
    decision: TaskAgentDecision
    agent: str
    started_at: datetime
    seconds: float = 0


@dataclass(frozen=True)
class Ingested:
    """What the sender is told that the tracker does not keep."""

    source: Source
    was_known: bool = False
    instructions: list[str] = field(default_factory=list)
    rejections: list[Rejection] = field(default_factory=list)
    withheld: list[WithheldLine] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)  # items that retell what was withheld
    projects: list[Registered] = field(default_factory=list)  # those that it speaks of


def preview(scope: Scope, submission: Submission) -> WorkItem:
    """What an agent would be given. Stores nothing."""
    with scope.database.reading() as store:
        source, minutes = prepare(scope, store, submission)
        return build_work_item(store, source, minutes)[0]


def unread_sources(scope: Scope) -> list[Source]:
    with scope.database.reading() as store:
        sources = store.sources(scope.tracker_id, SourceState.PENDING)
    meetings = (source for source in sources if source.kind is not SourceKind.REPLY)
    return sorted(meetings, key=lambda source: source.held_on or source.added_on)


def read_source(
    scope: Scope, source_id: int, agent: TaskAgent, focus: Focus | None = None
) -> Ingested:
    """If the agent fails, the source stays pending and the tracker stays as it was."""
    with scope.database.reading() as store:
        source = store.get(Source, source_id)
    if source.state is not SourceState.PENDING:
        projects = spoken_of(scope, source) if source.kind is SourceKind.REPORT else []
        return Ingested(source, was_known=True, projects=projects)
    return apply(scope, decide(scope, source_id, agent, focus))


def decide(scope: Scope, source_id: int, agent: TaskAgent, focus: Focus | None = None) -> Decided:
    """Asks the agent, which may take minutes, so no transaction is open. Changes no task."""
    with scope.database.reading() as store:
        source = store.get(Source, source_id)
        item, versions = build_work_item(store, source, stored_minutes(store, source), focus)
    started_at, started = scope.clock(), time.monotonic()
    try:
        decision = agent.decide(item)
    except AgentError as error:
        failed = Decided(source_id, item, versions, TaskAgentDecision(), agent.name, started_at)
        with scope.database.writing() as store:
            store.add(_run_of(replace(failed, seconds=time.monotonic() - started), error.template))
        raise
    seconds = time.monotonic() - started
    return Decided(source_id, item, versions, decision, agent.name, started_at, seconds)


def apply(scope: Scope, decided: Decided) -> Ingested:
    """Checks a decision and stores what passes, in the caller's transaction if there is one."""
    decision = with_privacy(scope, decided.source_id, decided.item.minutes.lines, decided.decision)
    checked = validate(decided.item, with_stated(decided.item, decision))
    with scope.database.writing() as store:
        source = store.get(Source, decided.source_id)
        if source.state is not SourceState.PENDING:
            return Ingested(source, was_known=True)
        if source.tracker_id != scope.tracker_id:  # the agent's IDs may now be other items'
            raise AgentError("The tracker was joined with another while this was being read.")
        run = store.add(_run_of(decided))
        rejections, hidden = _store(scope, store, source, decided, checked)
        withheld = withheld_lines(store, source, checked.withheld)
        run.rejections = [
            asdict(rejection) | {"fault": rejection.fault.name} for rejection in rejections
        ]
    scope.database.forget_overwritten_text()
    others = [w for w in checked.withheld if w.kind != "instruction"]
    instructions = [blanked(w.span, others) for w in checked.withheld if w.kind == "instruction"]
    return Ingested(
        source,
        instructions=list(dict.fromkeys(instructions)),
        rejections=rejections,
        withheld=withheld,
        hidden=hidden,
        projects=spoken_of(scope, source) if checked.project_facts else [],
    )


def _run_of(decided: Decided, failure: str | None = None) -> AgentRun:
    return AgentRun(
        source_id=decided.source_id,
        agent=decided.agent,
        started_at=decided.started_at,
        seconds=decided.seconds,
        failure=failure,
        **asdict(decided.item.usage or Usage()),
    )


def _store(
    scope: Scope, store: Store, source: Source, decided: Decided, checked: Checked
) -> tuple[list[Rejection], list[str]]:
    """Returns what was refused, and the IDs of the items that were hidden."""
    item, versions = decided.item, decided.versions
    is_talk = source.kind in (SourceKind.MESSAGE, SourceKind.REPLY, SourceKind.PROOF)
    may_set_language = not (is_talk and store.has_tasks(source.tracker_id))
    earlier, shown = Earlier.of(store, source), {task.ref for task in item.tasks}
    tasks = {
        task.ref: task for task in store.tasks_among(source.tracker_id, shown, earlier.readings)
    }
    kept = replace(item.minutes, lines=tuple(blanked_lines(item.minutes.lines, checked.withheld)))
    cast = Participants(Roster(store, source.tracker_id), source, kept, checked.likely_speakers)
    calendar = calendar_of(scope, store.get(Tracker, source.tracker_id))
    said = SourceWords(scope, source, item.minutes.lines, cast, checked.withheld, calendar)
    found = {task.ref: earlier.as_found(tasks[task.ref]) for task in item.tasks}
    planned, refused = plan(said, checked, found)
    if source.is_hearsay:
        hold_back(planned, cast.roster, source.account_id)
    events = Applier(store, said, earlier, versions).apply(planned, tasks)
    recall.cite(store, events, checked.recalled)
    record_facts(store, source, checked.project_facts, earlier.source_ids)
    for name in owners_in(checked.project_facts):
        cast.roster.named(name)

    findings = Findings.model_validate(
        source.findings | {"agent": decided.agent, "tasks_in_view": sorted(shown)}
    )
    source.findings = summarise(findings, item.minutes, checked, cast).model_dump()
    _blank(store, source, kept, checked)
    hidden = hide_retellings(store, source, kept.lines, checked.withheld)
    retire_earlier_readings(store, source, earlier, checked.withheld, hidden)
    source.state = SourceState.APPLIED
    tracker = store.get(Tracker, source.tracker_id)
    if tracker.language is None and may_set_language:
        text = " ".join(line.text for line in item.minutes.lines)
        tracker.language = "zh" if is_mostly_chinese(text) else "en"
    return checked.rejections + refused, [task.ref for task in hidden]


def _blank(store: Store, source: Source, kept: Minutes, checked: Checked) -> None:
    store.get(SourceText, source.id).lines = as_stored(kept.lines)
    visible = "\n".join(line.text for line in kept.lines)
    source.attendees = [name for name in source.attendees if name in visible]
    title = terms(source.name or "")
    for span in (withheld.span for withheld in checked.withheld):
        came_from_it = not source.name_was_given and title <= terms(span.line.text)
        if span.line.number == TITLE_LINE or (came_from_it and title & terms(span.words)):
            source.name = None
