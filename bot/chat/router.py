"""Decides what a new message is: exact commands, an answer, something to read, or nothing."""

from contextlib import suppress
from dataclasses import dataclass, replace

from adapters.presenters.help import welcome
from adapters.presenters.intake import nothing_read
from bot.chat import submit
from bot.chat.grammar import Parsed, parse
from bot.chat.meeting_answers import MeetingAnswer, answer_in
from bot.chat.submit import ToRead
from bot.chat.tracker_lookup import choose_among_trackers, find_thread, find_tracker, groups_of
from bot.commands.context import ChatContext
from bot.commands.help import usage_of
from bot.commands.registry import Call, RunMode, call
from lifecycle.domain.refs import refs_in
from lifecycle.errors import TrackerError
from lifecycle.messaging.instruction import Instruction
from lifecycle.messaging.reply import Reply, joined
from lifecycle.people.keepers import keepers_of
from lifecycle.scope import Rank
from lifecycle.tasks.choices import own_open_items

_LONGEST_ANSWER = 200


@dataclass(frozen=True)
class ToRun:
    calls: list[Call]


Route = ToRun | ToRead | MeetingAnswer | Reply | None


def route(context: ChatContext, *, is_exact: bool = True) -> Route:
    """Without `is_exact`, words that look like a command are read as talk."""
    message = context.message
    if message.has_joined:
        return welcome(context.say)
    find_thread(context)
    if message.reaction:
        return _reaction(context)
    parsed = Parsed(message.text)
    if not message.is_minutes:
        parsed = parse(message.text, is_addressed=message.is_addressed)
    context.names_tracker = parsed.tracker_id is not None
    if not message.is_addressed and not (context.is_reply and parsed.text):
        return None
    if is_exact and parsed.calls and all(_is_meant(context, one) for one in parsed.calls):
        return _to_run(context, parsed)
    if parsed.incomplete and message.is_addressed and not submit.brings_more(context):
        with suppress(TrackerError):
            find_tracker(context, parsed.tracker_id)  # for its language
        usage = usage_of(parsed.incomplete).written(context.say)
        raise TrackerError("That command lacks something. Send it as: {usage}", usage=usage)
    instruction = Instruction.of(parsed.text)
    if not message.is_addressed or (context.is_reply and submit.is_talk(context, instruction)):
        _find_for_talk(context, parsed, start=False)
        return _meeting_answer(context, parsed) or submit.reply_to_read(context, parsed.text)
    return _to_read(context, parsed, instruction)


def _is_meant(context: ChatContext, call: Call) -> bool:
    """Talk in a tracked thread is a command only if it changes an item or account that it names."""
    message, given = context.message, call.arguments
    is_passed_on = message.files or any(said.id != message.thread for said in message.forwarded)
    if is_passed_on and not any(given.values()):
        return False
    names_one = call.refs or given.get("proposals") or given.get("other", "").startswith("@")
    return message.is_addressed or bool(names_one and call.effect is RunMode.CHANGES)


def _to_run(context: ChatContext, parsed: Parsed) -> ToRun:
    calls = parsed.calls
    context.is_command = True
    context.is_private = any(one.command.is_private for one in calls)
    context.roams = all(one.command.roams for one in calls)
    start = any(one.effect is RunMode.STARTS for one in calls)
    with suppress(*[TrackerError] if context.roams else []):
        find_tracker(
            context,
            parsed.tracker_id,
            start=start,
            refs=[ref for one in calls for ref in one.refs],
            covers_all=not (start or context.roams),
        )
    if context.other_scopes:
        choose_among_trackers(context, calls)
    return ToRun(calls)


def _reaction(context: ChatContext) -> Route:
    """A tick closes an item of the sender's. From anyone else it may only mean "seen"."""
    if not context.is_reply:
        return None
    find_tracker(context, None)
    if not context.found_scope or not own_open_items(context.scope, context.in_view):
        return None
    context.is_command = True
    return ToRun([call("done", refs=[])])


def _find_for_talk(context: ChatContext, parsed: Parsed, *, start: bool) -> None:
    """In a direct chat it may be about any of the sender's trackers, so it waits in their own."""
    is_direct, refs = context.message.place.is_direct, refs_in(parsed.text)
    if not start:
        find_tracker(context, parsed.tracker_id, covers_all=is_direct)
    if start or context.other_scopes:
        find_tracker(context, parsed.tracker_id, start=True, refs=refs, covers_all=is_direct)


def _to_read(context: ChatContext, parsed: Parsed, instruction: Instruction) -> Route:
    message, brings_more = context.message, submit.brings_more(context)
    with suppress(TrackerError):
        find_tracker(context, parsed.tracker_id)
    if not (brings_more or instruction.text or message.forwarded):
        remarks = Reply.saying(*map(context.say.error, message.remarks))
        return joined(
            remarks, nothing_read(context.say, context.platform.name, not message.place.is_direct)
        )
    if not brings_more and (told := _meeting_answer(context, parsed)):
        return told
    context.claims_tracker = not (context.found_scope and keepers_of(context.scope))
    is_talk = submit.is_talk(context, instruction)
    is_direct_talk = is_talk and message.place.is_direct
    if is_direct_talk and not (context.found_scope and context.account.is_guest):
        _find_for_talk(context, parsed, start=True)
    if is_talk and context.found_scope and context.scope.rank is Rank.GUEST:
        return submit.reply_to_read(context, parsed.text)
    if not is_direct_talk and (context.claims_tracker or message.place.is_direct):
        find_tracker(context, parsed.tracker_id, start=True, is_private=True)
    found = submit.sources_to_read(context, instruction)
    return replace(found, is_talk=is_talk) if isinstance(found, ToRead) else found


def _meeting_answer(context: ChatContext, parsed: Parsed) -> MeetingAnswer | None:
    """A question that was asked in a direct chat may be about any of the sender's trackers."""
    scopes = [context.scope] if context.found_scope else []
    is_loose = context.message.place.is_direct and not (context.thread or context.names_tracker)
    if is_loose and len(parsed.text) <= _LONGEST_ANSWER:
        scopes += groups_of(context)
    for scope in scopes:
        if told := answer_in(scope, parsed.text, context.thread):
            context.found_scope = scope
            return told
    return None
