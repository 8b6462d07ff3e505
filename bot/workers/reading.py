"""Has the agent read a job's sources, and applies what it decides."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.requests import EDITS
from bot.workers.jobs import Job
from lifecycle.agent.requests import checked_requests
from lifecycle.agent.work_item import TaskAgent
from lifecycle.ingest.across_trackers import AcrossTrackers, qualified
from lifecycle.ingest.context import Conversation
from lifecycle.ingest.pipeline import Ingested, apply, read_source
from lifecycle.ingest.talk import decide_talk
from lifecycle.messaging.shown import Spot, just_shown, tasks_of_thread
from lifecycle.scope import Scope
from storage.models.chat import InboxItem
from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import Source
from storage.store import Store


def read_job(
    item: InboxItem, job: Job, scopes: Sequence[Scope], agent: TaskAgent
) -> list[Ingested]:
    """The job's own tracker comes first in `scopes`. What the sender asks for is put in `job`."""
    scope = scopes[0]
    with scope.database.reading() as store:
        sources = still_there(store, scopes, job)
    results = []
    for source in sources:
        if source.id in job.known_ids:
            results.append(Ingested(source, was_known=True))
        elif source.state is not SourceState.PENDING:  # applied just before a crash: still news
            results.append(Ingested(source))
        elif job.is_talk or source.kind is SourceKind.REPLY:
            results += _read_talk(item, job, scopes, agent, source)
        else:
            results.append(replace(read_source(scope, source.id, agent), was_known=False))
    return results


def still_there(store: Store, scopes: Sequence[Scope], job: Job) -> list[Source]:
    """The ID of a source that was discarded may have gone to another."""
    found = filter(None, (store.find(Source, source_id) for source_id in job.source_ids))
    trackers = {scope.tracker_id for scope in scopes}
    return [s for s in found if s.tracker_id in trackers and s.state is not SourceState.ERASED]


def _read_talk(
    item: InboxItem, job: Job, scopes: Sequence[Scope], agent: TaskAgent, source: Source
) -> list[Ingested]:
    """The requests are stored with the changes, so that a crash loses neither."""
    scope, across = scopes[0], AcrossTrackers(agent, scopes[1:])
    conversation = _conversation(item.platform, job, scope)
    if not conversation.thread and not job.is_addressed:
        return [Ingested(source, was_known=True)]
    decided = decide_talk(scope, source.id, across, conversation)
    with scope.database.writing() as store:
        results = [replace(apply(scope, decided), was_known=False), *across.apply(source)]
        job.source_ids += [result.source.id for result in results[1:]]
        if not any(line.is_put_back for line in decided.item.minutes.lines):  # or they have run
            requests = checked_requests(across.item or decided.item, across.decision)
            job.requests = [one for one in requests if job.may_edit or one.verb not in EDITS]
        job.shown = [*conversation.shown]
        store.get(InboxItem, item.id).job = job.model_dump(mode="json")
    return results


def _conversation(platform: str, job: Job, scope: Scope) -> Conversation:
    """Looked up only now, since the thread's meeting may have been ahead of it in the queue."""
    channel, thread = job.thread or (job.path.place, None)
    spot = Spot(platform, channel, thread)
    with scope.database.reading() as store:
        quoted = [task for ref in job.refs if (task := store.task(scope.tracker_id, ref))]
        tasks = quoted or (tasks_of_thread(store, spot) if thread else [])
        shown = quoted or just_shown(store, scope, spot, job.path.account_id)
    if job.thread:
        shown = [task for task in shown if task in tasks]
    return Conversation(
        [task for task in tasks if task.tracker_id == scope.tracker_id],
        job.is_addressed,
        tuple(
            task.ref
            if task.tracker_id == scope.tracker_id
            else qualified(task.tracker_id, task.ref)
            for task in shown
        ),
    )
