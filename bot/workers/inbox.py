"""Takes each new message from the inbox: runs its commands at once, or queues it for the agent.

What a message does, its answer and the mark that it is done are stored together or not at all.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TypeVar

from adapters.presenters.language import Language
from bot.chat.meeting_answers import MeetingAnswer
from bot.chat.reply_routing import return_path
from bot.chat.requests import already_run
from bot.chat.router import Route, ToRun, route
from bot.chat.submit import ToRead, brings_more
from bot.commands import dispatch
from bot.commands.context import ChatContext, OnBoard
from bot.commands.registry import Call, RunMode, Topic, call
from bot.workers import jobs, queueing
from bot.workers.replies import post_reply
from lifecycle.agent.work_item import TaskAgent
from lifecycle.domain.refs import standard_ref
from lifecycle.errors import NotUnderstood, TrackerError
from lifecycle.messaging import outbox
from lifecycle.messaging.links import LinkReader, with_links_read
from lifecycle.messaging.messages import Address
from lifecycle.messaging.reply import PUT_BACK, Reply, joined
from lifecycle.people.access import Access
from lifecycle.queries.listing import people_meant
from lifecycle.sharing.former_refs import warn_once
from lifecycle.tasks.choices import Changed, Choice
from storage.models.chat import InboxItem
from storage.models.kinds import InboxState
from storage.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class InboxWorker:
    access: Access
    agent: Callable[[], TaskAgent]
    language: str | None  # the operator's choice, for a tracker that has none yet
    rate_limit: int  # messages from one sender in a minute
    link_readers: Sequence[LinkReader] = ()

    def handle(self, item_id: int) -> None:
        base, context = self.access.base, None
        with base.database.reading() as store:
            item = store.get(InboxItem, item_id)
        try:
            if context := self._context(item):
                self._attend(context, item)
            else:
                with base.database.writing() as store:
                    jobs.finish(store, item_id)
        except Exception as error:
            jobs.set_back(
                base, item_id, error, lambda store, item: _apologise(store, item, context)
            )

    def _context(self, item: InboxItem) -> ChatContext | None:
        platform = self.access.platforms[item.platform]
        message = platform.interpret(item.payload)
        if message is None:
            return None
        message = with_links_read(message, self.link_readers)
        account = self.access.account(platform.name, message.sender)
        mentioned = [self.access.account(platform.name, user) for user in message.mentions]
        return ChatContext(
            access=self.access,
            agent=self.agent,
            say=Language(self.language or account.language or platform.language),
            in_chat=True,
            platform_name=platform.name,
            mentioned={other.name: other for other in mentioned},
            platform=platform,
            item_id=item.id,
            message=message,
            account=account,
        )

    def _attend(self, context: ChatContext, item: InboxItem) -> None:
        with context.database.writing() as store:
            store.get(InboxItem, item.id).message = context.key
            count = store.mail.count_from(context.account.id, item.stored_at - timedelta(minutes=1))
        try:
            if count >= self.rate_limit and context.message.is_addressed:
                raise TrackerError(
                    "That is over {n} messages in a minute, so I did not take this one. "
                    "Send it again shortly.",
                    n=self.rate_limit,
                )
            _follow(context, route(context))
        except TrackerError as error:
            is_heard = context.message.is_addressed or context.is_command
            _follow(context, Reply.saying(context.say.error(error)) if is_heard else None)


def _follow(context: ChatContext, found: Route) -> None:
    match found:
        case ToRun(calls):
            _run_or_read(context, calls)
        case ToRead():
            queueing.queue_sources(context, found)
        case MeetingAnswer():
            queueing.queue_meeting_answer(context, found)
        case _:
            queueing.conclude(context, found)
            context.database.forget_overwritten_text()


def _run_or_read(context: ChatContext, calls: list[Call]) -> None:
    """A sentence that only looks like a command, such as "move C-1 to Tom", goes to the agent."""
    try:
        _run(context, calls)
    except NotUnderstood as error:
        message = context.message
        has_words = any(isinstance(words, str) for one in calls for words in one.arguments.values())
        if calls[1:] or not has_words or message.is_edit or brings_more(context):
            raise
        context.is_command = context.is_private = False
        found = route(context, is_exact=False)
        if not isinstance(found, ToRead):
            raise
        queueing.queue_sources(context, found, context.say.error(error), calls[0].changes)


def _run(context: ChatContext, calls: list[Call]) -> None:
    message, first = context.message, calls[0]
    if slow := [one for one in calls if one.effect is RunMode.READS]:
        if calls[1:]:
            raise TrackerError("Send {command} by itself.", command=slow[0].command.name)
        allowed = [each for each, _ in _on_each(context, lambda each: _allow(each, first))]
        queueing.queue_command(allowed[0], first, [each.scope for each in allowed[1:]])
    elif first.command.name == "home" and not message.is_posted:
        with context.database.writing():
            _show_home(context, message.here)
            queueing.conclude(context, None)
    elif first.command.name == PUT_BACK:
        queueing.queue_put_back(context, first)
    elif all(one.effect is RunMode.SHOWS for one in calls):
        _show(context, calls)
    else:
        _change(context, calls)
    if message.refresh:
        _show_home(context, message.refresh)


def _allow(context: ChatContext, slow: Call) -> None:
    dispatch.authorise(context, slow)
    if owner := slow.arguments.get("owner"):  # "chase the rota" names nobody, so it is talk
        people_meant(context.scope, owner, context.mentions)


def _on_each(context: ChatContext, do: Callable[[ChatContext], T]) -> list[tuple[ChatContext, T]]:
    """In each of the sender's trackers that it is for, less those that refuse, unless all do."""
    answers, errors = [], []
    for each in (context, *(replace(context, found_scope=s) for s in context.other_scopes)):
        try:
            answers.append((each, do(each)))
        except TrackerError as error:
            errors.append(error)
    if not answers:
        raise errors[0]
    return answers


