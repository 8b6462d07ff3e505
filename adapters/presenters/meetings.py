"""Lists what a tracker has read."""

from adapters.presenters.phrases import Phrases
from lifecycle.messaging.reply import Entry, Reply, Section
from storage.models.tracker import Source

_MOST_IN_CHAT = 100


def meetings_reply(phrases: Phrases, _: None) -> Reply:
    say, board = phrases.say, phrases.board
    unread = [_entry(phrases, meeting, say("Not read yet.")) for meeting in board.unread]
    read, more = (
        board.latest_sources(_MOST_IN_CHAT) if phrases.in_chat else (board.meetings[::-1], 0)
    )
    entries = [*unread, *(_entry(phrases, meeting) for meeting in read)]
    section = Section(say("What I have read"), [*entries] or [say("Nothing yet.")])
    return Reply.of(phrases.with_more(section, more, say("export")))


def renamed_reply(phrases: Phrases, meeting: Source) -> Reply:
    return Reply.of(Section(None, [_entry(phrases, meeting)]))


def _entry(phrases: Phrases, meeting: Source, *details: str) -> Entry:
    return Entry(phrases.meeting(meeting), str(meeting.meeting_id), details, link=meeting.link)
