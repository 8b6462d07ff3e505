"""Stores the outcome of a new message: its answer, or its sources and a job for the agent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from adapters.presenters.intake import ask_where
from bot.chat.meeting_answers import MeetingAnswer
from bot.chat.reply_routing import return_path
from bot.chat.submit import ToRead, brings_more
from bot.commands import dispatch
from bot.commands.context import ChatContext
from bot.commands.registry import Call, call
from bot.workers import jobs
from bot.workers.jobs import Job
from bot.workers.replies import post_reply
from lifecycle.domain.names import is_me
from lifecycle.ingest.submit import Submission, submit, tell_more
from lifecycle.messaging import outbox
from lifecycle.messaging.links import has_link
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.people.identities import vouch_for
from lifecycle.people.keepers import leave_unclaimed
from lifecycle.people.roster import Roster
from lifecycle.scope import Rank, Scope
from lifecycle.sharing.former_refs import refs_quoted
from storage.models.kinds import InboxState, SourceKind, SourceState
from storage.models.tracker import Source, Tracker
from storage.store import Store


def conclude(context: ChatContext, reply: Reply | None, *, is_settled: bool = False) -> None:
    """Marks the message as done and stores its answer, both or neither.

    What a press or a tick has settled is shown to all who saw the message.
    """
    with context.database.writing() as store:
        item = jobs.finish(store, context.item_id)
        if context.claims_tracker and context.found_scope:
            leave_unclaimed(store, context.scope.tracker_id)
        if not reply:
            return
        item.account_id = context.account.id
        if context.is_command and context.message.files:
            unread = context.say("I ran the command, and did not read the file. Send it by itself.")
            reply = replace(reply, sections=[*reply.sections, Section(None, [unread])])
        is_settled &= not all(section.for_sender_only for section in reply.sections)
        is_shown = is_settled and bool(context.message.pressed or context.message.reaction)
        path = return_path(store, context, is_news=is_shown or _has_proposal(reply))
        if is_shown and context.message.pressed and path.address == context.message.here:
            path.address = context.message.pressed
        post_reply(store, context.platform, path, reply, context.access.base.clock())


def queue_sources(
    context: ChatContext, found: ToRead, if_unread: str = "", may_edit: bool = True
) -> None:
    message, say = context.message, context.say
    with context.database.writing() as store:
        if message.is_addressed:
            vouch_for_mentions(store, context)
        job = _job(store, context, [replace(s, is_talk=found.is_talk) for s in found.submissions])
        job.remarks, job.if_unread, job.may_edit = [*found.remarks], if_unread, may_edit
        job.has_link = found.is_talk and has_link(message.text)
        job.is_addressed = not message.app  # a note-taker's post may be only a notice
        if found.is_talk:
            job.is_talk, job.is_edit, job.said_at = True, message.is_edit, message.here
            job.other_tracker_ids = [scope.tracker_id for scope in context.other_scopes]
            job.mentioned_ids = [*context.mentions.values()]
        if found.is_reply:
            job.thread, job.is_addressed = (
                (message.place.id, message.thread or ""),
                message.is_addressed,
            )
            quoted = message.answers_bot or ""
            job.refs = refs_quoted(store, context.scope.tracker_id, context.platform.name, quoted)
        jobs.queue(
            store, context.item_id, job, InboxState.HELD if found.choices else InboxState.QUEUED
        )
        if found.choices:
            names = {s.tracker_id: store.get(Tracker, s.tracker_id).name for s in found.choices}
            reply = ask_where(
                say, context.item_id, names | {context.scope.tracker_id: say("My own")}
            )
            post_reply(store, context.platform, job.path, reply, context.access.base.clock())
    if not found.is_reply and not found.choices:
        context.platform.show_working(message)


def queue_command(context: ChatContext, slow: Call, others: Sequence[Scope]) -> None:
    """A digest waits behind its tracker's unread replies, so that it knows of them."""
    with context.database.writing() as store:
        path = return_path(store, context)
        path.language = context.account.language or path.language
        job = Job(path=path, wants=slow.command.name, arguments=dict(slow.arguments))
        job.other_tracker_ids = [scope.tracker_id for scope in others]
        job.mentioned_ids = [*context.mentions.values()]
        jobs.queue(store, context.item_id, job)


def queue_meeting_answer(context: ChatContext, told: MeetingAnswer) -> None:
    """Names are linked at once. A date or a speaker's name needs the meeting to be read again."""
    with context.database.writing() as store:
        vouch_for_mentions(store, context)
        links = [call("link", name=name, other=other) for name, other in told.names.items()]
        linked = dispatch.answer_all(context, links)
        if not told.held_on and not told.speakers:
            conclude(context, linked)
            return
        speakers = {label: _name(store, context, name) for label, name in told.speakers.items()}
        source = tell_more(context.scope, told.source.id, told.held_on, speakers)
        source.mentions = source.mentions | context.mentions
        _track(store, context, [source])
        path = return_path(store, context, is_news=True)
        jobs.queue(store, context.item_id, Job(path=path, source_ids=[source.id]))


def queue_put_back(context: ChatContext, asked: Call) -> None:
    """The words go from the button straight into the source, which is then read again."""
    with context.database.writing() as store:
        source = cast(Source, dispatch.run(context, asked))
        job = Job(path=return_path(store, context), source_ids=[source.id])
        job.refs = source.findings["tasks_in_view"] if source.kind is SourceKind.REPLY else []
        job.if_unread = context.say("I put it back, and found no commitment in it.")
        jobs.queue(store, context.item_id, job)


def vouch_for_mentions(store: Store, context: ChatContext) -> None:
    """Nobody vouches for themselves, and a guest vouches for nobody."""
    if context.found_scope and context.scope.rank is not Rank.GUEST:
        for account in context.mentioned.values():
            if account.identity != context.account.identity:
                vouch_for(store, context.scope.tracker_id, account)


def _name(store: Store, context: ChatContext, typed: str) -> str:
    if not is_me(typed):
        return typed.removeprefix("@")
    person = Roster(store, context.scope.tracker_id).tied_to(context.account.identity)
    return person.name if person else context.account.name


def _job(store: Store, context: ChatContext, submissions: Sequence[Submission]) -> Job:
    sources = [submit(context.scope, submission) for submission in submissions]
    _track(store, context, sources)
    return Job(
        path=return_path(store, context, is_news=brings_more(context)),
        source_ids=list(dict.fromkeys(source.id for source in sources)),
        known_ids=[
            source.id
            for source, submission in zip(sources, submissions, strict=True)
            if source.state is not SourceState.PENDING
            or (source.message != submission.message and _is_queued(store, source))
        ],
        claims_tracker=context.claims_tracker,
        is_in_group=not context.message.place.is_direct,
    )


def _is_queued(store: Store, source: Source) -> bool:
    return any(source.id in job.source_ids for _, job in jobs.in_state(store, InboxState.QUEUED))


def _track(store: Store, context: ChatContext, sources: Sequence[Source]) -> None:
    message = context.message
    if message.thread:
        ids = [source.id for source in sources]
        outbox.track(store, ids, context.platform.name, message.place.id, message.thread)


def _has_proposal(reply: Reply) -> bool:
    parts = (part for section in reply.sections for part in section.parts)
    return any(isinstance(part, Entry) and (part.ref or "").startswith("P-") for part in parts)
