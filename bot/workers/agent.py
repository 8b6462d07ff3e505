"""Takes each queued job in its tracker's order: has it read, runs its requests, answers once."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from adapters.presenters.chat_result import chat_result, is_only_progress
from adapters.presenters.intake import nothing_found, nothing_read
from adapters.presenters.language import Language
from adapters.presenters.phrases import Phrases
from bot.chat.reply_routing import away_from_guests
from bot.chat.requests import EDITS, already_run, calls_for, edits_first
from bot.commands import dispatch
from bot.commands.context import Context
from bot.commands.registry import Call, call
from bot.workers import jobs
from bot.workers.jobs import Job
from bot.workers.private_results import with_private_parts
from bot.workers.reading import read_job, still_there
from bot.workers.replies import post_reply
from lifecycle.agent.work_item import TaskAgent
from lifecycle.errors import AgentError, NotAllowed, TrackerError
from lifecycle.follow_ups.subscriptions import first_offer
from lifecycle.ingest.across_trackers import refs_for
from lifecycle.ingest.pipeline import Ingested
from lifecycle.ingest.talk import discard_if_idle
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.messaging.reply import Button, Reply, Section, joined
from lifecycle.people.access import Access
from lifecycle.people.keepers import leave_unclaimed
from lifecycle.preferences import language_on
from lifecycle.privacy.hiding import count_kept_from_view
from lifecycle.queries.after_source import board_after
from lifecycle.queries.likely_accounts import likely_accounts
from lifecycle.scope import Rank, Scope
from lifecycle.tasks.edits import last_changed
from storage.models.chat import Account, InboxItem
from storage.models.kinds import InboxState, SourceKind
from storage.models.tracker import Tracker
from storage.store import Store

log = logging.getLogger(__name__)

_LONG_SILENCE = timedelta(minutes=10)  # after which the sender is told of an outage
_LONG_WAIT = timedelta(seconds=30)  # after which a guest may have come since the message
_ABOUT_NO_TRACKER = ("help", "unable")


@dataclass(frozen=True)
class AgentWorker:
    access: Access
    agent: Callable[[], TaskAgent]

    def handle(self, item_id: int) -> None:
        try:
            self._work(item_id)
        except Exception as error:
            cause = error
            jobs.set_back(self.access.base, item_id, error, lambda s, i: self._tell(s, i, cause))

    def _work(self, item_id: int) -> None:
        database = self.access.base.database
        with database.reading() as store:
            item = store.get(InboxItem, item_id)
        job, platform = Job.model_validate(item.job), self.access.platforms[item.platform]
        scopes = self._scopes(item, job)
        results = read_job(item, job, scopes, self.agent())
        if not job.path.is_private and self.access.base.clock() - item.stored_at > _LONG_WAIT:
            with suppress(PlatformUnavailable):
                self.access.look_for_guests(scopes[0].tracker_id, platform)
        verbs = {request.verb for request in job.requests}
        job.requests, later = edits_first(job.requests)
        if job.is_edit and verbs.intersection(EDITS):
            with database.reading() as store:
                if store.mail.has_run(item.message or ""):
                    job.if_unread = Language(job.path.language).error(already_run())
                    job.requests, later = [], []
        contexts = [self._context(scope, item.platform, job, scopes[0]) for scope in scopes]
        calls = [[*_calls(context, job, scopes)] for context in contexts]
        shown = [
            joined(_news(context, job, results), *_answers(context, its, changes=False))
            for context, its in zip(contexts, calls, strict=True)
        ]
        with database.writing() as store:
            last_event_id = store.last_event_id()
            replies = [
                joined(*_answers(context, its, changes=True), reply)
                for context, its, reply in zip(contexts, calls, shown, strict=True)
            ]
            store.get(InboxItem, item_id).has_run |= store.last_event_id() != last_event_id
            is_heeded = any(calls) or later or "thanks" in verbs
            is_idle = not (is_heeded or any(map(_says_something, replies)))
            if is_idle and not count_kept_from_view(scopes[0], job.source_ids):
                replies[0] = _when_nothing_came_of_it(contexts[0].say, item, job, replies[0])
            self._finish(store, item, job, contexts, replies)
            if later:
                rest = {"requests": later, "source_ids": [], "remarks": []}
                jobs.queue(store, item_id, job.model_copy(update=rest))
        if "thanks" in verbs:
            platform.react(job.said_at)
        database.forget_overwritten_text()
        log.info("Input %s was read for tracker %s.", item_id, item.tracker_id)

    def _scopes(self, item: InboxItem, job: Job) -> list[Scope]:
        with self.access.base.database.reading() as store:
            account = store.get(Account, job.path.account_id)
            scope = self.access.scope(store, account, item.tracker_id or 0)
        scope = replace(scope, is_public=not job.path.is_private)
        scopes = [replace(scope, rank=Rank.GUEST) if job.path.is_guest else scope]
        for tracker_id in job.other_tracker_ids:
            with suppress(NotAllowed):
                scopes.append(self.access.reach(account, tracker_id))
        return [replace(one, command_id=jobs.command_id(item)) for one in scopes]

    def _context(self, scope: Scope, platform: str, job: Job, home: Scope) -> Context:
        with scope.database.reading() as store:
            language = language_on(store.get(Tracker, scope.tracker_id), platform)
            mentioned = {
                account.name: account for account in store.chat.accounts(job.mentioned_ids)
            }
        return Context(
            access=self.access,
            agent=self.agent,
            say=Language(job.path.language if job.wants else language or job.path.language),
            in_chat=True,
            platform_name=platform,
            found_scope=scope,
            mentioned=mentioned,
            in_view=refs_for(scope, job.shown, is_home=scope is home),
        )

    def _finish(
        self,
        store: Store,
        item: InboxItem,
        job: Job,
        contexts: Sequence[Context],
        replies: list[Reply],
    ) -> None:
        scopes, platform = [c.scope for c in contexts], self.access.platforms[item.platform]
        jobs.finish(store, item.id)
        for source in still_there(store, scopes, job):
            may_put_back = source.findings.get("withheld") and any(r.sections for r in replies)
            if not may_put_back:
                discard_if_idle(store, source)
        if job.claims_tracker:
            leave_unclaimed(store, scopes[0].tracker_id)
        if not all(reply.found_nothing for reply in replies):
            replies = [Reply([]) if reply.found_nothing else reply for reply in replies]
        remarks = Reply.saying(*job.remarks)
        replies[0] = joined(remarks, replies[0], _digest_offer(store, contexts[0], job))
        for context, reply in zip(contexts, replies, strict=True):
            path = away_from_guests(store, platform, job.path).model_copy()
            path.language = context.say.code
            if context is not contexts[0]:
                tracker = store.get(Tracker, context.scope.tracker_id)
                path.tracker_id, path.heading = tracker.id, tracker.name
            if (
                job.requests
                and reply.sections
                and not _says_something(reply)
                and not path.is_private
            ):
                path.signpost = path.address
            source_ids = [source.id for source in still_there(store, [context.scope], job)]
            post_reply(store, platform, path, reply, self.access.base.clock(), source_ids)

    def _tell(self, store: Store, item: InboxItem, error: Exception) -> None:
        job, now = Job.model_validate(item.job), self.access.base.clock()
        say = Language(job.path.language)
        if item.state is InboxState.FAILED:
            text = say(
                "I couldn't read that. It is saved for 7 days, and the tracker is unchanged. "
                "To try again: retry"
            )
            cause = [say.error(error)] if isinstance(error, AgentError) else []
            reply = Reply.saying(text, *cause)
        elif job.is_addressed and now - item.stored_at > _LONG_SILENCE:
            reply = Reply.saying(
                say("I can't reach my agent just now. Your message is saved, and I keep trying.")
            )
        else:
            return
        post_reply(store, self.access.platforms[item.platform], job.path, reply, now)


def _calls(context: Context, job: Job, scopes: Sequence[Scope]) -> Iterator[Call]:
    """A request that names items goes to their trackers, and a question to each that is in use."""
    scope, is_home = context.scope, context.scope is scopes[0]
    if job.wants:
        yield call(job.wants, **job.arguments)
    for request in job.requests:
        refs = refs_for(scope, request.tasks, is_home=is_home)
        if request.tasks:
            is_meant = bool(refs)
        elif request.verb == "undo":
            is_meant = scope in last_changed(scopes)
        elif request.verb in EDITS and job.shown:
            is_meant = bool(context.in_view)
        elif request.verb in (*EDITS, *_ABOUT_NO_TRACKER) or len(scopes) == 1:
            is_meant = is_home
        else:
            is_meant = context.board().has_items
        if is_meant:
            yield from calls_for(request, refs, scope, context.mentions)


def _answers(context: Context, calls: Sequence[Call], *, changes: bool) -> Iterator[Reply]:
    """One that is refused costs no other."""
    for one in calls:
        if one.changes != changes:
            continue
        try:
            reply = dispatch.answer(context, one)
        except AgentError:
            raise
        except TrackerError as error:
            reply = Reply.saying(context.say.error(error))
        yield reply.for_sender_only() if one.command.is_private else reply


def _news(context: Context, job: Job, results: Sequence[Ingested]) -> Reply:
    ours = [result for result in results if result.source.tracker_id == context.scope.tracker_id]
    if not ours:
        return Reply([])
    return with_private_parts(context, ours, lambda scope: _changes(context, scope, job, ours))


def _changes(context: Context, scope: Scope, job: Job, ours: Sequence[Ingested]) -> Reply:
    """Progress is noted in silence, unless it was said to the bot."""
    phrases = Phrases(
        board_after(scope, *(r.source for r in ours)),
        context.say,
        in_chat=True,
        platform=context.platform_name,
    )
    is_only_replies = all(result.source.kind is SourceKind.REPLY for result in ours)
    matches = [] if is_only_replies else likely_accounts(context.access, phrases.board)
    told = (
        result
        for result in ours
        if job.is_addressed or not (result.was_known or is_only_progress(phrases, result.source))
    )
    return Reply.of(*(s for result in told for s in chat_result(phrases, result, matches)))


def _says_something(reply: Reply) -> bool:
    return any(not section.for_sender_only for section in reply.sections)


def _when_nothing_came_of_it(say: Language, item: InboxItem, job: Job, reply: Reply) -> Reply:
    if not job.is_addressed:
        return Reply([])
    if job.if_unread:
        return joined(Reply.saying(job.if_unread), reply)
    if job.has_link:
        return Reply.saying(say("I changed nothing. To have me read a link, send it by itself."))
    if any(request.verb == "track" for request in job.requests):
        return nothing_read(say, item.platform, job.is_in_group)
    if reply.sections and job.is_talk:  # it says what was withheld
        return (
            reply if job.path.is_private else joined(Reply.saying(say("I changed nothing.")), reply)
        )
    may_mean_a_file = job.is_in_group and not job.thread
    return joined(nothing_found(say, item.platform, may_mean_a_file, is_talk=job.is_talk), reply)


def _digest_offer(store: Store, context: Context, job: Job) -> Reply:
    """To a keeper whose tracker has just come to hold something."""
    scope, say = context.scope, context.say
    is_apt = job.is_addressed and not job.requests and scope.rank is Rank.KEEPER
    if not is_apt or not store.has_tasks(scope.tracker_id):
        return Reply([])
    if not first_offer(store, job.path.account_id, scope.tracker_id):
        return Reply([])
    offer = say("Want a private digest each morning?")
    return Reply.of(Section(None, [offer], buttons=(Button(say("Turn it on"), say("digest on")),)))
