"""Runs a command with its sender's role, and words the result."""

import inspect
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace

from adapters.presenters.phrases import Style
from bot.commands.context import Context, OnBoard
from bot.commands.registry import Call, Topic
from lifecycle.errors import NoSuchItem, TrackerError
from lifecycle.messaging.reply import Reply, joined
from lifecycle.scope import Rank, unconfirmed


def authorise(context: Context, call: Call) -> None:
    if call.command.role is Rank.KEEPER:
        context.scope.require_keeper()
    elif call.command.role is Rank.MEMBER:
        context.scope.require_member()


def run(context: Context, call: Call) -> object:
    """A command that changes anything does all of it or nothing."""
    authorise(context, call)
    with _transaction(context, call), all_or_none([call]):
        return call.command.run(context, **call.arguments)


@contextmanager
def all_or_none(calls: Sequence[Call]) -> Iterator[None]:
    """A refusal that names one of several changes must not pass for the success of the rest."""
    try:
        yield
    except TrackerError as error:
        sizes = (len(one.refs + one.drafts) or 1 for one in calls if one.changes)
        if sum(sizes) > 1 and "cause" not in error.values:
            nothing = TrackerError("{cause} Nothing changed.", cause=error)
            raise type(error)(nothing.template, cause=error) from None
        raise


def present(context: Context, call: Call, result: object) -> Reply:
    style = Style(context.say, in_chat=context.in_chat, platform=context.platform_name)
    presenter = call.command.present
    named = inspect.signature(presenter).parameters.values()
    options = {
        one.name: call.arguments[one.name]
        for one in named
        if one.kind is one.KEYWORD_ONLY and one.name in call.arguments
    }
    if isinstance(result, OnBoard):
        if context.follows_tracker:
            style.say = replace(context.say, code=result.board.tracker.language or "en")
        style, result = style.on(result.board), result.value
    reply = presenter(style, result, **options)
    return style.fitting(reply) if context.is_paged else reply


def run_and_present(context: Context, call: Call) -> tuple[object, Reply]:
    """In a group a hidden item does not exist. Whoever may see it is answered in private."""
    is_public = bool(context.found_scope and context.scope.is_public)
    if not (is_public and call.command.is_private):
        with suppress(*[NoSuchItem] if is_public else []), _transaction(context, call):
            result = run(context, call)
            return result, joined(present(context, call, result), _why_so_few(context, call))
    aside = replace(context, found_scope=replace(context.scope, is_public=False))
    result, reply = run_and_present(aside, call)
    return result, reply.for_sender_only()


def answer(context: Context, call: Call) -> Reply:
    return run_and_present(context, call)[1]


def answer_all(context: Context, calls: Sequence[Call]) -> Reply:
    return joined(*(answer(context, call) for call in calls))


def _transaction(context: Context, call: Call) -> AbstractContextManager[object]:
    return context.database.writing() if call.changes else nullcontext()


def _why_so_few(context: Context, call: Call) -> Reply:
    """A list of only their own items must not pass for the whole tracker."""
    is_list = call.command.topic is Topic.ITEMS and not call.refs
    is_cut = is_list and context.found_scope and context.scope.is_unconfirmed
    return Reply.saying(context.say.error(unconfirmed())) if is_cut else Reply([])
