"""Says what an edit changed, or asks which item it was for."""

from dataclasses import replace
from datetime import timedelta

from adapters.presenters.approvals import approvals, refusals
from adapters.presenters.asks import unowned_work_notes
from adapters.presenters.buttons import button
from adapters.presenters.listing import changed_entry, entry_of
from adapters.presenters.phrases import Phrases
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.tasks.choices import Changed, Choice
from storage.models.kinds import EventKind


def changed_reply(phrases: Phrases, result: Changed | Choice) -> Reply:
    if isinstance(result, Choice):
        lacks_date = result.command is EventKind.REDATE and not result.words
        return _which_day(phrases, result.refs[0]) if lacks_date else _which_item(phrases, result)
    if not (result.refs or result.proposed or result.refused):
        return Reply.saying(phrases.say("That was already so. Nothing changed."))
    changed = Section(None, [_latest_change(phrases, ref) for ref in result.refs])
    refused = Section(None, [*refusals(phrases, result.refused)])
    if result.proposed:
        return Reply.of(changed, approvals(phrases, result.proposed))
    return Reply.of(changed, refused, unowned_work_notes(phrases, result.refs))


def _latest_change(phrases: Phrases, ref: str) -> Entry:
    """An Undo beside an undoing would take back the change before it."""
    item = phrases.board[ref]
    last = item.history[-1]
    return changed_entry(phrases, item, last.before, undoes=last.event.kind is not EventKind.UNDO)


def _which_item(phrases: Phrases, choice: Choice) -> Reply:
    say = phrases.say

    def offer(ref: str) -> Entry:
        action = button(say, choice.command, ref, choice.words)
        action = replace(action, is_primary=ref == choice.refs[0])
        return replace(entry_of(phrases, phrases.board[ref]), details=(), buttons=(action,))

    ask = say("Which one do you mean?") if choice.refs[1:] else say("Do you mean this one?")
    return Reply.of(Section(None, [ask, *map(offer, choice.refs)]))


def _which_day(phrases: Phrases, ref: str) -> Reply:
    say, item, today = phrases.say, phrases.board[ref], phrases.board.today
    waits = {1, (3 - today.weekday()) % 7 + 1, 7, 14}
    days = (today + timedelta(days=wait) for wait in sorted(waits))
    choices = tuple(
        replace(button(say, EventKind.REDATE, item.ref, str(day)), label=say.day(day))
        for day in days
    )
    ask = say("Pick the new date, or tell me another.")
    entry = replace(entry_of(phrases, item), buttons=())
    return Reply.of(Section(None, [entry, ask], buttons=choices))
