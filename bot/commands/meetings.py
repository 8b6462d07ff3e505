"""Commands that read a meeting, and list or rename those that have been read."""

from typing import Annotated

from adapters.presenters.chat_result import recap_reply
from adapters.presenters.confirmations import ChatLink, notes_reply
from adapters.presenters.meeting_reply import meeting_reply
from adapters.presenters.meetings import meetings_reply, renamed_reply
from adapters.presenters.phrases import Phrases
from adapters.presenters.privacy import retellings_section, withheld_section
from bot.commands.arguments import Argument
from bot.commands.context import Context, OnBoard
from bot.commands.registry import RunMode, Topic, command
from lifecycle.errors import AgentError, TrackerError
from lifecycle.follow_ups.places import chat_link_to
from lifecycle.ingest.pipeline import Ingested, read_source
from lifecycle.ingest.renaming import rename_meeting
from lifecycle.ingest.submit import Submission, submit
from lifecycle.messaging.reply import Reply
from lifecycle.queries.after_source import board_after
from lifecycle.scope import Rank
from storage.models.tracker import Source

Number = Annotated[int, Argument("N", "From meetings.", r"\d{1,9}(?!\d)")]


def _added_reply(phrases: Phrases, ingested: Ingested) -> Reply:
    withheld = withheld_section(phrases, ingested.withheld)
    hidden = retellings_section(phrases, ingested.hidden)
    return Reply.of(*meeting_reply(phrases, ingested).sections, withheld, hidden)


@command("add", _added_reply, None, Rank.MEMBER, RunMode.READS, forms=[])
def add(context: Context, meeting: Submission | Source) -> OnBoard[Ingested]:
    """Read a meeting into the tracker: a new one, or one that was saved unread."""
    source = submit(context.scope, meeting) if isinstance(meeting, Submission) else meeting
    try:
        ingested = read_source(context.scope, source.id, context.agent())
    except AgentError as error:
        raise TrackerError(
            "{cause} The meeting is saved for 7 days, and the tracker is unchanged. "
            "To try again: retry",
            cause=error,
        ) from error
    return OnBoard(board_after(context.scope, ingested.source), ingested)


@command("meetings, sources, 会议列表, 会议", meetings_reply, Topic.MEETINGS, Rank.MEMBER)
def meetings(context: Context) -> OnBoard[None]:
    """List the meetings and messages that have been read, with their numbers."""
    return OnBoard(context.board(), None)


@command(
    "rename-meeting, 重命名会议, 会议改名",
    renamed_reply,
    Topic.MEETINGS,
    Rank.MEMBER,
    RunMode.CHANGES,
    forms=[r"<verb> <number> (?:to\s|为)?<name>"],
)
def rename(
    context: Context,
    number: Number,
    name: Annotated[str, Argument("NAME", "Its new name.", is_phrase=True)],
) -> OnBoard[Source]:
    """Give a meeting another name."""
    source = rename_meeting(context.scope, number, name)
    return OnBoard(context.board(), source)


@command("recap, 回顾", recap_reply, None, Rank.MEMBER)
def recap(context: Context, number: Number) -> OnBoard[Source]:
    """Show all that a meeting said, with the quotes, and what it did not mention."""
    return _read(context, number)


@command("notes, 确认消息", notes_reply, None, Rank.MEMBER, is_private=True)
def notes(context: Context, number: Number) -> OnBoard[tuple[Source, ChatLink]]:
    """Draft a note to each owner who was in a meeting, for them to confirm their list."""
    read = _read(context, number)
    if read.value.account_id != context.scope.account_id:
        context.scope.require_keeper()
    return OnBoard(read.board, (read.value, lambda p: chat_link_to(p, read.board, context.access)))


def _read(context: Context, number: int) -> OnBoard[Source]:
    if source := context.board().meeting(number):
        board = board_after(context.scope, source)
        return OnBoard(board, *board.loader.same_sources([source]))
    raise TrackerError("There is no meeting {number}. To list them: meetings", number=number)
