"""Turns what a message brings into sources for the agent."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from adapters.presenters.echo import is_own_output
from adapters.readers import read_file, read_minutes
from adapters.readers.chat import Post, as_own_words, read_posts
from adapters.readers.reports import read_report, read_report_file
from bot.chat.meeting_answers import day_in_title
from bot.commands.context import ChatContext
from lifecycle.deadlines import find_date
from lifecycle.errors import TrackerError
from lifecycle.ingest.submit import Submission
from lifecycle.messaging.instruction import Instruction
from lifecycle.messaging.messages import Attachment, Said, User
from lifecycle.preferences import zone_named
from lifecycle.source import Minutes
from lifecycle.words import terms
from storage.models.chat import Account
from storage.models.kinds import SourceKind

A_MERE_COMMENT = 2  # terms; a longer text beside a forward or a file is read too


@dataclass
class Brought:
    submissions: list[Submission] = field(default_factory=list)
    problems: list[TrackerError] = field(default_factory=list)


def as_reply(context: ChatContext, text: str) -> Submission:
    message = context.message
    lines = as_own_words(_post(context, text, context.account, message.at))
    minutes = Minutes(tuple(lines), held_on=_day(context, None, message.at))
    return _submission(context, minutes, SourceKind.REPLY, context.key, message.link)


def brought_by(context: ChatContext, instruction: Instruction, files: list[Attachment]) -> Brought:
    """Oldest first. A part that cannot be read costs no other."""
    message, brought = context.message, Brought(problems=list(context.message.unreadable))
    read = read_report_file if instruction.is_report else read_file
    kind = SourceKind.REPORT if instruction.is_report else SourceKind.MEETING
    for file in files:
        try:
            minutes = read(file.data, file.name, day_first=context.scope.day_first)
        except TrackerError as error:
            brought.problems.append(TrackerError("{name}: {cause}", name=file.name, cause=error))
            continue
        if is_own_output("\n".join(line.text for line in minutes.lines)):
            brought.problems.append(own_output())
            continue
        told = find_date(instruction.text, day_first=context.scope.day_first)
        minutes = replace(minutes, held_on=minutes.held_on or told)
        key = f"{context.key}/{file.name}"
        brought.submissions.append(_submission(context, minutes, kind, key, message.link))
    said = [*message.forwarded, *_own_words(context, instruction.text)]
    people_s = [one for one in said if not is_own_output(one.text)]
    if len(people_s) < len(said):
        brought.problems.append(own_output())
    if any(one.text.strip() for one in people_s):
        from_chat = _as_report if instruction.is_report else _from_chat
        brought.submissions.append(from_chat(context, people_s))
    name = message.meeting_name if len(brought.submissions) == 1 else None
    described = (
        replace(
            one,
            minutes=replace(one.minutes, held_on=message.meeting_date or _held_on(context, one)),
            name=name,
            again=instruction.again,
        )
        for one in brought.submissions
    )
    brought.submissions = sorted(described, key=lambda one: one.minutes.held_on or date.max)
    return brought


def _held_on(context: ChatContext, submission: Submission) -> date | None:
    return submission.minutes.held_on or day_in_title(context.scope, submission.minutes.title)


def own_output() -> TrackerError:
    return TrackerError("That is one of my own messages, so I took nothing from it.")


def _own_words(context: ChatContext, text: str) -> Iterator[Said]:
    """ "Track this" beside a forward is said to the bot. An answer to a quoted message is not."""
    message = context.message
    is_answer = any(said.id and said.id == message.thread for said in message.forwarded)
    has_more = message.forwarded or message.files or message.unreadable
    if text and (
        not has_more or is_answer or message.is_minutes or len(terms(text)) > A_MERE_COMMENT
    ):
        yield Said(text, message.sender, message.at, message.link)


def _as_report(context: ChatContext, said: list[Said]) -> Submission:
    text = "\n\n".join(one.text for one in said)
    minutes = read_report(text, day_first=context.scope.day_first)
    sent_on = _day(context, None, said[0].at or context.message.at)
    minutes = replace(minutes, held_on=minutes.held_on or sent_on)
    return _submission(context, minutes, SourceKind.REPORT, context.key, said[0].link)


def _from_chat(context: ChatContext, said: list[Said]) -> Submission:
    message, day_first = context.message, context.scope.day_first
    if message.is_minutes and not message.forwarded:
        minutes = read_minutes(said[0].text, day_first=day_first)
        return _submission(context, minutes, SourceKind.MEETING, context.key, None)
    authors = [
        context.access.account(context.platform.name, one.author)
        if isinstance(one.author, User)
        else one.author
        for one in said
    ]
    posts = [_post(context, s.text, author, s.at) for s, author in zip(said, authors, strict=True)]
    minutes, is_meeting = read_posts(posts, day_first=day_first)
    times = [one.at for one in (message.forwarded if is_meeting else said) if one.at]
    held_on = minutes.held_on or day_in_title(context.scope, minutes.title)
    held_on = held_on or (_day(context, None, max(times)) if times else None)
    is_bare = not Instruction.of(message.text).text
    is_thread = is_bare and any(one.id == message.thread for one in message.forwarded)
    key = context.key
    if is_thread:  # read again later, it is the same source, grown
        key = f"{context.platform.name}:{message.place.id}:thread:{message.thread}"
    kind = SourceKind.MEETING if is_meeting else SourceKind.MESSAGE
    submission = _submission(context, replace(minutes, held_on=held_on), kind, key, said[0].link)
    speakers = {a.name: a.id for a in authors if isinstance(a, Account) and not is_meeting}
    return replace(submission, mentions={**speakers, **submission.mentions})


def _submission(
    context: ChatContext, minutes: Minutes, kind: SourceKind, key: str, link: str | None
) -> Submission:
    return Submission(minutes, kind=kind, mentions=context.mentions, message=key, link=link)


def _post(
    context: ChatContext, text: str, author: Account | str | None, at: datetime | None
) -> Post:
    if isinstance(author, Account):
        return Post(text, author.name, author.id, at and _day(context, author, at))
    return Post(text, author, None, at and _day(context, None, at))


def _day(context: ChatContext, author: Account | None, at: datetime) -> date:
    """ "Tomorrow" is counted from the day where it was said."""
    zone = zone_named(author.zone) if author else None
    return at.astimezone(zone or context.scope.zone).date()
