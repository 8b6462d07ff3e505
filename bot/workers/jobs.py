"""Work that waits for the agent, and what becomes of an inbox item that fails."""

import logging
import traceback
import uuid
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from bot.workers.replies import ReturnPath
from lifecycle.agent.decision import BotRequest
from lifecycle.errors import AgentError, AgentUnavailable, TrackerError
from lifecycle.ingest.submit import discard, resubmission, submit
from lifecycle.messaging import retries
from lifecycle.messaging.messages import Address
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.people.keepers import leave_unclaimed
from lifecycle.scope import Scope
from lifecycle.sharing.trackers import Joined
from storage.database import StorageError
from storage.models.chat import InboxItem
from storage.models.kinds import InboxState, SourceState
from storage.models.tracker import Source, Tracker
from storage.store import Store

log = logging.getLogger(__name__)


class Job(BaseModel):
    """Stored as `InboxItem.job`. Of people's words it holds only files' names and requests."""

    path: ReturnPath
    source_ids: list[int] = []
    known_ids: list[int] = []  # those of them that were in the tracker before
    remarks: list[str] = []
    thread: tuple[str, str] | None = None  # the channel and thread that a reply is in
    refs: list[str] = []  # the items of the bot's message that a reply quotes
    is_addressed: bool = True
    is_in_group: bool = False
    claims_tracker: bool = False
    wants: str | None = None  # the name of a command that needs the agent
    arguments: dict[str, Any] = {}  # of that command
    is_talk: bool = False  # the sender's own words, and nothing else
    may_edit: bool = True  # False: it begins like a command that only shows
    has_link: bool = False  # that was not opened, since there were words beside it
    is_edit: bool = False  # of a message that was sent before
    other_tracker_ids: list[int] = []  # in a direct chat, whose items it may be about too
    mentioned_ids: list[int] = []
    said_at: Address = {}  # the message's `here`
    shown: list[str] = []  # the IDs that "it" could mean
    requests: list[BotRequest] = []  # what the agent found in it, once it has been read
    if_unread: str = ""  # what to say if the agent makes nothing of it


def queue(store: Store, item_id: int, job: Job, state: InboxState = InboxState.QUEUED) -> None:
    item = store.get(InboxItem, item_id)
    item.state, item.payload, item.job = state, {}, job.model_dump(mode="json")
    item.tracker_id, item.account_id = job.path.tracker_id, job.path.account_id
    item.line = f"tracker:{job.path.tracker_id}"
    retries.afresh(item, item.stored_at)


def command_id(item: InboxItem) -> str:
    """The same on every attempt, so that `undo` takes back all that the message changed."""
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{item.key} {item.stored_at}").hex


def finish(store: Store, item_id: int) -> InboxItem:
    item = store.get(InboxItem, item_id)
    item.state, item.payload, item.job, item.failure = InboxState.DONE, {}, {}, None
    return item


def in_state(store: Store, *states: InboxState) -> list[tuple[InboxItem, Job]]:
    items = store.mail.in_state(InboxItem, *states)
    return [(item, Job.model_validate(item.job)) for item in items if item.job]


def retry(scope: Scope) -> int:
    """Queues the tracker's failed and waiting jobs afresh. Returns how many."""
    with scope.database.writing() as store:
        waiting = in_state(store, InboxState.FAILED, InboxState.QUEUED)
        ours = [(item, job) for item, job in waiting if item.tracker_id == scope.tracker_id]
        for item, job in ours:
            queue(store, item.id, job)
    return len(ours)


def release(scope: Scope, item_id: int, account_id: int, language: str) -> Tracker:
    """Queues a held job for the tracker that its sender has chosen."""
    with scope.database.writing() as store:
        job = {item.id: job for item, job in in_state(store, InboxState.HELD)}.get(item_id)
        if job is None or job.path.account_id != account_id:
            raise TrackerError("That file has been filed already.")
        tracker = store.get(Tracker, scope.tracker_id)
        if job.path.tracker_id != tracker.id:
            _move(store, job, scope)
            job.path.tracker_id, job.path.heading = tracker.id, tracker.name
        job.path.language = language
        queue(store, item_id, job)
    return tracker


def _move(store: Store, job: Job, scope: Scope) -> None:
    moved = []
    for source in filter(None, (store.find(Source, source_id) for source_id in job.source_ids)):
        moved.append(submit(scope, resubmission(store, source)))
        if source.state is SourceState.PENDING:
            discard(store, source)
    leave_unclaimed(store, job.path.tracker_id or 0)
    job.source_ids = [source.id for source in moved]
    job.known_ids = [source.id for source in moved if source.state is not SourceState.PENDING]


def redirect(store: Store, joined: Joined) -> None:
    """What waited to be read into the emptied tracker is read into the shared one."""
    for item, job in in_state(store, InboxState.QUEUED, InboxState.HELD, InboxState.FAILED):
        if job.path.tracker_id == joined.former.id:
            job.path.tracker_id = joined.tracker.id
            job.path.heading = job.path.heading and joined.tracker.name
            job.refs = [joined.new_refs.get(ref, ref) for ref in job.refs]
            queue(store, item.id, job, item.state)


def set_back(
    base: Scope, item_id: int, error: Exception, tell: Callable[[Store, InboxItem], None]
) -> None:
    """Puts the item off, or gives it up. `tell` is called in the same transaction."""
    is_outage = isinstance(error, PlatformUnavailable | AgentUnavailable | StorageError)
    cause = error.template if isinstance(error, TrackerError) else type(error).__name__
    if is_outage and not isinstance(error, TrackerError):
        cause = str(error)
    is_expected = is_outage or isinstance(error, AgentError)
    log.warning("Input %s is put off: %s%s", item_id, cause, "" if is_expected else where(error))
    with base.database.writing() as store:
        item = store.find(InboxItem, item_id)
        if item is None or item.state is InboxState.DONE:
            return
        if is_outage:
            retries.after_outage(item, base.clock(), cause, getattr(error, "retry_after", None))
        elif not retries.after_failure(item, base.clock(), cause):
            item.state = InboxState.FAILED
        tell(store, item)


def where(error: BaseException) -> str:
    """The traceback without the error's message, which may quote a meeting."""
    return "\n" + "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