def _show(context: ChatContext, calls: list[Call]) -> None:
    answers = _on_each(context, lambda each: dispatch.answer_all(each, calls))
    found = [(each, reply) for each, reply in answers if not reply.found_nothing]
    if answers[1:] and not found:
        answers[0][0].roams = True  # it goes for them all, so it names none
    with context.database.writing():
        for each, reply in found or answers[:1]:
            queueing.conclude(each, reply)


def _change(context: ChatContext, calls: list[Call]) -> None:
    if context.found_scope:
        refs = [standard_ref(ref) for one in calls for ref in one.refs]
        warn_once(context.scope, context.account, refs)
        if any(one.command.name == "post brief" for one in calls):
            context.access.look_for_guests(context.scope.tracker_id, context.platform)
    with context.database.writing() as store:
        if context.message.is_edit and store.mail.has_run(context.key):
            raise already_run()
        _on_each(context, lambda each: _change_one(each, calls))
        store.get(InboxItem, context.item_id).has_run = True


def _change_one(context: ChatContext, calls: list[Call]) -> None:
    with context.database.writing() as store, dispatch.all_or_none(calls):
        if context.found_scope:
            command_id = jobs.command_id(store.get(InboxItem, context.item_id))
            context.found_scope = replace(context.scope, command_id=command_id)
        queueing.vouch_for_mentions(store, context)
        results = [(one, *dispatch.run_and_present(context, one)) for one in calls]
        is_settled = all(_settles(context, one, result) for one, result, _ in results)
        queueing.conclude(context, joined(*(r for *_, r in results)), is_settled=is_settled)


def _settles(context: ChatContext, one: Call, result: object) -> bool:
    """In a group only a change to an item does, since the rest is the sender's own affair."""
    value = result.value if isinstance(result, OnBoard) else result
    is_open = isinstance(value, Choice) or (isinstance(value, Changed) and bool(value.proposed))
    is_about_items = one.command.topic is Topic.CHANGES or isinstance(value, Changed)
    return not is_open and (context.message.place.is_direct or is_about_items)


def _show_home(context: ChatContext, address: Address) -> None:
    """A home is one page, so the rest of a long one is left off."""
    page = context.platform.render(dispatch.answer(context, call("home")), context.say.code)[:1]
    key, now = f"home/{context.item_id}", context.access.base.clock()
    with context.database.writing() as store:
        platform, account_id = context.platform.name, context.account.id
        outbox.post(store, platform, address, page, key, now, account_id=account_id)


def _apologise(store: Store, item: InboxItem, context: ChatContext | None) -> None:
    if context and context.message.is_addressed and item.state is InboxState.FAILED:
        sorry = context.say("I couldn't handle that. It is saved for whoever runs me to look at.")
        path, now = return_path(store, context), context.access.base.clock()
        post_reply(store, context.platform, path, Reply.saying(sorry), now)
